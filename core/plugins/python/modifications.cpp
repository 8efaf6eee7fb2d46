#include "core/plugins/python/modifications.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/engine/report.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/hosts/rest/lists.h"

#include <QDateTime>
#include <QUuid>

namespace cyano::python {

using workflow::InstanceIds;
using workflow::Modification;

namespace {

const QString modificationRecord = QStringLiteral("modification/");

/// The changed instances and their neighbours. A neighbour has only its links to the changed ones.
ValueList withRelated(const ValueList &instances, const InstanceIds &changed, const char *modification)
{
    InstanceIds targets;
    for (const Value &instance : instances) {
        for (const Value &link :
             changed.contains(instance["id"].string()) ? instance["relationships"].list() : ValueList())
            targets.insert(link["target_id"].string());
    }
    ValueList found;
    for (const Value &instance : instances) {
        ValueList links = instance["relationships"].list();
        links.removeIf([&](const Value &link) { return !changed.contains(link["target_id"].string()); });
        if (changed.contains(instance["id"].string()))
            found.append(instance.with("modification", modification));
        else if (!links.isEmpty() || targets.contains(instance["id"].string()))
            found.append(instance.with("relationships", links));
    }
    return found;
}

Failure<rest::Refusal> refusedWith(const char *code, const QString &message)
{
    return {rest::Refusal(message, 400, QString::fromLatin1(code))};
}

} // namespace

Modifications::Modifications(engine::WorkflowCall &call, const WorkflowTasks &tasks, const Value &records,
                             rest::Routes &routes)
    : m_call(call), m_tasks(tasks), m_routes(routes)
{
    for (const Entry &record : records.map()) {
        if (record.name.startsWith(modificationRecord))
            m_records.insert({record.value["id"].string(), record.value});
    }
    routes.add("GET deployment-modifications", std::bind_front(&Modifications::list, this));
    routes.add("GET deployment-modifications/*", std::bind_front(&Modifications::get, this));
    routes.add("POST deployment-modifications", std::bind_front(&Modifications::start, this));
    routes.add("POST deployment-modifications/*/finish", std::bind_front(&Modifications::end, this));
    routes.add("POST deployment-modifications/*/rollback", std::bind_front(&Modifications::end, this));
}

Result<Value, rest::Refusal> Modifications::recordNamed(const QString &id) const
{
    const Entry *record = m_records.find(id);
    if (!record)
        return rest::notFound(Tr::tr("The modification '%1' was not found.").arg(id));
    return record->value;
}

Result<> Modifications::keep(const Value &record)
{
    const Result<> kept = m_call.setRecord(modificationRecord + record["id"].string(), record);
    if (kept)
        m_records.insert({record["id"].string(), record});
    return kept;
}

Async<Value, rest::Refusal> Modifications::describe(Value record)
{
    rest::Request request{.method = "GET", .path = QStringList("node-instances")};
    request.query.addQueryItem("deployment_id",
                               QString::fromLatin1(QUrl::toPercentEncoding(m_call.deployment().record.id)));
    request.query.addQueryItem("_get_all_results", "true");
    const rest::Response response = co_await m_routes.answer(request);
    const Value listed = co_await fromJson(response.body);
    if (response.status != 200)
        co_return fail(listed["message"].string());
    const Modification change = Modification::fromValue(record["change"]);
    ValueList instances = listed["items"].list();
    // As on a manager, a new one has no state. Given `uninitialized`, a rollback would not delete it.
    for (Value &instance : instances) {
        if (change.added.contains(instance["id"].string()))
            instance = instance.with("state", Value());
    }
    co_return record.with(
        "node_instances",
        ValueMap{{"before_modification", ValueList()},
                 {"added_and_related", withRelated(instances, change.added, "added")},
                 {"removed_and_related", withRelated(instances, change.removed, "removed")}});
}

rest::Reply Modifications::list(rest::Request request)
{
    ValueList described;
    for (const Entry &record : ValueMap(m_records)) {
        const Value fields = co_await describe(record.value);
        described.append(fields);
    }
    co_return rest::list(request, described);
}

rest::Reply Modifications::get(rest::Request request)
{
    const Value record = co_await recordNamed(request.arguments.first());
    const Value fields = co_await describe(record);
    co_return rest::item(request, fields);
}

rest::Reply Modifications::start(rest::Request request)
{
    const QString deploymentId = request.body["deployment_id"].string();
    if (deploymentId != m_call.deployment().record.id)
        co_return fail(Tr::tr("Only its own workflows can change the deployment '%1'.").arg(deploymentId));
    for (const Entry &record : std::as_const(m_records)) {
        if (record.value["status"].string() == u"started") {
            co_return refusedWith("existing_started_deployment_modification_error",
                                  Tr::tr("The modification '%1' has not ended yet.").arg(record.name));
        }
    }
    const auto begun =
        co_await Modification::begin(m_call.deployment().topology, request.body["nodes"].map());
    const Value record = ValueMap{{"id", QUuid::createUuid().toString(QUuid::WithoutBraces)},
                                  {"deployment_id", deploymentId},
                                  {"status", "started"},
                                  {"modified_nodes", request.body["nodes"]},
                                  {"context", request.body["context"].map()},
                                  {"created_at", rest::timeOf(QDateTime::currentMSecsSinceEpoch())},
                                  {"ended_at", Value()},
                                  {"change", begun.first.toValue()}};
    co_await keep(record);
    m_call.reshape(begun.second);
    const Value fields = co_await describe(record);
    co_return rest::json(fields, 201);
}

Result<> Modifications::checkMayForget(const InstanceIds &ids) const
{
    for (const model::Task &task : m_tasks.underWay()) {
        if (ids.contains(task.instanceId) || ids.contains(task.link.targetId))
            return fail(
                Tr::tr("The modification cannot end while %1 is under way.").arg(engine::describe(task)));
    }
    // A workflow may delete an instance and never set its state.
    const QString deleting = workflow::standardOperation("lifecycle.delete");
    const QString creating = workflow::standardOperation("lifecycle.create");
    QHash<QString, qint64> deletedAt;
    QHash<QString, qint64> createdAt;
    for (const model::TaskRecord &task : m_tasks.records()) {
        if (dsl::cloudifyName(task.operation) == deleting && task.isOver())
            deletedAt[task.instanceId] = std::max(deletedAt.value(task.instanceId), task.endedAt);
        else if (dsl::cloudifyName(task.operation) == creating)
            createdAt[task.instanceId] = std::max(createdAt.value(task.instanceId), task.startedAt);
    }
    const workflow::Topology &topology = m_call.deployment().topology;
    for (const model::Instance &instance : topology.instances()) {
        if (ids.contains(instance.id) && instance.isLive()
            && deletedAt.value(instance.id) <= createdAt.value(instance.id)
            && topology.operationOf({.instanceId = instance.id, .operation = deleting})) {
            return fail(
                Tr::tr("The workflow would forget %1, which is still %2, so the instances stay. Remove "
                       "them with the scale workflow.")
                    .arg(instance.id, model::stateName(instance.state)));
        }
    }
    return {};
}

rest::Reply Modifications::end(rest::Request request)
{
    const Value record = co_await recordNamed(request.arguments.first());
    if (record["status"].string() != u"started") {
        co_return refusedWith("deployment_modification_already_ended_error",
                              Tr::tr("The modification '%1' has already ended.").arg(record["id"].string()));
    }
    const bool finishes = request.path.last() == u"finish";
    const workflow::Topology &topology = m_call.deployment().topology;
    const Modification change = Modification::fromValue(record["change"]);
    const Result<workflow::Reshape> planned = finishes ? change.finish(topology) : change.rollBack(topology);
    const workflow::Reshape reshape = co_await planned;
    const InstanceIds leaving = workflow::onlyIn(topology, workflow::afterResizing(topology, reshape));
    co_await checkMayForget(leaving);
    const Value ended = record.with("status", finishes ? "finished" : "rolledback")
                            .with("ended_at", rest::timeOf(QDateTime::currentMSecsSinceEpoch()));
    co_await keep(ended);
    m_call.reshape(reshape);
    const Value fields = co_await describe(ended);
    co_return rest::json(fields);
}

} // namespace cyano::python
