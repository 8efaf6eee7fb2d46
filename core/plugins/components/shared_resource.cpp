// A SharedResource's operations, and those of depends_on_shared_resource.

#include "core/plugins/components/functions.h"

#include "core/base/tr.h"
#include "core/deployment/model/on_demand.h"

namespace cyano::plugins::components {

namespace {

/// Empty if only a real run can tell.
Result<QString> namedDeployment(const Operation &operation, const dsl::Node &node)
{
    const dsl::Operation *connect = engine::operationMappedTo(node, u"shared_resource.connect_deployment");
    const Result<Value> config = operation.call.evaluator().evaluate(
        engine::settingOf(node, connect ? connect->inputs : Value(), "resource_config"),
        {operation.instanceId()});
    if (!config)
        return config.failure();
    const Value &id = (*config)["deployment"]["id"];
    if (!id.isTruthy() && !operation.isRehearsal())
        return fail(Tr::tr("The SharedResource names no deployment. Set its resource_config.deployment.id."));
    return id.isTruthy() ? id.toPythonString() : QString();
}

/// The one that it has joined. In a rehearsal, empty for one that the rehearsal does not have.
Step<QString> joinedDeployment(Operation &operation)
{
    const model::Deployment own = co_await operation.ownRecord();
    const QString id = own.deploymentUsedBy(operation.instanceId());
    if (!id.isEmpty() || operation.isRehearsal())
        co_return id;
    const QString named = co_await namedDeployment(operation, operation.node());
    co_return fail(Tr::tr("The shared deployment '%1' has gone.").arg(named));
}

/// A replacement lets go and joins again, which must not cost the shared deployment its things.
bool willJoinAgain(const Operation &operation, const QString &id)
{
    const dsl::Node *next = operation.call.deployment().blueprint().nodes.find(operation.node().name);
    if (!next || !(operation.isInUpdate() || operation.call.execution().workflow == u"heal"))
        return false;
    const Result<QString> named = namedDeployment(operation, *next);
    return named && *named == id;
}

} // namespace

engine::Work connectShared(Operation &operation)
{
    const QString id = co_await namedDeployment(operation, operation.node());
    const Value deployment = ValueMap{{"id", id}};
    const std::optional<model::Deployment> record = co_await operation.executions.find(id);
    if (!record && operation.isRehearsal()) {
        operation.call.log(model::Level::Info,
                           Tr::tr("Rehearsal: it would join the deployment '%1' now").arg(id));
        co_await operation.markRehearsed();
        co_return Value();
    }
    if (!record)
        co_return fail(Tr::tr("The shared deployment '%1' does not exist. Install it first.").arg(id));

    // Once it is joined it cannot be taken away, so only then is its state worth reading.
    const engine::RunOrder install = operation.orderFor(id, "install");
    co_await operation.children.share(operation.instanceId(), install);
    const engine::Deployed shared = co_await operation.executions.load(id);
    if (!engine::isInstalled(shared) && !model::isOnDemand(shared.record)) {
        co_await operation.children.stopSharing(operation.instanceId());
        co_return fail(Tr::tr("The shared deployment '%1' is not installed. Install it first.").arg(id));
    }
    co_await operation.setProperty("deployment", deployment);
    if (!engine::isInstalled(shared))
        co_await operation.run(install);
    co_await operation.copyCapabilities(id);
    co_return Value();
}

engine::Work disconnectShared(Operation &operation)
{
    co_await operation.children.stopSharing(operation.instanceId());
    // An earlier attempt may have let go already.
    const Value properties = co_await operation.call.runtimeProperties(operation.instance());
    const QString id = properties["deployment"]["id"].string();
    const std::optional<model::Deployment> record = co_await operation.executions.find(id);
    if (!record || !model::leavesWithLastUser(*record) || willJoinAgain(operation, id))
        co_return Value();

    engine::RunOrder order = operation.orderFor(id, "uninstall");
    // Forcing this deployment away must not take the shared one from its other users.
    order.force = false;
    order.parameters.remove("recursive");
    const auto started = co_await attempt(operation.executions.start(order));
    if (started)
        co_await operation.finish(id, *started);
    else if (started.error().kind != engine::ServiceError::Kind::InUse)
        co_return started.failure();
    co_return Value();
}

engine::Work refreshShared(Operation &operation)
{
    const QString id = co_await joinedDeployment(operation);
    if (!id.isEmpty())
        co_await operation.copyCapabilities(id);
    co_return Value();
}

engine::Work checkSharedDrift(Operation &operation)
{
    if (operation.isRehearsal())
        co_return Value();
    const model::Deployment own = co_await operation.ownRecord();
    const QString id = own.deploymentUsedBy(operation.instanceId());
    const Result<QString> named = namedDeployment(operation, operation.node());
    if (!named || *named != id)
        co_return Value(Tr::tr("It is not yet connected to the shared deployment that it names."));
    const bool isStale = co_await operation.hasStaleCapabilities(id);
    co_return isStale ? Value(Tr::tr("The capabilities of '%1' have changed.").arg(id)) : Value();
}

engine::Work checkSharedStatus(Operation &operation)
{
    const QString id = co_await joinedDeployment(operation);
    if (!id.isEmpty())
        co_await operation.checkStatusOf(id);
    co_return Value();
}

engine::Work runInShared(Operation &operation)
{
    const model::Deployment own = co_await operation.ownRecord();
    const QString id = own.deploymentUsedBy(operation.instanceId());
    const QString workflow = operation.call.inputs()["workflow_id"].string();
    // There is nothing to leave in one that was removed by force.
    if (id.isEmpty() && operation.call.task().operation.endsWith(u".unlink"))
        co_return Value();
    co_await joinedDeployment(operation);
    if (id.isEmpty())
        co_return Value();
    engine::PassedValues values = operation.values(operation.instanceId());
    const Value parameters = co_await values.withSecretsUnread(operation.call.site().inputs["parameters"]);
    engine::RunOrder order = operation.orderFor(id, workflow);
    order.parameters = dsl::asFunctionCall(parameters) ? ValueMap() : parameters.map();
    order.allowCustomParameters = true;
    order.force = false;
    co_await operation.run(order);
    co_await operation.copyCapabilities(id);
    co_return Value();
}

} // namespace cyano::plugins::components
