#include "core/targets/manager/view_reader.h"

#include "core/base/tr.h"
#include "core/targets/manager/availability.h"
#include "core/targets/manager/leftovers.h"
#include "core/targets/manager/records.h"
#include "core/targets/manager/stored_items.h"

namespace cyano::manager {

using model::DeploymentView;
using model::Execution;
using model::TaskRecord;
using targets::Detail;

namespace {

constexpr int recentRuns = 5;

Step<std::unique_ptr<ViewReader>> readerOf(Connection &connection, QString deploymentId, Detail detail)
{
    auto reader = std::make_unique<ViewReader>(connection, deploymentId, detail);
    co_await reader->readRecord();
    reader->view.executions = co_await reader->readRuns();
    co_await reader->readInstances();
    co_return std::move(reader);
}

} // namespace

ViewReader::ViewReader(Connection &connection, QString deploymentId, Detail detail)
    : m_connection(connection), m_id(std::move(deploymentId)), m_detail(detail)
{
}

Step<DeploymentView> ViewReader::inspect(Connection &connection, QString deploymentId, Detail detail)
{
    const std::unique_ptr<ViewReader> reader = co_await readerOf(connection, deploymentId, detail);
    co_await reader->readTasks(reader->view.executions);
    co_await reader->readAvailability(reader->view.executions);
    co_await reader->addLeftovers(reader->view.executions);
    if (detail != Detail::Instances && detail != Detail::Revealing) {
        const std::shared_ptr<EventLog> log = connection.logOf(deploymentId);
        co_await log->catchUp();
        reader->view.lastEventId = log->lastId();
    }
    co_return reader->view;
}

Step<QList<TaskRecord>> ViewReader::tasks(Connection &connection, QString executionId)
{
    if (connection.isFollowed(executionId))
        co_return connection.followed.tasks;
    const Execution execution = co_await readExecution(connection.client, executionId);
    const auto reader = co_await readerOf(connection, execution.deploymentId, Detail::Everything);
    co_await reader->readTasksOf(execution);
    co_return reader->view.tasks;
}

Step<QList<model::Attempt>> ViewReader::attempts(Connection &connection, QString executionId)
{
    if (connection.isFollowed(executionId))
        co_return connection.followed.attempts;
    const Execution execution = co_await readExecution(connection.client, executionId);
    const auto reader = co_await readerOf(connection, execution.deploymentId, Detail::Instances);
    co_await reader->readTasksOf(execution);
    co_return reader->m_tasks->attempts();
}

void ViewReader::setRevision()
{
    const int number = 1 + int(std::ranges::count_if(std::as_const(m_executions), makesRevision));
    view.deployment.revision = number;
    if (!view.instances.isEmpty() && view.instances.constFirst().revision != number) {
        for (model::Instance &instance : view.instances)
            instance.revision = number;
    }
    if (const model::RevisionPtr known = view.revisions.value(number);
        known && known->blueprint == view.blueprint)
        return;
    view.revisions.clear();
    if (view.blueprint)
        view.revisions.insert(number, std::make_shared<const model::Revision>(
                                          model::Revision{number, view.blueprint, view.inputs, view.inputs}));
}

Step<> ViewReader::readRecord()
{
    const QString fields = QLatin1String(deploymentFields) + ",inputs,updated_at";
    const Value item = co_await readDeployment(m_connection.client, m_id, fields);
    const model::Deployment record = toDeployment(item);
    if (!view.deployment.key.isEmpty() && view.deployment.key != record.key) {
        m_connection.forget(m_id);
        m_executions.clear();
    }
    view.deployment = record;
    view.inputs = record.inputs;
    // The inputs are null until the deployment has been created.
    m_edition = record.key + record.blueprintPath + item["inputs"].toPythonString();
    setRevision();
    co_return {};
}

Step<QList<Execution>> ViewReader::readRuns()
{
    Request request("GET", "executions");
    request.with("deployment_id", m_id).only(QLatin1String(executionFields));
    const auto isGoing = [](const Value &item) { return isRun(item) && toExecution(item).isActive(); };
    const qsizetype older = m_executions.size() - recentRuns;
    bool isRead = false;
    // While one of the newest runs, the long history before it stays as it is.
    if (older > 0
        && std::ranges::find_if(std::as_const(m_executions), isGoing) >= m_executions.cbegin() + older
        && std::ranges::any_of(m_executions, isGoing)) {
        const Value page = co_await m_connection.client.send(
            Request(request).with("_sort", "-created_at").page(0, recentRuns));
        const ValueList &newest = page["items"].list();
        isRead = totalOf(page) == m_executions.size() && newest.size() == recentRuns;
        if (isRead)
            std::ranges::copy(newest, m_executions.rbegin());
    }
    if (!isRead)
        m_executions = co_await m_connection.client.readAll(request.with("_sort", "created_at"));
    QList<Execution> runs;
    for (const Value &item : std::as_const(m_executions)) {
        if (!isRun(item))
            continue;
        runs.append(toExecution(item));
        if (m_connection.wasKilled(runs.last()))
            runs.last().error = Tr::tr("The %1 workflow was killed.").arg(runs.last().workflow);
    }
    markOvertaken(runs);
    setRevision();
    co_return runs;
}

Step<> ViewReader::addLeftovers(QList<Execution> &runs)
{
    if (runs.isEmpty())
        co_return {};
    const QStringList leftovers = co_await leftoversOf(m_connection.client, runs.last());
    runs.last().leftovers = leftovers;
    co_return {};
}

Step<> ViewReader::readAvailability(QList<Execution> runs)
{
    // It costs the manager a look at every instance, and nothing can be started during a run.
    if (m_detail != Detail::Everything || std::ranges::any_of(runs, &Execution::isActive))
        co_return {};
    const Value record = co_await readDeployment(m_connection.client, m_id, "id,workflows");
    view.unavailableWorkflows.clear();
    for (const Value &workflow : record["workflows"].list()) {
        if (const QString reason = whyUnavailable(workflow); !reason.isEmpty())
            view.unavailableWorkflows.insert(workflow["name"].string(), reason);
    }
    co_return {};
}

Step<> ViewReader::readOutline()
{
    const ValueList nodes =
        co_await m_connection.client.readAll(Request("GET", "nodes")
                                                 .with("deployment_id", m_id)
                                                 .only("id,type,type_hierarchy,host_id,relationships"));
    Value record;
    if (m_detail == Detail::Everything)
        record = co_await readDeployment(m_connection.client, m_id, "id,workflows");
    m_outline = outlineOf(view.deployment.blueprintPath, nodes, record["workflows"].list());
    co_return {};
}

Step<> ViewReader::readBlueprint()
{
    if (m_detail != Detail::Everything)
        co_return {};
    const auto compiled =
        co_await attempt(compileBlueprint(m_connection, view.deployment.blueprintPath, view.inputs));
    if (!compiled && compiled.error().retry.mayHelp())
        co_return compiled.failure();
    m_compiled = compiled ? *compiled : nullptr;
    m_whyNoText =
        Tr::tr("The blueprint's text is not shown, only its nodes. %1")
            .arg(compiled ? Tr::tr("The deployment has nodes or relationships that the blueprint lacks.")
                          : compiled.error().message);
    co_return {};
}

/// An update or a workflow can give a deployment nodes that its blueprint's text lacks, for a while or for
/// good.
Step<QList<model::Instance>> ViewReader::place(ValueList items)
{
    if (const auto instances = m_compiled ? toInstances(items, *m_compiled) : std::nullopt) {
        m_blueprint = m_compiled;
        co_return *instances;
    }
    // Nodes come and go only in an execution.
    const QString edition = m_edition + QString::number(m_executions.size())
                            + QString::number(std::ranges::count_if(
                                m_executions, [](const Value &item) { return item["ended_at"].isNull(); }));
    std::optional<QList<model::Instance>> instances;
    if (m_outlineEdition == edition)
        instances = toInstances(items, *m_outline);
    if (!instances) {
        co_await readOutline();
        m_outlineEdition = edition;
        instances = toInstances(items, *m_outline);
    }
    if (!instances)
        co_return fault(Tr::tr("The deployment is being changed. Try again."), Retry::WhenFree);
    m_blueprint = m_outline;
    co_return *instances;
}

Step<> ViewReader::readInstances()
{
    if (m_detail == Detail::Progress)
        co_return {};
    if (const QString edition = m_edition; m_blueprintEdition != edition) {
        co_await readBlueprint();
        m_blueprintEdition = edition;
    }
    const ValueList items = co_await m_connection.client.readAll(Request("GET", "node-instances")
                                                                     .with("deployment_id", m_id)
                                                                     .with("_sort", "id")
                                                                     .only(QLatin1String(instanceFields)));
    const QList<model::Instance> instances = co_await place(items);

    QHash<QString, Value> before = std::exchange(m_items, {});
    for (const Value &item : items) {
        const QString &id = item["id"].string();
        if (before.take(id) != item || view.blueprint != m_blueprint)
            changed.insert(id);
        m_items.insert(id, item);
    }
    changed.unite(QSet<QString>(before.keyBegin(), before.keyEnd()));
    if (view.blueprint != m_blueprint)
        view.tasks.clear();
    view.blueprint = m_blueprint;
    view.instances = instances;
    setRevision();
    co_await readValues();
    co_return {};
}

Step<> ViewReader::readValues()
{
    QStringList problems;
    if (m_detail == Detail::Everything && m_blueprint != m_compiled)
        problems.append(m_whyNoText);
    for (ValueMap *values : {&view.outputs, &view.capabilities}) {
        const QString part = QLatin1String(values == &view.outputs ? "outputs" : "capabilities");
        const auto answer =
            co_await attempt(m_connection.client.send(Request("GET", "deployments", m_id, part)));
        // A function that cannot be evaluated may well be an internal error, and must not hide all else.
        if (!answer && answer.error().status == 0)
            co_return answer.failure();
        if (answer)
            *values = (*answer)[part].map();
        else
            problems.append(answer.error().message);
    }
    view.problems = problems;
    co_return {};
}

Step<> ViewReader::readTasks(QList<Execution> runs)
{
    if (m_detail != Detail::Everything || runs.isEmpty())
        co_return {};
    const auto active = std::ranges::find_if(runs, &Execution::isActive);
    const Execution current = active == runs.end() ? runs.last() : *active;
    const Result<void, Fault> read = co_await attempt(readTasksOf(current));
    if (read)
        m_connection.followed = {current, view.tasks, m_tasks->attempts()};
    // Not every role may see task graphs.
    if (!read && read.error().status != 0 && !read.error().retry.mayHelp())
        co_return {};
    co_return read;
}

Step<> ViewReader::readTasksOf(Execution execution)
{
    if (!m_tasks || m_tasks->executionId() != execution.id)
        m_tasks = std::make_unique<TaskReader>(m_connection, execution.id);
    const workflow::Topology topology(view, view.instances);
    const QList<TaskRecord> tasks = co_await m_tasks->read(execution, topology);
    const auto standing = [](const TaskRecord &task) {
        return std::tie(task.instanceId, task.operation, task.status, task.retryNumber, task.startedAt,
                        task.endedAt);
    };
    for (qsizetype id = 0; id < std::max(tasks.size(), view.tasks.size()); ++id) {
        const TaskRecord before = view.tasks.value(id);
        const TaskRecord now = tasks.value(id);
        if (standing(before) != standing(now))
            changed << before.instanceId << before.actorId() << now.instanceId << now.actorId();
    }
    changed.remove(QString());
    view.tasks = tasks;
    co_return {};
}

} // namespace cyano::manager
