#include "ui/shell/window/deployed_version.h"

#include "core/base/threads.h"
#include "core/blueprint/dsl/plan.h"
#include "core/targets/updates.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"
#include "ui/common/difference/comparison.h"
#include "ui/common/document/document.h"

namespace cyano::ui {

namespace {

constexpr int listDelayMs = 250;

ChangeMarks marksAgainst(const model::Revision &deployed, const dsl::Blueprint &edited)
{
    ValueMap inputs;
    for (const Entry &input : deployed.givenInputs) {
        if (edited.inputs.contains(input.name))
            inputs.insert(input);
    }
    const dsl::Plan plan = dsl::applyAcceptedInputs(edited, inputs);
    return {.nodes = nodeMarksOf(diff::compare(*deployed.blueprint, plan.blueprint))};
}

} // namespace

DeployedVersion::DeployedVersion(targets::Target *target, QObject *parent) : QObject(parent), m_target(target)
{
    m_listing.setSingleShot(true);
    m_listing.setInterval(listDelayMs);
    connect(&m_listing, &QTimer::timeout, this, &DeployedVersion::refresh);
    connect(target, &targets::Target::deploymentsChanged, this, &DeployedVersion::listSoon);
}

void DeployedVersion::follow(Document *document, CanvasView *canvas)
{
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    m_canvas = canvas;
    if (document) {
        connect(document, &Document::snapshotChanged, this, &DeployedVersion::mark);
        connect(document, &Document::pathChanged, this, &DeployedVersion::fetchRevision);
        if (!m_target->manager() || !m_chosen.isEmpty())
            refresh();
    }
    fetchRevision();
}

void DeployedVersion::listSoon()
{
    if (m_document && (!m_target->manager() || !m_chosen.isEmpty()) && !m_listing.isActive())
        m_listing.start();
}

void DeployedVersion::refresh()
{
    const auto take = [this, number = ++m_lists](const Result<targets::DeploymentPage> &page) {
        // The console tells of a target that does not answer.
        if (number != m_lists || !page)
            return;
        m_all = page->summaries;
        fetchRevision();
    };
    m_target->deployments().find({.limit = m_target->manager() ? 50 : 500}).then(this, take);
}

void DeployedVersion::choose(const QString &blueprintPath, const QString &id)
{
    m_chosen.insert(blueprintPath, id);
    fetchRevision();
}

const model::Deployment *DeployedVersion::deployment() const
{
    if (!m_document)
        return nullptr;
    const QString path = m_document->path();
    const model::Deployment *newest = nullptr;
    for (const targets::DeploymentSummary &each : m_all) {
        if (each.isCounted && each.liveInstances == 0
            && !(each.lastExecution && each.lastExecution->isActive()))
            continue;
        if (each.deployment.id == m_chosen.value(path))
            return &each.deployment;
        if (!newest && each.deployment.blueprintPath == path)
            newest = &each.deployment;
    }
    return newest;
}

void DeployedVersion::fetchRevision()
{
    const model::Deployment *found = deployment();
    // A manager's list has no revision numbers. There, a changed blueprint has a new id.
    const int number = found && !m_target->manager() ? found->revision : 0;
    const auto wanted =
        found ? std::pair(QString(found->key + found->blueprintPath), number) : std::pair(QString(), 0);
    if (std::exchange(m_wanted, wanted) != wanted) {
        m_revision.reset();
        const auto take = [this, wanted](const Result<model::RevisionPtr> &revision) {
            if (wanted == m_wanted && revision) {
                m_revision = *revision;
                mark();
            }
        };
        if (found)
            m_target->updates().revision(found->id, number).then(this, take);
    }
    mark();
    emit changed();
}

void DeployedVersion::mark()
{
    if (!m_document || !m_canvas)
        return;
    if (!m_revision)
        return m_canvas->canvasScene().setMarks({});
    // A blueprint with errors has no plan, and keeps the marks that it had.
    if (!m_document->blueprint()->isValid())
        return;
    m_isMarkingStale = m_isMarking;
    if (std::exchange(m_isMarking, true))
        return;
    runInBackground(
        this,
        [revision = m_revision, edited = m_document->blueprint()] {
            return marksAgainst(*revision, *edited);
        },
        [this, revision = m_revision, canvas = m_canvas](const ChangeMarks &marks) {
            m_isMarking = false;
            if (canvas && revision == m_revision)
                canvas->canvasScene().setMarks(marks);
            if (m_isMarkingStale)
                mark();
        });
}

} // namespace cyano::ui
