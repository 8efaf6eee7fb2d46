#include "ui/console/pages/deployment_page.h"

#include "core/base/threads.h"
#include "core/base/tr.h"
#include "core/blueprint/diff/hidden_values.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/known_values.h"
#include "ui/common/theme/trail.h"
#include "ui/console/details/selection_details.h"
#include "ui/console/fleet/fleet_panel.h"
#include "ui/console/log/log_panel.h"
#include "ui/console/pages/execution_list.h"
#include "ui/console/pages/live_canvas.h"
#include "ui/console/pages/live_outline.h"
#include "ui/console/pages/outage_banner.h"
#include "ui/console/pages/replay_bar.h"
#include "ui/console/pages/revision_list.h"
#include "ui/console/pages/run_notice.h"
#include "ui/console/pages/secrets_panel.h"
#include "ui/console/pages/source_panel.h"
#include "ui/console/pages/timeline_panel.h"
#include "ui/console/pages/warning_list.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/relatives.h"
#include "ui/console/run/value_tree.h"
#include "ui/console/terraform/plan_panel.h"

#include <QBoxLayout>
#include <QPushButton>

namespace cyano::ui {

namespace {

ValueMap outputsAndCapabilitiesOf(const IndexedView &view)
{
    ValueMap values = view.outputs;
    for (const Entry &capability : view.capabilities) {
        values.insert({values.contains(capability.name)
                           ? DeploymentPage::tr("%1 (capability)").arg(capability.name)
                           : capability.name,
                       capability.value});
    }
    return values;
}

QHash<QString, ValueTree::Remark> causesOfMissingValues(const IndexedView &view)
{
    QHash<QString, ValueTree::Remark> causes;
    // Those of the outputs come first, as their values do.
    QStringList problems = view.problems;
    const ValueMap shown = outputsAndCapabilitiesOf(view);
    qsizetype row = 0;
    for (const ValueMap *values : {&view.outputs, &view.capabilities}) {
        for (const Entry &entry : *values) {
            const QString start = Tr::tr("'%1' has no value. %2").arg(entry.name, QString());
            const auto found =
                std::ranges::find_if(problems, [&](const QString &each) { return each.startsWith(start); });
            if (entry.value.isNull() && found != problems.end() && row < shown.size()) {
                causes.insert(shown.at(row).name, {.text = found->mid(start.size()), .isFailure = true});
                problems.removeAt(found - problems.begin());
            }
            ++row;
        }
    }
    return causes;
}

bool isUninstalled(const IndexedView &view)
{
    return std::ranges::none_of(view.instances, &model::Instance::isLive)
           && std::ranges::count(view.instances, model::State::Deleted, &model::Instance::state) > 0;
}

QString wordsForNoValue(const IndexedView &view)
{
    if (isUninstalled(view))
        return DeploymentPage::tr("uninstalled");
    if (view.isRehearsal)
        return DeploymentPage::tr("needs a real run");
    const bool isComplete = std::ranges::all_of(view.instances, [](const model::Instance &instance) {
        return instance.state == model::State::Started;
    });
    const bool isLeaving = view.run().workflow == u"uninstall";
    return isLeaving || (isComplete && !view.isRunning()) ? DeploymentPage::tr("no value")
                                                          : DeploymentPage::tr("not known yet");
}

} // namespace

DeploymentPage::DeploymentPage(OpenDeployment *deployment, QWidget *list, targets::Target *home,
                               QWidget *parent)
    : PanelPage(parent),
      m_deployment(deployment),
      m_canvas(new LiveCanvas(deployment)),
      m_notice(new RunNotice(deployment)),
      m_warnings(new WarningList(deployment))
{
    setCentralWidget(stackUp({{new OutageBanner(home), 0},
                              {makeTrail(), 0},
                              {m_notice, 0},
                              {m_canvas, 1},
                              {new ReplayBar(deployment), 0}}));
    setPanels(makeSidePanel(list), makeDetailsPanel(), makeBottomPanel(home));
    connect(m_notice, &RunNotice::blueprintRequested, this, [this] { emit editRequested({}); });
    connect(m_notice, &RunNotice::notified, this, &DeploymentPage::notified);
}

void DeploymentPage::showFindings(const Diagnostics &findings)
{
    m_warnings->setFindings(findings);
}

QWidget *DeploymentPage::makeTrail()
{
    auto *trail = new Trail;
    trail->setObjectName("deploymentTrail");
    m_canvas->addAction(trail->backAction());
    const auto refresh = [this, trail] {
        QList<Trail::Step> steps;
        for (const QString &id : m_deployment->relatives().ancestors())
            steps.append({id});
        trail->setSteps(steps, m_deployment->id());
    };
    connect(m_deployment, &OpenDeployment::changed, trail, refresh);
    connect(&m_deployment->relatives(), &Relatives::changed, trail, refresh);
    connect(trail, &Trail::stepChosen, this, [this](qsizetype step) {
        const QStringList ids = m_deployment->relatives().ancestors();
        const OpenDeployment *below =
            step + 1 < ids.size() ? m_deployment->relatives().find(ids[step + 1]) : m_deployment;
        if (below && step < ids.size())
            emit m_deployment->visitRequested(ids[step],
                                              {.instanceId = below->live().deployment.parentInstanceId});
    });
    return trail;
}

QWidget *DeploymentPage::makeInputs()
{
    auto *inputs = new ValueTree(tr("Inputs"));
    inputs->setObjectName("inputs");
    auto *edit = new QPushButton(tr("Edit…"));
    edit->setAccessibleName(tr("Edit the Inputs"));
    setButtonKind(edit, ButtonKind::Link);
    auto *heading = new QWidget;
    auto *row = new QHBoxLayout(heading);
    row->setContentsMargins(0, 0, 2 * theme::unit, 0);
    row->addWidget(makeSectionCaption(tr("Inputs")), 1);
    row->addWidget(edit, 0, Qt::AlignBottom);
    QWidget *part = stackUp({{makeHairline(), 0}, {heading, 0}, {inputs, 1}});

    connect(m_deployment, &OpenDeployment::blueprintChanged, inputs, [this, inputs, part] {
        const IndexedView &view = m_deployment->live();
        inputs->setValues(view.deployment.key, diff::HiddenValues().shown(view.inputs, {}).map());
        part->setVisible(!view.inputs.isEmpty());
    });
    connect(m_deployment, &OpenDeployment::changed, edit, [this, edit] {
        edit->setVisible(!m_deployment->live().revisions.isEmpty());
        edit->setEnabled(!m_deployment->live().isRunning());
    });
    connect(edit, &QPushButton::clicked, this,
            [this] { emit revisionRequested(m_deployment->live().deployment.revision); });
    return part;
}

Panel *DeploymentPage::makeSidePanel(QWidget *list)
{
    auto *outputs = new ValueTree(tr("Outputs and capabilities"));
    outputs->setObjectName("outputs");
    Label *caption = makeSectionCaption(tr("Outputs"));
    connect(m_deployment, &OpenDeployment::changed, outputs, [this, outputs, caption] {
        const IndexedView &view = m_deployment->view();
        const bool areStale = isUninstalled(view)
                              && std::ranges::any_of(outputsAndCapabilitiesOf(view), [](const Entry &entry) {
                                     return !entry.value.isNull();
                                 });
        caption->setText(areStale ? tr("Outputs before uninstall") : tr("Outputs"));
        const bool declaresNone =
            view.blueprint && view.blueprint->outputs.isEmpty() && view.blueprint->capabilities.isEmpty();
        outputs->setEmptyText(declaresNone ? tr("The blueprint declares no outputs or capabilities.")
                                           : view.problems.join(u' '));
        outputs->setNullText(wordsForNoValue(view));
        // That the instances are gone is cause enough.
        outputs->setValues(view.deployment.key, outputsAndCapabilitiesOf(view),
                           isUninstalled(view) ? QHash<QString, ValueTree::Remark>()
                                               : causesOfMissingValues(view));
    });
    connect(outputs, &ValueTree::nameChosen, this,
            [this](const QString &name) { m_deployment->select({.output = name}); });
    connect(m_deployment, &OpenDeployment::picked, outputs,
            [this, outputs] { outputs->setCurrentName(m_deployment->pick().output); });

    auto *panel = new Panel("deployments", tr("Deployments"));
    panel->addPage(stackUp({{list, 3}, {makeInputs(), 2}, {makeHairline(), 0}, {caption, 0}, {outputs, 2}}),
                   tr("Deployments"));
    panel->addPage(makeLiveOutline(m_deployment, m_canvas), tr("Outline"));
    return panel;
}

Panel *DeploymentPage::makeDetailsPanel()
{
    auto *details = new SelectionDetails(m_deployment);
    auto *panel = new Panel("instance", tr("Details"));
    panel->addPage(details);
    connect(m_deployment, &OpenDeployment::explanationRequested, this, [panel, details] {
        panel->showPage(details);
        details->showState();
    });
    return panel;
}

Panel *DeploymentPage::makeBottomPanel(targets::Target *home)
{
    auto *log = new LogPanel(m_deployment);
    auto *timeline = new TimelinePanel(m_deployment);
    auto *executions = new ExecutionList(m_deployment);
    auto *source = new SourcePanel(m_deployment);
    auto *secrets = new SecretsPanel(home);
    auto *fleet = new FleetPanel(m_deployment);
    auto *panel = new Panel("log", tr("Log and Timeline"));
    panel->setCompactTabs();
    panel->addPage(log, tr("Log"), log->tools());
    panel->addPage(timeline, tr("Timeline"), timeline->tools());
    QWidget *runs = stackUp({{executions, 1}});
    runs->layout()->setContentsMargins(3 * theme::unit, 0, 3 * theme::unit, 0);
    panel->addPage(runs, tr("Executions"), executions->tools());
    auto *revisions = new RevisionList(m_deployment);
    QWidget *history = stackUp({{revisions, 1}});
    history->layout()->setContentsMargins(runs->layout()->contentsMargins());
    panel->addPage(history, tr("Revisions"), revisions->tools());
    connect(m_deployment, &OpenDeployment::blueprintChanged, history, [this, panel, history] {
        panel->setPageVisible(history, m_deployment->live().deployment.revision > 1);
    });
    connect(revisions, &RevisionList::returnRequested, this, &DeploymentPage::revisionRequested);
    connect(revisions, &RevisionList::notified, this, &DeploymentPage::notified);
    panel->addPage(source, tr("YAML"), source->tools());
    panel->addPage(fleet, tr("Agents"));
    panel->setPageVisible(fleet, false);
    panel->addPage(secrets, tr("Secrets"), secrets->tools());
    auto *plan = new PlanPanel(m_deployment);
    panel->addPage(plan, tr("Plan"), plan->tools());
    panel->setPageVisible(plan, false);
    connect(m_deployment, &OpenDeployment::blueprintChanged, plan,
            [panel, plan] { panel->setPageVisible(plan, plan->isRelevant()); });
    panel->addPage(m_warnings, tr("Warnings"));
    panel->setPageVisible(m_warnings, false);
    connect(m_warnings, &WarningList::countChanged, panel, [this, panel](int count) {
        panel->setPageTitle(m_warnings, tr("Warnings  %1").arg(count));
        panel->setPageVisible(m_warnings, count > 0);
    });
    connect(m_warnings, &WarningList::leftoversFound, panel, [this, panel] { panel->showPage(m_warnings); });

    connect(fleet, &FleetPanel::notesChanged, m_canvas, [this, panel, fleet] {
        m_canvas->setNotes(fleet->notes());
        panel->setPageVisible(fleet, fleet->hasAgents());
    });
    connect(log, &LogPanel::notified, this, &DeploymentPage::notified);
    connect(executions, &ExecutionList::chosen, this, [panel, log](qint64 time) {
        panel->showPage(log);
        log->scrollToTime(time);
    });
    connect(source, &SourcePanel::editRequested, this, &DeploymentPage::editRequested);
    connect(m_deployment, &OpenDeployment::sourceRequested, this, [this, panel, source] {
        panel->showPage(source);
        // The panel has the files of the deployment on show.
        if (const OpenDeployment &selected = m_deployment->selected(); selected.isRelative())
            emit m_deployment->visitRequested(selected.id(), selected.pick());
    });
    connect(m_deployment, &OpenDeployment::blueprintChanged, secrets, [this, secrets] {
        const dsl::BlueprintPtr blueprint = m_deployment->live().blueprint;
        runInBackground(
            secrets,
            [blueprint] {
                return blueprint ? dsl::namesGivenTo(dsl::Function::GetSecret, *blueprint) : QStringList();
            },
            [this, secrets, blueprint](const QStringList &names) {
                if (blueprint == m_deployment->live().blueprint)
                    secrets->setNeeded(names);
            });
    });
    return panel;
}

} // namespace cyano::ui
