#include "ui/console/pages/run_notice.h"

#include "core/base/threads.h"
#include "ui/common/theme/advice.h"
#include "ui/console/pages/edits_notice.h"
#include "ui/console/pages/live_picture.h"
#include "ui/console/run/ansi.h"
#include "ui/console/run/mending.h"
#include "ui/console/run/relatives.h"
#include "ui/console/run/repairs.h"
#include "ui/console/run/run_words.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cyano::ui {

using model::Status;

namespace {

QString firstLines(const QString &text)
{
    const QString head = text.section(u'\n', 0, 3).trimmed();
    return shortened(head.size() < text.trimmed().size() ? head + u'…' : head, 400);
}

} // namespace

RunNotice::RunNotice(OpenDeployment *deployment, QWidget *parent)
    : QWidget(parent),
      m_deployment(deployment),
      m_rehearsal(new Banner),
      m_run(new Banner),
      m_disk(new Banner)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (Banner *banner : {m_rehearsal, m_run, m_disk})
        column->addWidget(banner);
    column->addWidget(new EditsNotice(deployment, this));
    m_rehearsal->setObjectName("rehearsalNotice");
    m_rehearsal->showMessage(
        Role::Function,
        tr("This is a rehearsal. No script runs, no cloud is touched, and nothing of it is kept."));
    m_rehearsal->hide();
    m_run->setObjectName("runNotice");
    m_disk->setObjectName("diskNotice");
    m_disk->showMessage(Role::Accent,
                        tr("The blueprint on disk has changed. This is the picture of what was deployed."));
    m_disk->hide();
    connect(m_disk->addButton(tr("Open the Blueprint")), &QPushButton::clicked, this,
            &RunNotice::blueprintRequested);
    QPushButton *update = m_disk->addButton(tr("Update…"));
    connect(update, &QPushButton::clicked, deployment, &OpenDeployment::updateRequested);
    connect(deployment, &OpenDeployment::changed, update, [deployment, update] {
        update->setVisible(!deployment->live().isRehearsal && !deployment->live().isRunning());
    });

    connect(&m_files, &QFileSystemWatcher::fileChanged, this, &RunNotice::compareWithDisk);
    connect(deployment, &OpenDeployment::blueprintChanged, this, [this] {
        m_disk->hide();
        compareWithDisk();
    });
    connect(deployment, &OpenDeployment::changed, this, [this] {
        m_problem.clear();
        refresh();
    });
    connect(deployment, &OpenDeployment::failed, this, [this](const QString &message) {
        m_problem = message;
        refresh();
    });
}

void RunNotice::compareWithDisk()
{
    // Saving replaces a file, and so ends the watch on it.
    if (!m_files.files().isEmpty())
        m_files.removePaths(m_files.files());
    const dsl::BlueprintPtr blueprint = m_deployment->live().blueprint;
    if (!blueprint || m_deployment->blueprintFile().isEmpty())
        return;
    m_files.addPaths(ownFilesOf(*blueprint).keys());
    runInBackground(
        this, [blueprint] { return differsFromDisk(*blueprint); },
        [this, blueprint](bool differs) {
            if (blueprint == m_deployment->live().blueprint)
                m_disk->setVisible(differs);
        });
}

void RunNotice::refresh()
{
    const IndexedView &view = m_deployment->view();
    const model::Execution &run = view.run();
    m_rehearsal->setVisible(m_deployment->target() && m_deployment->target()->isRehearsal());
    std::pair<Role, QString> notice{Role::Warning, QString()};
    if (!m_problem.isEmpty())
        notice = {Role::Failed, m_problem};
    else if (run.status == Status::Failed)
        notice = {
            Role::Failed,
            QString(firstLines(inWindowWords(stripAnsi(run.error))) + u'\n' + run.whyNotResumable).trimmed()};
    else if (run.status == Status::Cancelled && !(run.error + run.whyNotResumable).isEmpty())
        notice.second = QString(run.error + u' ' + run.whyNotResumable).trimmed();
    else if (run.status == Status::Interrupted && !run.whyNotResumable.isEmpty())
        notice.second =
            tr("The process that ran %1 has died.").arg(run.workflow) + u' ' + run.whyNotResumable;
    else if (run.status == Status::Interrupted)
        notice.second = tr("The process that ran %1 has died. Resume carries on from where it stopped.")
                            .arg(run.workflow);

    if (notice.second.isEmpty())
        return m_run->hide();
    if (!m_run->isHidden() && m_shown == notice.second)
        return;
    m_shown = notice.second;
    m_run->showMessage(notice.first, notice.second);
    const auto failed = std::ranges::find(view.tasks, model::TaskStatus::Failed, &model::TaskRecord::status);
    if (run.status == Status::Failed && failed != view.tasks.end()) {
        const model::TaskRecord *first = failureToMend(*m_deployment);
        if (const std::optional<Answer> link = linkToScript(*m_deployment, first ? *first : *failed)) {
            QPushButton *button = m_run->addButton(QString(link->text).replace(u'&', "&&"));
            setButtonKind(button, link->kind);
            button->setToolTip(tr("Edit the script"));
            connect(button, &QPushButton::clicked, this, link->chosen);
        }
        connect(m_run->addButton(tr("Show Why")), &QPushButton::clicked, this,
                [this, task = failed->id] { m_deployment->explain({.task = task}); });
        if (!m_deployment->moment())
            offerRepairs();
    }
}

void RunNotice::offerRepairs()
{
    const IndexedView &view = m_deployment->live();
    QString errors;
    for (const model::TaskRecord &task : view.tasks) {
        if (task.status == model::TaskStatus::Failed)
            errors += task.error + u'\n';
    }
    QList<targets::ModuleRepair> repairs = repairsNamedIn(errors);
    // An error may quote what a script has printed, which is to reach no other deployment.
    repairs.removeIf([this](const targets::ModuleRepair &repair) {
        return repair.deploymentId != m_deployment->id()
               && !m_deployment->relatives().find(repair.deploymentId);
    });
    QList<Answer> answers = answersForRepairs(repairs, m_deployment->target(), this, [this] {
        emit notified(tr("The module is repaired. Resume the run, or start it again."));
    });
    if (suggestsAdoptingState(errors) && view.blueprint->workflows.contains(view.run().workflow)
        && view.run().workflow != u"update")
        answers.append({tr("Adopt That State…"), [this] { emit adoptionRequested(); }});
    for (const Answer &answer : std::as_const(answers))
        connect(m_run->addButton(answer.text), &QPushButton::clicked, this, answer.chosen);
}

} // namespace cyano::ui
