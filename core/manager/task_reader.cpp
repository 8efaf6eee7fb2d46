#include "core/manager/task_reader.h"

namespace cyano::manager {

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

Step<QList<store::TaskRecord>> TaskReader::read(store::Execution execution, workflow::Topology topology)
{
    ValueList graphs = co_await m_connection.client.readAll(
        Request("GET", "tasks_graphs").with("execution_id", m_executionId).only("id,name,created_at"));
    std::ranges::stable_sort(graphs, {}, [](const Value &graph) { return graph["created_at"].string(); });
    for (const Value &graph : std::as_const(graphs))
        co_await readGraph(graph["id"].string(), graph["name"].string());
    co_await m_events.catchUp();
    const store::EventQuery everything{.limit = std::numeric_limits<int>::max()};
    QList<store::Event> events = co_await m_events.find(everything);
    std::ranges::stable_sort(events, {}, &store::Event::time);

    QList<store::TaskRecord> tasks = toTasks(m_entries, topology, execution);
    m_attempts = timeTasks(tasks, events);
    auto &ids = m_connection.taskIds[m_executionId];
    for (const store::TaskRecord &task : std::as_const(tasks)) {
        if (task.isOperation())
            ids.insert({task.actorId(), task.operation}, task.id);
    }
    co_return tasks;
}

} // namespace cyano::manager
