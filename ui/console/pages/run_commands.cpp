#include "ui/console/pages/run_commands.h"

#include "core/targets/deployment_tree.h"
#include "ui/common/installing/install_dialog.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/pages/workflow_dialog.h"
#include "ui/console/run/open_deployment.h"
#include "ui/console/run/operation_filters.h"
#include "ui/console/run/repairs.h"
#include "ui/console/run/run_words.h"

#include <QEvent>
#include <QMenu>

namespace cyano::ui {

using targets::Ability;
using Kind = model::Intervention::Kind;

namespace {

constexpr char hintProperty[] = "hint";

void refuse(QAction *action, const QString &reason)
{
    action->setEnabled(reason.isEmpty());
    action->setToolTip(
        theme::plainToolTip(reason.isEmpty() ? action->property(hintProperty).toString() : reason));
}

QString menuText(QString text)
{
    return text.replace(u'&', "&&");
}

QString removalFromManager()
{
    return RunCommands::tr(
        "The manager forgets it. Only what it may have left behind is kept, under Removed Deployments.");
}

/// The deployments that depend on it. None if it has live instances, which force would forget as well.
QStringList onlyObstaclesToRemoving(const QString &id, const QList<targets::DeploymentSummary> &all)
{
    const bool isInUse = std::ranges::any_of(all, [&](const targets::DeploymentSummary &each) {
        return each.deployment.id == id
               && (each.liveInstances > 0 || (each.lastExecution && each.lastExecution->isActive()));
    });
    return isInUse ? QStringList() : targets::dependantsOf(id, all);
}

/// What scaling a node means: its scaling group, if it is a member of one.
QString scalableOf(const dsl::Blueprint &blueprint, const QString &node)
{
    const auto group = std::ranges::find_if(
        blueprint.scalingGroups, [&](const dsl::ScalingGroup &each) { return each.members.contains(node); });
    return group == blueprint.scalingGroups.end() ? node : group->name;
}

} // namespace

RunCommands::RunCommands(OpenDeployment *deployment, QWidget *page)
    : QObject(page),
      m_deployment(deployment),
      m_page(page),
      m_workflows(new QMenu(tr("Run a &Workflow"), page))
{
    m_workflows->setIcon(theme::icon("play"));
    addRunActions();
    addDebuggingActions();
    connect(m_workflows, &QMenu::aboutToShow, this, [this] {
        m_workflows->clear();
        addWorkflows(*m_workflows, {});
    });
    connect(deployment, &OpenDeployment::changed, this, &RunCommands::update);
    connect(deployment, &OpenDeployment::momentChanged, this, &RunCommands::update);
    connect(deployment, &OpenDeployment::picked, this, &RunCommands::update);
    page->installEventFilter(this);
    update();
}

bool RunCommands::eventFilter(QObject *, QEvent *event)
{
    // A spontaneous one is the whole window's, which is minimised or restored.
    if ((event->type() == QEvent::Show || event->type() == QEvent::Hide) && !event->spontaneous()) {
        m_isInView = event->type() == QEvent::Show;
        update();
    }
    return false;
}

QAction *RunCommands::add(Command command, const QString &icon, const QString &text, const QString &hint,
                          const std::function<void()> &run)
{
    auto *action = new QAction(icon.isEmpty() ? QIcon() : theme::icon(icon), text, this);
    action->setData(icon);
    action->setProperty(hintProperty, hint);
    // The command palette may have listed it while the deployment was in view.
    connect(action, &QAction::triggered, this, [this, run] {
        if (m_isInView)
            run();
    });
    m_page->addAction(action);
    m_actions.insert(command, action);
    return action;
}

void RunCommands::addRunActions()
{
    const auto cancel = [this](bool kill) {
        m_deployment->target()
            ->runs()
            .cancel(m_deployment->live().run().id, kill)
            .then(this, reportFailure(tr("The run was not cancelled")));
    };
    add(Cancel, "stop", tr("&Cancel"), tr("Start nothing more, and let running operations finish"),
        [cancel] { cancel(false); });
    add(Kill, "close", tr("&Kill"), tr("End running operations at once"), [cancel] { cancel(true); });
    add(Resume, "play", tr("Res&ume"), tr("Carry on, without repeating what has finished"),
        [this] { resume(false); });
    add(Install, "play", tr("&Install"), tr("Create and start every instance"),
        [this] { askToRun("install"); });
    add(Uninstall, "delete", tr("U&ninstall"), tr("See what would be removed, and then remove it"),
        [this] { askToRun("uninstall"); });
    add(Replay, "replay", tr("Re&play"), tr("Go back through the last run"),
        [this] { m_deployment->replay(m_deployment->live().run().id); });
    add(EndRehearsal, "close", tr("&End Rehearsal"), tr("Forget it; nothing real has changed"),
        [this] { emit rehearsalEnded(); });
    add(Remove, "delete", tr("Re&move"),
        tr("Take it off the list; its log and work folder stay for at least 30 days"), [this] {
            const QString id = m_deployment->id();
            ask(m_page, tr("Remove %1?").arg(id),
                keepsHistory()
                    ? tr("Its log and work folder stay under Removed Deployments for 30 days. If it may have left something behind, they stay until you purge it. The blueprint is not touched.")
                    : removalFromManager(),
                {{tr("Remove"), [this, id, target = m_deployment->target()] { remove(target, id); },
                  ButtonKind::Danger}});
        });
}

void RunCommands::resume(bool acceptsMovedCloud)
{
    const auto report = [this, id = m_deployment->id()](const Result<targets::Launch> &launch) {
        const bool isShown = id == m_deployment->id();
        if (launch && !launch->executionId.isEmpty()) {
            if (isShown)
                emit launched({id, launch->findings});
            return;
        }
        const QString reason = launch ? listFindings(launch->findings, Severity::Error) : launch.error();
        QList<Answer> answers =
            InstallDialog::answersTo(launch ? launch->findings : Diagnostics(), m_page, [] {});
        if (isShown && blamesMovedCloud(reason))
            answers.append(answerForMovedCloud(m_page, [this] { resume(true); }));
        showError(m_page, tr("Nothing was started"), reason, answers);
    };
    m_deployment->target()
        ->runs()
        .resume({m_deployment->live().run().id, acceptsMovedCloud})
        .then(this, report);
}

void RunCommands::repeatAdoptingState()
{
    const model::Execution &run = m_deployment->live().run();
    ValueMap given;
    for (const Entry &parameter : run.parameters) {
        // The stored ones include the defaults, and the window never has a secret's value to pass on.
        if (parameter.value.isTruthy() && !valueText(parameter.value).contains(u"<secret:"))
            given.insert(parameter);
    }
    given.insert({"adopt_state", true});
    askToRun(run.workflow, given);
}

void RunCommands::remove(targets::Target *target, const QString &id)
{
    const auto report = reportFailure(tr("%1 was not removed").arg(id));
    const auto force = [this, target, id, report] {
        target->deployments().remove(id, true).then(this, report);
    };
    target->deployments().remove(id, false).then(this, [=, this](const Result<> &removed) {
        if (removed || target->manager())
            return report(removed);
        target->deployments().list().then(
            this, [=, this](const Result<QList<targets::DeploymentSummary>> &all) {
                const QStringList users = all ? onlyObstaclesToRemoving(id, *all) : QStringList();
                if (users.isEmpty())
                    return report(removed);
                ask(m_page, tr("Other deployments depend on %1").arg(id),
                    tr("It is used by %1, which may stop working without it.").arg(users.join(u", ")),
                    {{tr("Remove Anyway"), force, ButtonKind::Danger}});
            });
    });
}

void RunCommands::addDebuggingActions()
{
    add(Pause, "pause", tr("P&ause"), tr("Stop before the next operation (F7)"), [this] {
        m_deployment->intervene({Kind::Pause});
    })->setShortcut(Qt::Key_F7);
    add(Continue, "play", tr("C&ontinue"), tr("Go on to the next breakpoint (F8)"), [this] {
        m_deployment->intervene({Kind::Continue});
    })->setShortcut(Qt::Key_F8);
    add(Step, "step", tr("&Step"), tr("Run one operation, and pause again (F10)"), [this] {
        const IndexedView &view = m_deployment->live();
        const model::TaskRecord *picked = view.task(m_deployment->pick().task);
        const auto first = std::ranges::find_if(view.tasks, &model::TaskRecord::isPaused);
        if (first != view.tasks.end())
            m_deployment->intervene({Kind::Step, picked && picked->isPaused() ? picked->id : first->id});
    })->setShortcut(Qt::Key_F10);
    add(ToggleBreakpoint, "breakpoint", tr("Toggle &Breakpoint"),
        tr("Pause before each operation of the selected node or relationship"),
        [this] {
            model::Debugging debugging = m_deployment->debugging();
            const Pick &pick = m_deployment->pick();
            debugging.breakpoints = toggledAt(debugging.breakpoints, pick.node,
                                              m_deployment->view().keyAt(pick.node, pick.relationship));
            m_deployment->setDebugging(debugging);
        })
        ->setShortcut(Qt::Key_F9);
    add(PauseOnFailure, {}, tr("Pause on &Failure"), tr("Stop where an operation fails, to retry or skip it"),
        [this] {
            model::Debugging debugging = m_deployment->debugging();
            debugging.pauseOnFailure = !debugging.pauseOnFailure;
            m_deployment->setDebugging(debugging);
        })
        ->setCheckable(true);
}

void RunCommands::update()
{
    const IndexedView &view = m_deployment->live();
    const model::Execution &run = view.run();
    const bool isPresent = m_isInView && view.blueprint && !m_deployment->moment();
    const bool isActive = isPresent && view.isRunning();
    const bool isGoing = isActive && run.status < model::Status::Cancelling;
    const bool isAtRest = isPresent && !view.isRunning();
    const bool isLive = std::ranges::any_of(view.instances, &model::Instance::isLive);
    const auto offer = [this](Command command, bool visible, std::optional<Ability> needed = {}) {
        m_actions[command]->setVisible(visible);
        refuse(m_actions[command], needed ? m_deployment->refusalOf(*needed) : QString());
    };
    offer(Pause, isGoing && !run.isPaused(), Ability::Pause);
    offer(Step, isGoing && run.isPaused(), Ability::Pause);
    offer(Continue, isGoing && run.isPaused(), Ability::Pause);
    offer(Cancel, isGoing);
    offer(Kill, isActive, Ability::Kill);
    offer(Resume, isAtRest && run.canResume(), Ability::Resume);
    offer(Replay, isAtRest && !run.id.isEmpty(), Ability::Replay);
    offer(Uninstall, isAtRest && isLive);
    offer(Install, isAtRest && !isLive && !run.canResume());
    refuse(m_actions[Uninstall], view.unavailableWorkflows.value("uninstall"));
    refuse(m_actions[Install], view.unavailableWorkflows.value("install"));
    if (const QString caveat = m_deployment->refusalOf(Ability::FinishOnCancel); isGoing && !caveat.isEmpty())
        m_actions[Cancel]->setToolTip(theme::plainToolTip(caveat));
    offer(Remove, isAtRest && !isLive && !view.isRehearsal);
    if (!keepsHistory())
        m_actions[Remove]->setToolTip(theme::plainToolTip(removalFromManager()));
    offer(EndRehearsal, isAtRest && view.isRehearsal);
    offer(ToggleBreakpoint, isPresent && view.node(m_deployment->pick().node), Ability::Pause);
    offer(PauseOnFailure, isPresent, Ability::Pause);
    m_actions[PauseOnFailure]->setChecked(m_deployment->debugging().pauseOnFailure);
    m_workflows->menuAction()->setVisible(isAtRest);
}

QString RunCommands::obstacleTo(const QString &workflow) const
{
    if (m_deployment->moment())
        return tr("This is a replay.");
    return m_deployment->live().isRunning()
               ? tr("%1 is still running.").arg(m_deployment->live().run().workflow)
               : m_deployment->live().unavailableWorkflows.value(workflow);
}

bool RunCommands::keepsHistory() const
{
    return m_deployment->refusalOf(Ability::Replay).isEmpty();
}

void RunCommands::addWorkflows(QMenu &menu, const ValueMap &scope)
{
    menu.setToolTipsVisible(true);
    for (const dsl::Workflow &workflow : m_deployment->live().blueprint->workflows) {
        ValueMap given;
        for (const Entry &parameter : scope) {
            if (workflow.parameters.contains(parameter.name))
                given.insert(parameter);
        }
        QAction *action = menu.addAction(menuText(workflowTitle(workflow.name)) + u'…', this,
                                         [this, name = workflow.name, given] { askToRun(name, given); });
        if (const QString reason = m_deployment->live().unavailableWorkflows.value(workflow.name);
            !reason.isEmpty())
            refuse(action, reason);
    }
}

void RunCommands::fillMenu(QMenu &menu)
{
    const Pick &pick = m_deployment->pick();
    const IndexedView &view = m_deployment->live();
    const dsl::Node *node = view.node(pick.node);
    menu.setToolTipsVisible(true);
    menu.addSeparator();
    if (node && pick.relationship < 0) {
        addNodeCommands(menu, *node);
    } else if (view.blueprint && view.blueprint->scalingGroups.contains(pick.group)) {
        refuse(menu.addAction(
                   theme::icon("duplicate"), tr("&Scale…"), this,
                   [this, group = pick.group] { askToRun("scale", {{"scalable_entity_name", group}}); }),
               obstacleTo("scale"));
    } else if (!node) {
        menu.addMenu(m_workflows);
    }
    menu.addSeparator();
    if (node)
        addFilterMenus(menu, *node, pick.relationship);
    else
        menu.addAction(m_actions[PauseOnFailure]);
}

void RunCommands::addNodeCommands(QMenu &menu, const dsl::Node &node)
{
    const QString pickedId = m_deployment->pick().instanceId;
    const ValueMap filter = pickedId.isEmpty()
                                ? ValueMap{{"node_ids", Value::fromStrings({node.name})}}
                                : ValueMap{{"node_instance_ids", Value::fromStrings({pickedId})}};
    const ValueMap scalable{{"scalable_entity_name", scalableOf(*m_deployment->live().blueprint, node.name)}};
    ValueMap scope = filter;
    scope.insert(scalable.at(0));
    if (const model::Instance *instance = m_deployment->instanceInView()) {
        const ValueMap broken{{"node_instance_id", instance->id}};
        scope.insert(broken.at(0));
        refuse(menu.addAction(theme::icon("heal"), tr("&Heal…"), this,
                              [this, broken] { askToRun("heal", broken); }),
               obstacleTo("heal"));
    }
    refuse(menu.addAction(theme::icon("duplicate"), tr("&Scale…"), this,
                          [this, scalable] { askToRun("scale", scalable); }),
           obstacleTo("scale"));
    if (!pickedId.isEmpty() && m_deployment->live().instancesOf(node.name).size() > 1) {
        const ValueMap leaving = Value(scalable).with("delta", -1).with("include_instances", pickedId).map();
        refuse(menu.addAction(theme::icon("minus"), tr("Scale This One &In…"), this,
                              [this, leaving] { askToRun("scale", leaving); }),
               obstacleTo("scale"));
    }

    QMenu *operations = menu.addMenu(theme::icon("script"), tr("Run an &Operation"));
    for (const dsl::Operation &operation : node.operations) {
        if (operation.isImplemented()) {
            operations->addAction(menuText(operationText(operation.name)) + u'…', this,
                                  [this, given = Value(filter).with("operation", operation.name).map()] {
                                      askToRun("execute_operation", given);
                                  });
        }
    }
    QMenu *workflows = menu.addMenu(theme::icon("play"), m_workflows->title());
    addWorkflows(*workflows, scope);
    refuse(operations->menuAction(), obstacleTo("execute_operation"));
    refuse(workflows->menuAction(), obstacleTo({}));
    if (operations->isEmpty())
        refuse(operations->menuAction(), tr("%1 implements none.").arg(node.name));
}

void RunCommands::addFilterMenus(QMenu &menu, const dsl::Node &node, int relationship)
{
    const auto addMenu = [&](const QIcon &icon, const QString &title,
                             OperationFilters model::Debugging::*filters, Ability needed) {
        QMenu *added = menu.addMenu(icon, title);
        fillFilterMenu(*added, *m_deployment->live().blueprint, node, node.keyAt(relationship),
                       m_deployment->debugging().*filters, [this, filters](const OperationFilters &chosen) {
                           model::Debugging debugging = m_deployment->debugging();
                           debugging.*filters = chosen;
                           m_deployment->setDebugging(debugging);
                       });
        refuse(added->menuAction(), m_deployment->refusalOf(needed));
    };
    addMenu(theme::icon("breakpoint", Role::Failed), tr("&Break Before"), &model::Debugging::breakpoints,
            Ability::Pause);
    addMenu(theme::icon("rehearsal", Role::Function), tr("Make &Fail"), &model::Debugging::failures,
            Ability::PretendFailure);
}

void RunCommands::askToRun(const QString &workflow, const ValueMap &given)
{
    const dsl::BlueprintPtr &blueprint = m_deployment->live().blueprint;
    const dsl::Workflow *definition = blueprint ? blueprint->workflows.find(workflow) : nullptr;
    if (!definition)
        return showError(m_page, tr("Nothing was started"),
                         tr("The blueprint has no workflow named %1.").arg(workflow));
    auto *dialog = new WorkflowDialog(*m_deployment, *definition, given, m_page);
    connect(dialog, &LaunchDialog::launched, this, &RunCommands::launched);
    dialog->open();
}

std::function<void(const Result<> &)> RunCommands::reportFailure(const QString &summary)
{
    return [this, summary](const Result<> &result) {
        if (!result)
            showError(m_page, summary, result.error());
    };
}

} // namespace cyano::ui
