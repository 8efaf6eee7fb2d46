#include "ui/console/console.h"

#include "ui/canvas/canvas_view.h"
#include "ui/console/deploy_dialog.h"
#include "ui/console/deployment_feed.h"
#include "ui/console/deployment_list.h"
#include "ui/console/execution_list.h"
#include "ui/console/instance_panel.h"
#include "ui/console/log_panel.h"
#include "ui/console/run_bar.h"
#include "ui/console/run_words.h"
#include "ui/console/value_tree.h"
#include "ui/theme/prompts.h"

#include <QPushButton>
#include <QStackedWidget>
#include <QTimer>

namespace cyano::ui {

namespace {

/// Keeps "5 min ago" true.
constexpr int ageRefreshMs = 60'000;

QString firstLines(const QString &text)
{
    constexpr qsizetype longest = 400;
    const QString head = text.section(u'\n', 0, 3).left(longest);
    return head.size() < text.trimmed().size() ? head + u'…' : head;
}

} // namespace

Console::Console(targets::Target *target, QWidget *parent)
    : PanelPage(parent),
      m_target(target),
      m_list(new DeploymentList),
      m_outputs(new ValueTree(tr("Outputs"))),
      m_centre(new QStackedWidget),
      m_empty(
          new EmptyState({"play", Role::Accent},
                         tr("Nothing is deployed. Open a blueprint and press Deploy to watch it run here."))),
      m_banner(new Banner),
      m_canvas(new CanvasView),
      m_instance(new InstancePanel),
      m_log(new LogPanel),
      m_executions(new ExecutionList),
      m_runBar(new RunBar(this))
{
    m_outputs->setObjectName("outputs");
    m_outputs->setNullText(tr("not known"));
    m_centre->addWidget(m_empty);
    m_centre->addWidget(m_canvas);
    setCentralWidget(stackUp({{m_banner, 0}, {m_centre, 1}}));
    makePanels();

    connect(m_empty->addButton(tr("Go to Design")), &QPushButton::clicked, this,
            [this] { emit designRequested({}); });
    connect(m_list, &DeploymentList::chosen, this, [this](const QString &id) { showDeployment(id); });
    connect(m_canvas, &CanvasView::selectionChanged, this, &Console::showSelection);
    connect(m_instance, &InstancePanel::instanceChosen, this, &Console::selectInstance);
    connect(m_log, &LogPanel::instanceChosen, this, &Console::selectInstance);
    connect(m_runBar, &RunBar::commandChosen, this, &Console::perform);
    connect(m_target, &targets::Target::deploymentsChanged, this, &Console::listDeployments);
    auto *ages = new QTimer(this);
    connect(ages, &QTimer::timeout, this, [this] {
        if (isVisible())
            listDeployments();
    });
    ages->start(ageRefreshMs);
    listDeployments();
}

Console::~Console() = default;

void Console::makePanels()
{
    auto *deployments = new Panel("deployments", tr("Deployments"));
    deployments->addPage(
        stackUp({{m_list, 3}, {makeHairline(), 0}, {makeSectionCaption(tr("Outputs")), 0}, {m_outputs, 2}}));
    auto *instance = new Panel("instance", tr("Instance"));
    instance->addPage(m_instance);
    auto *history = new Panel("log", tr("Log and Executions"));
    history->addPage(m_log, tr("Log"), m_log->tools());
    history->addPage(m_executions, tr("Executions"));
    setPanels(deployments, instance, history);
    connect(m_executions, &ExecutionList::chosen, this, [this, history](qint64 time) {
        history->showPage(m_log);
        m_log->scrollToTime(time);
    });
}

QWidget *Console::runBar() const
{
    return m_runBar;
}

const targets::DeploymentView &Console::view() const
{
    static const targets::DeploymentView none;
    return m_feed ? m_feed->view() : none;
}

void Console::listDeployments()
{
    m_target->deployments({this, [this](const Result<QList<targets::DeploymentSummary>> &summaries) {
                               if (!summaries) {
                                   m_trouble = summaries.error();
                                   showNotice();
                                   return;
                               }
                               m_list->setDeployments(*summaries);
                               if (!m_feed && !summaries->isEmpty())
                                   showDeployment(m_list->ids().first());
                           }});
}

void Console::showDeployment(const QString &id, const QString &warnings)
{
    m_warnings = warnings;
    m_list->setCurrentId(id);
    if (m_feed && m_feed->id() == id)
        return showNotice();

    m_feed.reset();
    m_log->model()->clear();
    m_differsFromDisk = false;
    m_trouble.clear();
    m_canvas->clearStatuses();
    m_canvas->setSelection({});
    m_centre->setCurrentWidget(m_empty);
    m_empty->setVisible(id.isEmpty());
    if (!id.isEmpty()) {
        m_feed = std::make_unique<DeploymentFeed>(m_target, id, m_log->model());
        connect(m_feed.get(), &DeploymentFeed::changed, this, [this] {
            m_trouble.clear();
            showView();
        });
        connect(m_feed.get(), &DeploymentFeed::pictureReady, this,
                [this](const dsl::BlueprintPtr &blueprint, const layout::LayoutPtr &layout,
                       bool differsFromDisk) {
                    const bool isFirst = m_centre->currentWidget() != m_canvas;
                    m_centre->setCurrentWidget(m_canvas);
                    m_canvas->setPicture(blueprint, layout);
                    if (isFirst)
                        m_canvas->fit();
                    m_differsFromDisk = differsFromDisk;
                    showNotice();
                });
        connect(m_feed.get(), &DeploymentFeed::failed, this, [this](const QString &message) {
            m_trouble = message;
            showNotice();
        });
        // Queued, since it destroys the feed.
        const auto forget = [this, id] {
            if (m_feed && m_feed->id() == id)
                showDeployment({});
            listDeployments();
        };
        connect(m_feed.get(), &DeploymentFeed::removed, this, forget, Qt::QueuedConnection);
    }
    showView();
}

void Console::showView()
{
    const QHash<QString, RunStatus> statuses = nodeStatuses(view());
    if (view().blueprint) {
        for (const dsl::Node &node : view().blueprint->nodes)
            m_canvas->setNodeStatus(node.name,
                                    statuses.value(node.name, {RunState::Skipped, tr("No instances"), 0}));
    }
    ValueMap outputs = view().outputs;
    for (const Entry &capability : view().capabilities)
        outputs.insert(
            {outputs.contains(capability.name) ? tr("%1 (capability)").arg(capability.name) : capability.name,
             capability.value});
    m_outputs->setEmptyText(view().blueprint ? tr("The blueprint declares none.") : QString());
    m_outputs->setValues(view().deployment.key, outputs);
    m_executions->setExecutions(view().executions);
    m_runBar->showView(view());
    showSelection();
    showNotice();
    emit viewChanged();
}

void Console::showNotice()
{
    const store::Execution last = view().executions.value(view().executions.size() - 1);
    const auto failedTask =
        std::ranges::find(view().tasks, store::TaskStatus::Failed, &store::TaskRecord::status);
    std::pair<Role, QString> notice{Role::Warning, m_warnings};
    if (!m_trouble.isEmpty())
        notice = {Role::Failed, m_trouble};
    else if (last.status == store::Status::Failed)
        notice = {Role::Failed, firstLines(last.error)};
    else if (last.status == store::Status::Interrupted)
        notice.second = tr("The process that ran %1 has died. Resume carries on from where it stopped.")
                            .arg(last.workflow);
    else if (!last.leftovers.isEmpty())
        notice.second =
            firstLines(tr("Something may have been left behind:") + u'\n' + last.leftovers.join(u'\n'));
    else if (m_warnings.isEmpty() && m_differsFromDisk)
        notice = {
            Role::Accent,
            tr("The blueprint has changed since it was deployed. This is the picture of what was deployed.")};

    if (notice.second.isEmpty())
        return m_banner->hide();
    if (!m_banner->isHidden() && m_banner->text() == notice.second)
        return;
    m_banner->showMessage(notice.first, notice.second);
    if (last.status == store::Status::Failed && failedTask != view().tasks.end()) {
        connect(m_banner->addButton(tr("Show the Node")), &QPushButton::clicked, this,
                [this, id = failedTask->instanceId] { selectInstance(id); });
    } else if (notice.first == Role::Accent) {
        connect(m_banner->addButton(tr("Open the Blueprint")), &QPushButton::clicked, this,
                [this] { emit designRequested(view().deployment.blueprintPath); });
    }
}

void Console::showSelection()
{
    const Selection &selection = m_canvas->selection();
    QStringList nodes = selection.nodes;
    for (const EdgeId &edge : selection.edges)
        nodes.append(edge.source);
    QSet<QString> instances;
    for (const workflow::Instance &instance : view().instances) {
        if (nodes.contains(instance.node))
            instances.insert(instance.id);
    }
    m_log->setSelectedInstances(instances);
    m_instance->showNode(view(), nodes.value(0), m_instanceId);
}

void Console::selectInstance(const QString &instanceId)
{
    const auto instance = std::ranges::find(view().instances, instanceId, &workflow::Instance::id);
    if (instance == view().instances.end())
        return;
    m_instanceId = instanceId;
    m_canvas->setSelection({.nodes = {instance->node}});
    showSelection();
}

void Console::perform(RunCommand command)
{
    const QString id = view().deployment.id;
    switch (command) {
    case RunCommand::Cancel:
    case RunCommand::Kill:
        return m_target->cancel(view().executions.last().id, command == RunCommand::Kill,
                                reportFailure(tr("The run was not cancelled")));
    case RunCommand::Resume:
        return m_target->resume(view().executions.last().id, reportLaunch());
    case RunCommand::Install:
        return m_target->start({id, "install"}, reportLaunch());
    case RunCommand::Uninstall:
        return confirmUninstall();
    case RunCommand::Remove:
        return ask(
            this, tr("Remove %1?").arg(id),
            tr("Its logs and history are forgotten. The blueprint is not touched."),
            {{tr("Remove"),
              [this, id] { m_target->remove(id, false, reportFailure(tr("%1 was not removed").arg(id))); },
              ButtonKind::Danger}});
    }
}

void Console::confirmUninstall()
{
    QStringList removed;
    QStringList borrowed;
    for (const workflow::Instance &instance : view().instances) {
        const dsl::Node *node = view().blueprint->nodes.find(instance.node);
        if (instance.isLive())
            (node && node->properties["use_external_resource"].toBool() ? borrowed : removed)
                .append(instance.node);
    }
    removed.removeDuplicates();
    borrowed.removeDuplicates();
    QStringList detail;
    if (!removed.isEmpty())
        detail.append(
            firstLines(tr("This stops and deletes %1.").arg(QLocale().createSeparatedList(removed))));
    if (!borrowed.isEmpty())
        detail.append(firstLines(
            tr("Only borrowed, and so left as they are: %1.").arg(QLocale().createSeparatedList(borrowed))));

    const QString id = view().deployment.id;
    const auto uninstall = [this, id](const ValueMap &parameters) {
        return [this, id, parameters] { m_target->start({id, "uninstall", parameters}, reportLaunch()); };
    };
    QList<Answer> answers{{tr("Uninstall"), uninstall({}), ButtonKind::Danger}};
    if (!view().executions.isEmpty() && view().executions.last().status == store::Status::Failed)
        answers.prepend({tr("Uninstall, Ignoring Failures"), uninstall({{"ignore_failure", Value(true)}})});
    ask(this, tr("Uninstall %1?").arg(id), detail.join(u'\n'), answers);
}

targets::Reply<targets::Launch> Console::reportLaunch()
{
    return {this, [this](const Result<targets::Launch> &launch) {
                if (!launch || launch->executionId.isEmpty()) {
                    showError(this, tr("Nothing was started"),
                              launch ? listFindings(launch->findings, Severity::Error) : launch.error());
                    return;
                }
                m_warnings = listFindings(launch->findings, Severity::Warning);
                showNotice();
            }};
}

targets::Reply<> Console::reportFailure(const QString &summary)
{
    return {this, [this, summary](const Result<> &result) {
                if (!result)
                    showError(this, summary, result.error());
            }};
}

} // namespace cyano::ui
