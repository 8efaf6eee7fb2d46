#include "ui/console/pages/edits_notice.h"

#include "core/base/threads.h"
#include "core/blueprint/diff/difference.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/plan.h"
#include "core/blueprint/library/import_chain.h"
#include "core/blueprint/library/plugin_environment.h"
#include "ui/console/pages/live_picture.h"
#include "ui/console/run/mending.h"
#include "ui/console/run/run_words.h"

#include <QEvent>
#include <QPushButton>

namespace cyano::ui {

namespace {

/// False if that cannot be told, so that a retry says what is wrong. It blocks.
bool meansOtherOnDisk(const model::Revision &inForce)
{
    const Result<SourceFilePtr> file = SourceFile::read(inForce.blueprint->document().file()->path());
    if (!file || !differsFromDisk(*inForce.blueprint))
        return false;
    library::ImportChain imports({.offline = true});
    const dsl::BlueprintPtr edited = library::withPinnedPlugins(dsl::compile(*file, imports));
    if (!edited->isValid())
        return false;
    const Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(*edited, inForce.givenInputs);
    return !plan || !diff::compare(*inForce.blueprint, plan->blueprint).isEmpty();
}

QStringList componentsOf(const model::Deployment &deployment)
{
    QStringList ids;
    for (const model::Dependency &used : deployment.dependencies) {
        if (used.kind == model::Dependency::Kind::Component)
            ids.append(used.deploymentId);
    }
    return ids;
}

} // namespace

EditsNotice::EditsNotice(OpenDeployment *deployment, QWidget *parent)
    : Banner(parent), m_deployment(deployment)
{
    setObjectName("editsNotice");
    parent->installEventFilter(this);
    connect(deployment, &OpenDeployment::changed, this, &EditsNotice::follow);
    connect(deployment, &OpenDeployment::blueprintChanged, this, &EditsNotice::follow);
    connect(deployment, &OpenDeployment::momentChanged, this, &EditsNotice::follow);
}

bool EditsNotice::eventFilter(QObject *, QEvent *event)
{
    // The user is back from the designer, or from another editor.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        compare();
    return false;
}

void EditsNotice::follow()
{
    const IndexedView &view = m_deployment->live();
    const bool isStopped = canRetryWithEdits(*m_deployment);
    const bool isResumed = view.isRunning() && view.run().id == m_stoppedId;
    const QString stoppedId = isStopped || isResumed ? view.run().id : QString();
    // A resumed run may fail again before it is ever seen running.
    const bool hasEndedAgain = std::exchange(m_endedAt, view.run().endedAt) != view.run().endedAt;
    if (stoppedId == m_stoppedId && isStopped == m_isStopped && view.deployment.revision == m_revision
        && !hasEndedAgain)
        return;
    if (stoppedId != m_stoppedId || view.deployment.revision != m_revision)
        m_edited.clear();
    m_stoppedId = stoppedId;
    m_isStopped = isStopped;
    m_revision = view.deployment.revision;
    refresh();
    compare();
}

void EditsNotice::compare()
{
    const int comparison = ++m_comparisons;
    if (m_stoppedId.isEmpty() || !m_deployment->target())
        return;
    const auto take = [this, comparison](const Result<QStringList> &files) {
        if (!files || comparison != m_comparisons)
            return;
        const IndexedView &view = m_deployment->live();
        if (files->isEmpty())
            return compareTree(comparison, {}, {}, {});
        compareTree(comparison, *files, {view.revisions.value(m_revision)}, componentsOf(view.deployment));
    };
    m_deployment->target()->deployments().editedFiles(m_deployment->id()).then(this, take);
}

void EditsNotice::compareTree(int comparison, const QStringList &edited, QList<model::RevisionPtr> inForce,
                              QStringList pending)
{
    if (comparison != m_comparisons || !m_deployment->target())
        return;
    if (!pending.isEmpty()) {
        const QString id = pending.takeFirst();
        const auto take = [=, this](const Result<model::DeploymentView> &child) {
            if (!child)
                return compareTree(comparison, edited, inForce, pending);
            compareTree(comparison, edited,
                        inForce + QList{child->revisions.value(child->deployment.revision)},
                        pending + componentsOf(child->deployment));
        };
        return m_deployment->target()->deployments().inspect(id, targets::Detail::Instances).then(this, take);
    }
    inForce.removeAll(nullptr);
    runInBackground(
        this,
        [inForce] {
            return std::ranges::any_of(
                inForce, [](const model::RevisionPtr &each) { return meansOtherOnDisk(*each); });
        },
        [this, comparison, edited](bool needsUpdate) {
            if (comparison != m_comparisons || (edited == m_edited && needsUpdate == m_needsUpdate))
                return;
            m_edited = edited;
            m_needsUpdate = needsUpdate;
            refresh();
        });
}

void EditsNotice::refresh()
{
    if (m_edited.isEmpty())
        return hide();
    const QString names = shortened(m_edited.mid(0, 50).join(u", "), 120);
    if (m_needsUpdate) {
        return showMessage(
            Role::Accent,
            tr("The blueprint on disk differs in meaning from the revision in force, so only an update can use your edits to %1.")
                .arg(names));
    }
    if (!m_isStopped) {
        return showMessage(
            Role::Warning,
            tr("This run lacks your edits to %1. Once it has stopped, Retry with My Edits uses them.")
                .arg(names));
    }
    showMessage(
        Role::Accent,
        tr("The deployment's copy lacks your edits to %1. Retry with My Edits uses them.").arg(names));
    const Answer retry = retryWithEdits(*m_deployment);
    connect(addButton(retry.text), &QPushButton::clicked, this, retry.chosen);
}

} // namespace cyano::ui
