// A Component's life: making its child, running workflows there, and removing it.

#include "core/plugins/components/functions.h"

#include "core/base/tr.h"
#include "core/deployment/engine/child_copies.h"
#include "core/plugins/cloud/leftovers.h"

namespace cyano::plugins::components {

namespace {

Step<QString> usedDeployment(Operation &operation)
{
    const model::Deployment own = co_await operation.ownRecord();
    const QString id = own.deploymentUsedBy(operation.instanceId());
    if (id.isEmpty())
        co_return fail(Tr::tr("The Component has no child. Heal it, or update the deployment, to make one."));
    co_return id;
}

/// Those of `executions_start_args`, for the workflow that the operation names.
Result<> applyStartArguments(const Operation &operation, engine::RunOrder &order)
{
    const Value config = engine::settingOf(operation.node(), operation.call.site().inputs, "resource_config");
    engine::PassedValues values = operation.values(operation.instanceId());
    Result<Value> arguments =
        values.withSecretsUnread(dsl::asFunctionCall(config) ? config : config["executions_start_args"]);
    if (!arguments)
        return arguments.failure();
    if (dsl::asFunctionCall(config))
        arguments = Value((*arguments)["executions_start_args"]);
    for (const Entry &parameter : (*arguments)["parameters"].map())
        order.parameters.insert(parameter);
    order.allowCustomParameters = (*arguments)["allow_custom_parameters"].toBool();
    order.force = order.force || (*arguments)["force"].toBool();
    return {};
}

} // namespace

Result<engine::ChildOrder> childOrderOf(const Operation &operation, const model::Instance &instance,
                                        bool looksAhead)
{
    const workflow::Topology &topology = operation.call.deployment().topology;
    engine::PassedValues values = operation.values(instance.id, looksAhead);
    const Result<engine::ChildSettings> settings =
        engine::readChildSettings(topology.nodeOf(instance), instance.id, values);
    if (!settings)
        return settings.failure();
    return engine::ChildOrder{.instanceId = instance.id,
                              .settings = *settings,
                              .revision = topology.revisions().value(instance.revision)};
}

bool lacksRehearsedChild(const Operation &operation)
{
    if (!operation.isRehearsal() || !engine::makesChild(operation.node()))
        return false;
    const Result<engine::ChildOrder> order = childOrderOf(operation, operation.instance(), true);
    return order && !order->settings.isAdopted
           && engine::mayRehearseWithout(order->settings.blueprint, operation.call.deployment())
           && !engine::findChildCopy(*order->revision, order->settings.blueprint);
}

engine::Work pretendChild(Operation &operation)
{
    operation.call.log(
        model::Level::Info,
        Tr::tr("Rehearsal: %1 would run now").arg(operation.call.site().operation.implementation));
    co_await operation.markRehearsed();
    co_return Value();
}

bool relaysChildLog(const Operation &operation)
{
    const Result<Value> logs = operation.call.evaluator().evaluate(
        engine::childConfigOf(operation.node())["deployment"]["logs"], {operation.instanceId()});
    return !logs || logs->toBool(true);
}

Step<QString> ensureChild(Operation &operation)
{
    const engine::ChildOrder order = co_await childOrderOf(operation, operation.instance());
    co_await makeGivenSecrets(operation);
    QString id = order.settings.id;
    if (order.settings.isAdopted) {
        const engine::RunOrder turn = operation.orderFor(id);
        const std::optional<model::Deployment> adopted = co_await operation.executions.find(id);
        if (!adopted && operation.isRehearsal())
            co_return QString();
        co_await operation.children.share(operation.instanceId(), turn);
    } else {
        id = co_await operation.children.create(order);
    }
    const Value deployment = ValueMap{{"id", id}};
    co_await operation.setProperty("deployment", deployment);
    co_return id;
}

engine::Work noteBlueprint(Operation &operation)
{
    // The revision has a copy of it, so there is nothing to upload.
    const engine::ChildOrder order = co_await childOrderOf(operation, operation.instance(), true);
    const dsl::ChildReference &reference = order.settings.blueprint;
    const Value blueprint = ValueMap{{"id", reference.id.isEmpty() ? operation.instanceId() : reference.id},
                                     {"blueprint_archive", reference.archive},
                                     {"application_file_name", reference.mainFile}};
    co_await operation.setProperty("blueprint", blueprint);
    co_return Value();
}

engine::Work createChild(Operation &operation)
{
    co_await ensureChild(operation);
    co_return Value();
}

engine::Work runInChild(Operation &operation)
{
    const engine::Call &call = operation.call;
    const QString given = call.inputs()["workflow_id"].string();
    const QString asked = given.isEmpty() ? QString("install") : given;
    const QString workflow =
        engine::childWorkflowFor(asked, call.task(), call.execution().workflow, operation.instance().state);
    const bool takesDown = asked == u"uninstall" || workflow == u"stop";
    const model::Deployment own = co_await operation.ownRecord();
    QString id = own.deploymentUsedBy(operation.instanceId());
    // What it has only adopted is not its to take down.
    if (takesDown && own.childOf(operation.instanceId()).isEmpty())
        co_return Value();
    if (id.isEmpty())
        id = co_await ensureChild(operation);
    if (id.isEmpty()) {
        co_await operation.markRehearsed();
        co_return Value();
    }

    // A child whose install did not finish would otherwise go on with the blueprint that failed.
    if (!takesDown && operation.isInUpdate() && driftFoundIn(operation).isTruthy()) {
        co_await makeGivenSecrets(operation);
        co_await runChildUpdate(operation, id);
    }
    engine::RunOrder order = operation.orderFor(id, workflow);
    if (workflow == asked)
        co_await applyStartArguments(operation, order);
    const engine::Deployed child = co_await operation.executions.load(id);
    if (workflow == asked || engine::hasLiveInstances(child))
        co_await operation.run(order, relaysChildLog(operation));
    if (!takesDown)
        co_await operation.copyCapabilities(id);
    co_return Value();
}

engine::Work deleteChild(Operation &operation)
{
    const model::Deployment own = co_await operation.ownRecord();
    const QString id = own.childOf(operation.instanceId());
    if (id.isEmpty()) {
        co_await operation.children.stopSharing(operation.instanceId());
    } else {
        // Not every way of removing an instance runs its `stop`, and a dead runner may have left a run there.
        const engine::Deployed child = co_await operation.executions.load(id);
        const QList<model::Execution> executions = co_await operation.executions.executionsOf(id);
        const engine::RunOrder order = operation.orderFor(id, "uninstall");
        if (engine::hasLiveInstances(child) || std::ranges::any_of(executions, &model::Execution::isActive))
            co_await operation.run(order, relaysChildLog(operation));
        const QStringList leftovers = co_await operation.children.remove(order);
        for (const QString &line : leftovers) {
            co_await cloud::noteLeftover(operation.call, operation.instanceId(),
                                         Tr::tr("In the deployment '%1': %2").arg(id, line));
        }
    }
    co_await removeMadeSecrets(operation);
    co_await operation.setProperty("deployment", std::nullopt);
    co_await operation.setProperty("blueprint", std::nullopt);
    co_return Value();
}

engine::Work refreshChild(Operation &operation)
{
    const QString id = co_await usedDeployment(operation);
    co_await operation.copyCapabilities(id);
    co_return Value();
}

engine::Work checkChildStatus(Operation &operation)
{
    // The child's own update checks what it changes, and may be just what mends it.
    if (operation.isInUpdate())
        co_return Value();
    const QString id = co_await usedDeployment(operation);
    co_await operation.checkStatusOf(id);
    co_return Value();
}

engine::Work healChild(Operation &operation)
{
    const model::Deployment own = co_await operation.ownRecord();
    QString id = own.deploymentUsedBy(operation.instanceId());
    if (id.isEmpty())
        id = co_await ensureChild(operation);
    if (id.isEmpty())
        co_return Value();
    const engine::Deployed child = co_await operation.executions.load(id);
    const bool isWhole = engine::isInstalled(child);
    engine::RunOrder order = operation.orderFor(id, isWhole ? QString("heal") : QString("install"));
    if (const Value parameters = operation.call.execution().parameters; isWhole) {
        static const QStringList inherited{QStringLiteral("allow_reinstall"),
                                           QStringLiteral("ignore_failure")};
        for (const QString &name : inherited) {
            if (parameters.contains(name))
                order.parameters.insert({name, parameters[name]});
        }
        // What it has only adopted is not its to take down.
        if (child.record.parentId != own.id || child.record.parentInstanceId != operation.instanceId())
            order.parameters.insert({"allow_reinstall", false});
        order.allowCustomParameters = true;
    }
    if (!isWhole || engine::hasLiveInstances(child))
        co_await operation.run(order, relaysChildLog(operation));
    co_await operation.copyCapabilities(id);
    co_return Value();
}

} // namespace cyano::plugins::components
