#include "core/plugins/python/stored_graphs.h"

#include "core/base/tr.h"
#include "core/deployment/engine/runner.h"
#include "core/hosts/rest/lists.h"
#include "core/system/secrets/private_keys.h"

#include <QUuid>

namespace cyano::python {

using rest::Reply;
using rest::Request;

namespace {

// These begin the names of records, and an id follows.
const QString graphRecord = QStringLiteral("graph/");
const QString operationRecord = QStringLiteral("operation/");
const QString stateRecord = QStringLiteral("state/");

const QString deletedState = QStringLiteral("deleted");

} // namespace

StoredGraphs::StoredGraphs(engine::WorkflowCall &call, const WorkflowTasks &tasks, const Value &records)
    : m_call(call)
{
    for (const Entry &record : records.map()) {
        const QString id = record.name.section(u'/', 1);
        if (record.name.startsWith(graphRecord)) {
            m_graphs.append(record.value["graph"]);
            for (const Value &operation : record.value["operations"].list())
                take(id, operation);
        } else if (record.name.startsWith(operationRecord)) {
            take(record.value["graph_id"].string(), record.value);
        } else if (record.name.startsWith(stateRecord) && record.value.string() == deletedState) {
            m_operations.remove(id);
        } else if (const Entry *operation =
                       record.name.startsWith(stateRecord) ? m_operations.find(id) : nullptr) {
            m_operations.insert({id, operation->value.with("state", record.value)});
        }
    }
    resetForResume(tasks);
}

void StoredGraphs::take(const QString &graphId, const Value &operation)
{
    m_operations.insert({operation["id"].string(), operation.with("tasks_graph_id", graphId)});
}

/// Unlike on a manager, a failure that the workflow has ignored is not run again.
void StoredGraphs::resetForResume(const WorkflowTasks &tasks)
{
    QSet<QString> retried;
    for (const Entry &operation : std::as_const(m_operations))
        retried.insert(operation.value["parameters"]["retried_task"].string());
    for (const Entry &operation : ValueMap(m_operations)) {
        const QString &state = operation.value["state"].string();
        const model::TaskRecord *task = tasks.recordOf(operation.name);
        if (state == u"succeeded" || retried.contains(operation.name)
            || (state == u"failed" && task && task->status == model::TaskStatus::Ignored))
            continue;
        // Before it sends a `create` again, the library runs `delete`. One that was cut off only runs again.
        const bool wasSent = task && (task->isOver() || engine::wasCutOff(*task));
        m_operations.insert({operation.name, operation.value.with("state", wasSent ? "sent" : "pending")
                                                 .with("parameters", operation.value["parameters"].with(
                                                                         "current_retries", 0))});
    }
}

void StoredGraphs::addTo(rest::Routes &routes)
{
    routes.add("GET tasks_graphs", std::bind_front(&StoredGraphs::listGraphs, this));
    routes.add("POST tasks_graphs/tasks_graphs", std::bind_front(&StoredGraphs::postGraph, this));
    routes.add("GET operations", std::bind_front(&StoredGraphs::listOperations, this));
    routes.add("GET operations/*", std::bind_front(&StoredGraphs::getOperation, this));
    routes.add("PUT operations/*", std::bind_front(&StoredGraphs::putOperation, this));
    routes.add("PATCH operations/*", std::bind_front(&StoredGraphs::patchOperation, this));
    routes.add("DELETE operations/*", std::bind_front(&StoredGraphs::deleteOperation, this));
}

Result<Value, rest::Refusal> StoredGraphs::operationNamed(const QString &id) const
{
    const Entry *operation = m_operations.find(id);
    if (!operation)
        return rest::notFound(Tr::tr("The operation '%1' was not found.").arg(id));
    return operation->value;
}

Reply StoredGraphs::listGraphs(Request request)
{
    co_return rest::list(request, m_graphs);
}

Reply StoredGraphs::postGraph(Request request)
{
    const QString id = QUuid::createUuid().toString(QUuid::WithoutBraces);
    const Value graph =
        ValueMap{{"id", id}, {"name", request.body["name"]}, {"execution_id", m_call.execution().id}};
    const Value record = ValueMap{{"graph", graph}, {"operations", request.body["operations"]}};
    co_await concealWorkflowSecrets(m_call, record);
    co_await m_call.setRecord(graphRecord + id, record);
    m_graphs.append(graph);
    for (const Value &operation : request.body["operations"].list())
        take(id, operation);
    co_await onStored();
    co_return rest::json(graph, 201);
}

Reply StoredGraphs::listOperations(Request request)
{
    const bool skipsInternal = request.flag("skip_internal");
    ValueList operations;
    for (const Entry &operation : std::as_const(m_operations)) {
        const QString &type = operation.value["type"].string();
        if (rest::passes(request, "graph_id", operation.value["tasks_graph_id"].string())
            && rest::passes(request, "execution_id", m_call.execution().id)
            && (!skipsInternal || type == u"RemoteWorkflowTask" || type == u"SubgraphTask"))
            operations.append(operation.value);
    }
    for (const char *filter : {"graph_id", "execution_id", "skip_internal"})
        request.query.removeAllQueryItems(QLatin1StringView(filter));
    co_return rest::list(request, operations);
}

Reply StoredGraphs::getOperation(Request request)
{
    const Value operation = co_await operationNamed(request.arguments.first());
    co_return rest::item(request, operation);
}

Reply StoredGraphs::putOperation(Request request)
{
    const QString id = request.arguments.first();
    const Value operation = request.body.with("id", id).with("state", "pending");
    co_await concealWorkflowSecrets(m_call, operation);
    co_await m_call.setRecord(operationRecord + id, operation);
    take(operation["graph_id"].string(), operation);
    co_return rest::json(operation, 201);
}

Reply StoredGraphs::patchOperation(Request request)
{
    const QString id = request.arguments.first();
    const Value operation = co_await operationNamed(id);
    const QString state = request.body["state"].string();
    if (state == u"succeeded")
        co_await carryOut(operation);
    // The runner tells of a node's operations itself, and they say why a subgraph has failed.
    if (state == u"failed" && operation["type"].string() == u"LocalWorkflowTask") {
        m_call.log(model::Level::Error,
                   Tr::tr("The task %1 failed: %2")
                       .arg(operation["name"].string(),
                            secrets::withoutPrivateKeys(request.body["exception"].string())));
    }
    // The runner's tasks tell a resume all the rest.
    if (state == u"succeeded" || state == u"failed" || state == u"rescheduled")
        co_await m_call.setRecord(stateRecord + id, state);
    m_operations.insert({id, operation.with("state", state)});
    co_return rest::json(ValueMap());
}

Result<> StoredGraphs::carryOut(const Value &operation)
{
    const Value &arguments = operation["parameters"]["task_kwargs"];
    const QString &instanceId = arguments["node_instance_id"].string();
    if (!m_call.deployment().topology.find(instanceId))
        return {};
    if (operation["type"].string() == u"SendNodeEventTask") {
        // The lifecycle module says this of every step that a node lacks.
        const QString text = arguments["event"].toPythonString();
        m_call.logAbout(instanceId,
                        text.endsWith(u": nothing to do") ? model::Level::Debug : model::Level::Info,
                        model::EventKind::Log, secrets::withoutPrivateKeys(text));
    } else if (operation["type"].string() == u"SetNodeInstanceStateTask") {
        const Result<model::State> state = instanceStateNamed(arguments["state"].toPythonString());
        if (!state)
            return state.failure();
        m_call.setState(instanceId, *state);
    }
    return {};
}

Reply StoredGraphs::deleteOperation(Request request)
{
    const QString id = request.arguments.first();
    const Value operation = co_await operationNamed(id);
    co_await m_call.setRecord(stateRecord + id, deletedState);
    m_operations.remove(id);
    co_return rest::json(operation);
}

} // namespace cyano::python
