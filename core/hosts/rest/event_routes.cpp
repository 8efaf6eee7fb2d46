#include "core/base/tr.h"
#include "core/hosts/rest/lists.h"
#include "core/hosts/rest/route_table.h"
#include "core/system/secrets/private_keys.h"

namespace cyano::rest {

namespace {

/// The most that one call goes through. The newest are kept.
constexpr int mostEvents = 100'000;

model::Level levelIn(const Value &entry)
{
    using enum model::Level;
    static const QHash<QString, model::Level> levels = {
        {"debug", Debug}, {"warn", Warning}, {"warning", Warning}, {"error", Error}, {"critical", Error}};
    return levels.value(entry["level"].string().toLower(), Info);
}

/// The runner tells of these itself.
bool isToldByRunner(const QString &type)
{
    return type.startsWith(u"task_") || type == u"sending_task"
           || QStringList{"workflow_started", "workflow_resumed", "workflow_succeeded", "workflow_failed",
                          "workflow_cancelled"}
                  .contains(type);
}

void logEntry(const Context &context, const Value &entry)
{
    const Value &text = entry["message"]["text"];
    if (text.isNull() || isToldByRunner(entry["event_type"].string()))
        return;
    const QString id = entry["context"]["node_id"].string();
    if (context.log)
        return context.log(levelIn(entry), text.toPythonString());
    context.call.logAbout(context.deployment().topology.find(id) ? id : QString(), levelIn(entry),
                          model::EventKind::Log, secrets::withoutPrivateKeys(text.toPythonString()));
}

Reply postEvents(Context &context, Request request)
{
    for (const Value &entry : request.body["events"].list() + request.body["logs"].list())
        logEntry(context, entry);
    co_return json({}, 201);
}

Value describeEvent(const model::Event &event, const engine::Deployed &deployment, const QString &workflow)
{
    const bool isLog = event.type == model::EventKind::Log;
    const model::Instance *instance = deployment.topology.find(event.instanceId);
    return ValueMap{{"_storage_id", event.id},
                    {"type", isLog ? "cloudify_log" : "cloudify_event"},
                    {"event_type", isLog ? Value() : Value(event.type.name())},
                    {"level", isLog ? Value(model::levelName(event.level)) : Value()},
                    {"message", event.message},
                    {"timestamp", timeOf(event.time)},
                    {"reported_timestamp", timeOf(event.time)},
                    {"deployment_id", deployment.record.id},
                    {"blueprint_id", blueprintIdOf(deployment.record)},
                    {"execution_id", event.executionId},
                    {"workflow_id", workflow},
                    {"node_instance_id", nullIfEmpty(event.instanceId)},
                    {"node_name", instance ? Value(instance->node) : Value()},
                    {"operation", nullIfEmpty(event.operation)},
                    {"error_causes", Value()}};
}

/// Takes `_range=@timestamp,FROM,TO` out of the request.
Result<> takeTimes(Request &request, model::EventQuery &query)
{
    for (const QString &range : request.parameters("_range")) {
        const QStringList parts = range.split(u',');
        for (const auto &[text, time] :
             {std::pair(parts.value(1), &query.since), {parts.value(2), &query.until}}) {
            QDateTime parsed = QDateTime::fromString(text, Qt::ISODateWithMs);
            if (parsed.timeSpec() == Qt::LocalTime)
                parsed.setTimeSpec(Qt::UTC);
            if (!parts.first().endsWith(u"timestamp") || (!text.isEmpty() && !parsed.isValid()))
                return fail(Tr::tr("'%1' is not a range of times.").arg(range));
            *time = text.isEmpty() ? 0 : parsed.toMSecsSinceEpoch();
        }
    }
    request.query.removeAllQueryItems("_range");
    return {};
}

Reply listEvents(Context &context, Request request)
{
    store::Store &store = context.journal.store();
    model::EventQuery query{.limit = mostEvents, .newest = true};
    co_await takeTimes(request, query);
    query.text = request.parameter("message.text").remove(u'%');
    request.query.removeAllQueryItems("message.text");
    co_await context.journal.commitSoon(false);
    const auto deployments = co_await context.deploymentsFor(request, "deployment_id");
    ValueList described;
    for (const auto &deployment : deployments) {
        const QList<model::Execution> executions = co_await store.executions(deployment->record);
        for (const model::Execution &execution : executions) {
            if (!passes(request, "execution_id", execution.id))
                continue;
            query.deploymentId = deployment->record.id;
            query.executionId = execution.id;
            const QList<model::Event> events = co_await store.events(query);
            for (const model::Event &event : events)
                described.append(describeEvent(event, *deployment, execution.workflow));
        }
    }
    co_return list(request, described);
}

} // namespace

RouteTable eventRoutes()
{
    return {{"POST events", postEvents, Route::HostsToo}, {"GET events", listEvents}};
}

} // namespace cyano::rest
