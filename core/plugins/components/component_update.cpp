// How an update of the parent reaches a Component's child.

#include "core/plugins/components/functions.h"

#include "core/base/tr.h"
#include "core/deployment/workflow/update.h"

namespace cyano::plugins::components {

namespace {

Value driftOf(const QString &reason, const QStringList &destroyed = {})
{
    return ValueMap{{"reason", reason}, {"destroys", Value::fromStrings(destroyed)}};
}

QStringList destroyedIn(const Value &drift)
{
    QStringList names;
    for (const Value &name : drift["destroys"].list())
        names.append(name.string());
    return names;
}

Result<engine::ChildOrder> updateOrderOf(const Operation &operation, const model::Instance &instance,
                                         bool looksAhead)
{
    Result<engine::ChildOrder> order = childOrderOf(operation, instance, looksAhead);
    if (!order)
        return order;
    if (operation.isInUpdate())
        order->flags = workflow::UpdateParameters::fromValue(operation.call.execution().parameters).flags;
    if (looksAhead)
        order->expected = engine::expectedFrom(operation.call.deployment(), operation.call.evaluator(),
                                               engine::Makers::All);
    return order;
}

/// Empty if the instance has no child that an update would keep.
Step<std::optional<model::UpdatePreview>> compareChildOf(Operation &operation, model::Deployment own,
                                                         model::Instance instance)
{
    std::optional<model::UpdatePreview> preview;
    const QString id = own.childOf(instance.id);
    if (id.isEmpty() || instance.state > model::State::Started)
        co_return preview;
    const engine::ChildOrder order = co_await updateOrderOf(operation, instance, true);
    const engine::RunOrder turn = operation.orderFor(id);
    if (!order.settings.isAdopted && order.settings.allowsId(id))
        preview = co_await operation.children.compare(order, turn);
    co_return preview;
}

/// Whether the settings may take something from the capabilities of that node's child.
bool mayRead(const dsl::Node &reader, const dsl::Node &read)
{
    bool reads = false;
    dsl::forEachFunctionCall(engine::childConfigOf(reader), [&](const dsl::FunctionCall &call) {
        reads = reads || call.function == dsl::Function::GetCapability
                || (engine::readsAttribute(call) && call.arguments.list().value(0).string() == read.name);
    });
    return reads;
}

/// A Component that this one reads, directly or through others, and whose child changes; or empty.
Step<QString> changingProvider(Operation &operation, model::Deployment own)
{
    const workflow::Topology topology = operation.call.deployment().topology;
    QStringList reached(operation.instanceId());
    for (qsizetype next = 0; next < reached.size(); ++next) {
        const model::Instance reader = *topology.find(reached[next]);
        for (const dsl::InstanceLink &link : reader.links) {
            const model::Instance target = *topology.find(link.targetId);
            const dsl::Node &node = topology.nodeOf(target);
            if (reached.contains(target.id) || !engine::makesChild(node)
                || !mayRead(topology.nodeOf(reader), node))
                continue;
            reached.append(target.id);
            const std::optional<model::UpdatePreview> preview =
                co_await compareChildOf(operation, own, target);
            if (preview && !(preview->changes.isEmpty() && preview->difference.isEmpty()))
                co_return target.id;
        }
    }
    co_return QString();
}

/// The pre-flight cannot tell an id that comes from an attribute. A sibling's may be given up by the update.
Step<> checkIdIsFree(Operation &operation, QString id)
{
    const std::optional<model::Deployment> other = co_await operation.executions.find(id);
    if (!other || other->parentId == operation.call.deployment().record.id)
        co_return {};
    co_return fail(
        Tr::tr("The deployment '%1' already exists, and is not this Component's. Give the Component "
               "another deployment id, or none, or set auto_inc_suffix.")
            .arg(id));
}

} // namespace

engine::Work checkChildDrift(Operation &operation)
{
    const model::Deployment own = co_await operation.ownRecord();
    const QString id = own.deploymentUsedBy(operation.instanceId());
    const bool isUnfinished = operation.instance().state < model::State::Started;
    if (id.isEmpty() && isUnfinished)
        co_return Value();
    const engine::ChildOrder order = co_await childOrderOf(operation, operation.instance(), true);
    if (id.isEmpty())
        co_return order.settings.isAdopted &&operation.isRehearsal()
            ? Value()
            : driftOf(Tr::tr("Its child deployment no longer exists."));
    const bool isAdopted = own.childOf(operation.instanceId()).isEmpty();
    if (isAdopted != order.settings.isAdopted || !order.settings.allowsId(id)) {
        if (operation.isInUpdate() && !order.settings.isAdopted && !order.settings.addsSuffix)
            co_await checkIdIsFree(operation, order.settings.id);
        co_return driftOf(Tr::tr("It now names another deployment than '%1'.").arg(id))
            .with("replaces", true);
    }

    const std::optional<model::UpdatePreview> preview =
        co_await compareChildOf(operation, own, operation.instance());
    if (preview && engine::changesAnything(*preview))
        co_return driftOf(Tr::tr("Its child '%1' changes.").arg(id), engine::destroyedBy(*preview));
    if (operation.isInUpdate() && !isAdopted) {
        const QString provider = co_await changingProvider(operation, own);
        if (!provider.isEmpty())
            co_return driftOf(Tr::tr("It reads %1, whose child changes.").arg(provider));
    }
    if (isUnfinished)
        co_return Value();
    const bool isStale = co_await operation.hasStaleCapabilities(id);
    co_return isStale ? driftOf(Tr::tr("The capabilities of '%1' have changed.").arg(id)) : Value();
}

Value driftFoundIn(const Operation &operation)
{
    return Value(operation.instance().systemProperties)["configuration_drift"]["result"];
}

Step<> runChildUpdate(Operation &operation, QString id)
{
    engine::ChildOrder order = co_await updateOrderOf(operation, operation.instance(), false);
    if (order.settings.isAdopted)
        co_return {};
    const Value parameters = operation.call.execution().parameters;
    if (operation.isInUpdate()
        && !workflow::UpdateParameters::fromValue(parameters).approvedChanges.isEmpty())
        order.mayDestroy = destroyedIn(driftFoundIn(operation));
    const engine::RunOrder turn = operation.orderFor(id);
    const engine::StartedRun started = co_await operation.children.update(order, turn);
    if (!started.executionId.isEmpty())
        co_await operation.finish(id, started, relaysChildLog(operation));
    co_return {};
}

engine::Work updateChild(Operation &operation)
{
    const QString id = co_await ensureChild(operation);
    if (id.isEmpty())
        co_return Value();
    co_await runChildUpdate(operation, id);
    // It may have been made again just now, or have been uninstalled by force.
    const engine::Deployed child = co_await operation.executions.load(id);
    const engine::RunOrder install = operation.orderFor(id, "install");
    const Value parameters = operation.call.execution().parameters;
    const bool skipsInstall =
        operation.isInUpdate() && workflow::UpdateParameters::fromValue(parameters).flags.skipInstall;
    if (!engine::isInstalled(child) && !skipsInstall)
        co_await operation.run(install, relaysChildLog(operation));
    co_await operation.copyCapabilities(id);
    co_return Value();
}

workflow::UpdateAdvice adviseOnComponent(const workflow::InstanceUpdate &update)
{
    using Way = workflow::UpdateAdvice::Way;
    if (update.drift && update.drift->isTruthy()) {
        const Value &drift = *update.drift;
        return {.way = drift["replaces"].toBool() ? Way::Replace : Way::InPlace,
                .reason = drift["reason"].string(),
                .destroyed = destroyedIn(drift)};
    }
    if (const workflow::TargetChange *target = update.renewedTargetIn(engine::childConfigOf(update.after)))
        return {.way = Way::InPlace, .reason = target->describe()};
    return {update.values.isEmpty() ? Way::Nothing : Way::InPlace};
}

} // namespace cyano::plugins::components
