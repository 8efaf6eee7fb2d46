#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/hosts/rest/lists.h"
#include "core/hosts/rest/route_table.h"
#include "core/system/secrets/private_keys.h"

namespace cyano::rest {

namespace {

using model::Instance;

/// Unlike Value's own comparison, it tells 1 from 1.0.
bool holdSame(const Value &one, const Value &other, const QString &name)
{
    return one.contains(name) == other.contains(name)
           && (one[name].isSharedWith(other[name]) || toJson(one[name]) == toJson(other[name]));
}

Result<Reading> readInstance(engine::Evaluator &evaluator, const Instance &instance, bool evaluates)
{
    const Result<Value> stored = evaluator.unseal(instance.runtimeProperties);
    if (!stored)
        return stored.failure();
    Reading reading{instance.state, *stored, *stored};
    for (const QString &name : evaluates ? instance.evaluatedProperties : QSet<QString>()) {
        const Result<Value> value = evaluator.evaluate((*stored)[name], {instance.id});
        if (!value)
            return value.failure();
        if (stored->contains(name))
            reading.given = reading.given.with(name, *value);
    }
    return reading;
}

qint64 versionOf(QList<Reading> &earlier, const Reading &reading)
{
    if (earlier.isEmpty() || earlier.last().state != reading.state || earlier.last().stored != reading.stored
        || earlier.last().given != reading.given)
        earlier.append(reading);
    return earlier.size();
}

Result<Value> describeInstance(Context &context, const engine::Deployed &deployment, const Instance &instance,
                               bool evaluates)
{
    const workflow::Topology &topology = deployment.topology;
    engine::Evaluator evaluator = context.evaluatorOf(deployment);
    // A function may name a secret, and a host's ctx gives it the call and not the value.
    Result<Reading> reading = readInstance(evaluator, instance, evaluates && !context.isHost());
    if (!reading)
        return reading.failure();
    reading->writeCount = context.journal.writeCount();
    const bool isOwn = &deployment == &context.deployment();
    ValueList relationships;
    for (const dsl::InstanceLink &link : instance.links) {
        const dsl::Relationship &relationship = topology.relationshipOf(instance, link);
        relationships.append(ValueMap{{"type", context.spelled(relationship.type)},
                                      {"target_id", link.targetId},
                                      {"target_name", relationship.target}});
    }
    ValueList groups;
    for (const dsl::GroupMembership &membership : instance.scalingGroups)
        groups.append(ValueMap{{"name", membership.group}, {"id", membership.id}});
    const Value findings = instance.systemProperties;
    const Value &drift = findings["configuration_drift"];
    Value system = context.isHost() ? ValueMap() : instance.systemProperties;
    // An operation's `ctx.instance.drift` fails without this entry.
    if (context.task)
        system = system.with("configuration_drift", drift.map());
    return Value(ValueMap{{"id", instance.id},
                          {"node_id", instance.node},
                          {"deployment_id", deployment.record.id},
                          {"tenant_name", tenantName},
                          {"state", model::stateName(instance.state)},
                          {"host_id", nullIfEmpty(instance.hostId)},
                          {"index", instance.index},
                          {"runtime_properties", reading->given},
                          {"system_properties", system},
                          {"has_configuration_drift", drift["ok"].toBool() && drift["result"].isTruthy()},
                          {"is_status_check_ok", findings["status"]["ok"].toBool()},
                          {"relationships", relationships},
                          {"scaling_groups", groups},
                          {"version", isOwn ? versionOf(context.readings[instance.id], *reading) : 1}});
}

Result<Value> describeInstances(Context &context, const Request &request, const engine::Deployed &deployment)
{
    const QSet<QString> reached = context.isHost() ? context.instancesInReach() : QSet<QString>();
    const QStringList ids = request.parameters("id");
    const QStringList nodes = request.parameters("node_id");
    const bool evaluates = request.flag("_evaluate_functions");
    ValueList described;
    for (const Instance &instance : deployment.topology.instances()) {
        if ((context.isHost() && !reached.contains(instance.id))
            || (!ids.isEmpty() && !ids.contains(instance.id))
            || (!nodes.isEmpty() && !nodes.contains(instance.node)))
            continue;
        const Result<Value> fields = describeInstance(context, deployment, instance, evaluates);
        if (!fields)
            return fields;
        described.append(*fields);
    }
    return Value(described);
}

Reply listInstances(Context &context, Request request)
{
    const auto deployments = co_await context.deploymentsFor(request, "deployment_id");
    ValueList instances;
    for (const auto &deployment : deployments) {
        const auto describe = [&] { return describeInstances(context, request, *deployment); };
        const Value described = co_await context.withSecrets(describe);
        instances += described.list();
    }
    co_return list(request, instances);
}

Result<std::shared_ptr<const engine::Deployed>, Refusal> deploymentHolding(const Context &context,
                                                                           const QString &id)
{
    if (context.isHost() && !context.instancesInReach().contains(id)) {
        return Failure<Refusal>{
            Tr::tr("A script on a host can reach only its own instance and those that its relationships lead "
                   "to, and '%1' is not one of them.")
                .arg(id)};
    }
    if (context.deployment().topology.find(id))
        return context.deploymentNamed(context.deployment().record.id);
    const auto all = context.deploymentsFor({}, {});
    if (!all)
        return all.failure();
    for (const auto &deployment : *all) {
        if (deployment->topology.find(id))
            return deployment;
    }
    return notFound(Tr::tr("The node instance '%1' was not found.").arg(id));
}

Reply getInstance(Context &context, Request request)
{
    const QString id = request.arguments.first();
    const auto deployment = co_await deploymentHolding(context, id);
    const auto describe = [&]() -> Result<Value> {
        const Instance *instance = deployment->topology.find(id);
        if (!instance)
            return fail(Tr::tr("The node instance '%1' was not found.").arg(id));
        return describeInstance(context, *deployment, *instance, request.flag("_evaluate_functions"));
    };
    const Value fields = co_await context.withSecrets(describe);
    co_return item(request, fields);
}

/// What the caller has changed things from: the reading of the version that it names, or else its last.
Reading baseOf(const QList<Reading> &readings, const Request &request, const Reading &now)
{
    const qint64 version = request.body["version"].toInteger();
    if (version >= 1 && version <= readings.size() && !request.flag("force"))
        return readings[version - 1];
    if (!readings.isEmpty())
        return readings.last();
    // Having read nothing, it may replace what is there only by force.
    return request.flag("force") ? now : Reading{now.state};
}

PropertyChanges changesFrom(const Value &given, const Value &wanted)
{
    PropertyChanges changes;
    for (const Entry &property : given.map()) {
        if (!wanted.contains(property.name))
            changes.append({property.name, std::nullopt});
    }
    for (const Entry &property : wanted.map()) {
        if (!holdSame(given, wanted, property.name))
            changes.append({property.name, property.value});
    }
    return changes;
}

Result<> concealKeys(const Context &context, const QString &id, const PropertyChanges &changes)
{
    for (const auto &[name, value] : changes) {
        for (const QString &key : secrets::privateKeysIn(value.value_or(Value()))) {
            if (const Result<> kept = context.journal.vault().adopt(id + ".private_key", key); !kept)
                return kept;
        }
    }
    return {};
}

/// A script's `ctx` stores at once, and that is no conflict with what the same script then sends here.
bool wasChangedByAnother(const Context &context, const QString &id, const QString &name, const Reading &base,
                         const Reading &now)
{
    if (holdSame(base.stored, now.stored, name))
        return false;
    return !context.task || !base.writeCount
           || context.journal.writtenByOthers(id, context.task->id, *base.writeCount).contains(name);
}

/// All or nothing, since `update(on_conflict)` makes all of its changes again after a conflict.
Result<void, Refusal> writeProperties(Context &context, const Request &request, const Reading &base,
                                      const Reading &now)
{
    const QString id = request.arguments.first();
    const PropertyChanges changes = changesFrom(base.given, request.body["runtime_properties"]);
    if (const Result<> concealed = concealKeys(context, id, changes); !concealed)
        return Failure<Refusal>{concealed.error()};
    // What its inputs read cannot be read again, so that counts against the first write only.
    const bool isFirst = !context.refusedWrites.contains(id);
    QStringList stale;
    PropertyChanges rest;
    for (const auto &change : changes) {
        if (wasChangedByAnother(context, id, change.first, base, now)
            || (isFirst && context.call.properties().isStaleInput(id, change.first)))
            stale.append(change.first);
        else
            rest.append(change);
    }
    if (!stale.isEmpty() && !request.flag("force")) {
        context.refusedWrites.insert(id, {rest, context.journal.writeCount()});
        return conflict(Tr::tr("Node instance update conflict: these runtime properties of %1 have changed "
                               "since they were read: %2.")
                            .arg(id, stale.join(u", ")));
    }
    context.refusedWrites.remove(id);
    if (const Result<> written = context.call.properties().write(id, changes, context.author()); !written)
        return Failure<Refusal>{written.error()};
    return {};
}

/// Empty unless the request changes it.
Result<std::optional<model::State>, Refusal> newStateIn(const Context &context, const Request &request,
                                                        const Reading &base)
{
    const Value &name = request.body["state"];
    if (name.isNull() || name.string() == model::stateName(base.state))
        return std::optional<model::State>();
    if (context.isHost())
        return Failure<Refusal>{Tr::tr("A script on a host cannot change an instance's state.")};
    const model::State state = model::stateNamed(name.string());
    if (model::stateName(state) != name.string())
        return Failure<Refusal>{Tr::tr("'%1' is not a state of a node instance.").arg(name.toPythonString())};
    return std::optional(state);
}

Reply patchInstance(Context &context, Request request)
{
    const QString id = request.arguments.first();
    const auto deployment = co_await deploymentHolding(context, id);
    if (deployment.get() != &context.deployment()) {
        co_return fail(Tr::tr("'%1' belongs to the deployment '%2', which only its own workflows can change.")
                           .arg(id, deployment->record.id));
    }
    const Value &wanted = request.body["runtime_properties"];
    if (!request.body.isMap() || (!wanted.isNull() && !wanted.isMap()))
        co_return fail(Tr::tr("Runtime properties must be a dictionary."));
    if (!request.body["relationships"].isNull())
        co_return fail(Tr::tr("%1 cannot change '%2'.").arg(request.name(), QString("relationships")));
    const Value &system = request.body["system_properties"];
    if (!system.isNull() && (!system.isMap() || context.task))
        co_return fail(Tr::tr("%1 cannot change '%2'.").arg(request.name(), QString("system_properties")));
    const Reading now =
        co_await readInstance(context.call.evaluator(), *deployment->topology.find(id), false);
    const Reading base = baseOf(context.readings.value(id), request, now);
    const std::optional<model::State> state = co_await newStateIn(context, request, base);
    if (wanted.isMap())
        co_await writeProperties(context, request, base, now);
    if (state)
        context.journal.enterState(context.call.authorId(), id, *state);
    if (system.isMap())
        context.journal.setSystemProperties(id, system.map());
    context.call.wake();
    const Value fields =
        co_await describeInstance(context, *deployment, *deployment->topology.find(id), false);
    co_return json(fields);
}

} // namespace

RouteTable instanceRoutes()
{
    return {{"GET node-instances", listInstances, Route::HostsToo},
            {"GET node-instances/*", getInstance, Route::HostsToo},
            {"PATCH node-instances/*", patchInstance, Route::HostsToo}};
}

} // namespace cyano::rest
