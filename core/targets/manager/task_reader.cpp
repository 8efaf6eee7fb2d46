#include "core/targets/manager/task_reader.h"

namespace cyano::manager {

namespace {

/// Those under which Cloudify 6.3's workflows store their graphs. A custom one often uses its own name.
QStringList graphNames(const model::Execution &execution)
{
    const QString operation = QStringLiteral("execute_operation_");
    const QString lifecycle = operation + "cloudify.interfaces.lifecycle.";
    const QHash<QString, QStringList> names = {
        {"install", {"install"}},
        {"uninstall", {"uninstall"}},
        {"heal", {"reinstall-uninstall", "reinstall-install"}},
        {"start", {lifecycle + "start"}},
        {"stop", {lifecycle + "stop"}},
        {"restart", {lifecycle + "stop", lifecycle + "start"}},
        {"execute_operation", {operation + Value(execution.parameters)["operation"].string()}},
        {"install_new_agents", {"install_agents"}},
        {"rollback", {"rollback", "uninstall-auninstall"}}};
    return names.value(execution.workflow, {execution.workflow, "install", "uninstall"});
}

Step<ValueList> graphsOf(Client &client, model::Execution execution)
{
    const Request request =
        Request("GET", "tasks_graphs").with("execution_id", execution.id).only("id,name,created_at");
    if (client.isAtLeast(6, 4))
        co_return co_await client.readAll(request);
    ValueList graphs;
    const QStringList names = graphNames(execution);
    for (const QString &name : names)
        graphs += co_await client.readAll(Request(request).with("name", name));
    co_return graphs;
}

} // namespace

TaskReader::TaskReader(Connection &connection, const QString &executionId)
    : m_connection(connection),
      m_executionId(executionId),
      m_events(connection.client, Request("GET", "events")
                                      .with("execution_id", executionId)
                                      .with("type", "cloudify_event")
                                      .withEach("event_type", {"sending_task", "task_succeeded",
                                                               "task_failed", "task_rescheduled"}))
{
}

Step<> TaskReader::readGraph(QString graphId, QString name)
{
    const Request operations = Request("GET", "operations").with("graph_id", graphId);
    if (m_graphs.contains(graphId)) {
        const ValueList states = co_await m_connection.client.readAll(Request(operations).only("id,state"));
        bool areKnown = true;
        for (const Value &item : states) {
            if (const qsizetype position = m_positions.value(item["id"].string(), -1); position >= 0)
                m_entries[position].state = item["state"].string();
            else
                areKnown = false;
        }
        if (areKnown)
            co_return {};
    }
    ValueList items = co_await m_connection.client.readAll(
        Request(operations).only("id,state,type,dependencies,parameters"));
    std::ranges::sort(items, {}, [](const Value &item) { return item["id"].string(); });
    for (const Value &item : std::as_const(items)) {
        const GraphEntry entry = GraphEntry::from(item, name);
        if (!m_positions.contains(entry.id)) {
            m_positions.insert(entry.id, m_entries.size());
            m_entries.emplace_back();
        }
        m_entries[m_positions.value(entry.id)] = entry;
    }
    m_graphs.insert(graphId);
    co_return {};
}

Step<QList<model::TaskRecord>> TaskReader::read(model::Execution execution, workflow::Topology topology)
{
    ValueList graphs = co_await graphsOf(m_connection.client, execution);
    std::ranges::stable_sort(graphs, {}, [](const Value &graph) { return graph["created_at"].string(); });
    for (const Value &graph : std::as_const(graphs))
        co_await readGraph(graph["id"].string(), graph["name"].string());
    co_await m_events.catchUp();
    const model::EventQuery everything{.limit = std::numeric_limits<int>::max()};
    QList<model::Event> events = co_await m_events.find(everything);
    std::ranges::stable_sort(events, {}, &model::Event::time);

    QList<model::TaskRecord> tasks = toTasks(m_entries, topology, execution);
    m_attempts = timeTasks(tasks, events);
    auto &ids = m_connection.taskIds[m_executionId];
    for (const model::TaskRecord &task : std::as_const(tasks)) {
        if (task.isOperation())
            ids.insert({task.actorId(), task.operation}, task.id);
    }
    co_return tasks;
}

} // namespace cyano::manager
