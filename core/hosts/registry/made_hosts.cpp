#include "core/hosts/registry/made_hosts.h"

#include "core/blueprint/dsl/types.h"

namespace cyano::agents {
namespace {

bool mentionsAddress(const Value &value, const QString &address)
{
    return value.string() == address
           || std::ranges::any_of(value.list(),
                                  [&](const Value &item) { return mentionsAddress(item, address); })
           || std::ranges::any_of(value.map(),
                                  [&](const Entry &entry) { return mentionsAddress(entry.value, address); });
}

bool isBorrowedResource(const dsl::Node &node, const model::Instance &instance, engine::Evaluator &evaluator)
{
    const Result<Value> flag = evaluator.evaluate(node.properties["use_external_resource"], {instance.id});
    return !flag || flag->isTruthy();
}

} // namespace

bool isMadeByDeployment(const engine::Deployed &deployment, const model::Instance &instance,
                        engine::Evaluator &evaluator)
{
    const dsl::Node &node = deployment.topology.nodeOf(instance);
    const bool isByPlugin = std::ranges::any_of(node.operations, [](const dsl::Operation &operation) {
        return (operation.name == u"cloudify.interfaces.lifecycle.create"
                || operation.name == u"cloudify.interfaces.lifecycle.configure")
               && operation.isImplemented() && operation.implementation != dsl::names::runScript
               && !operation.implementation.startsWith(u"fabric_plugin.");
    });
    return (isByPlugin || Value(instance.runtimeProperties)["id"].isTruthy())
           && !isBorrowedResource(node, instance, evaluator);
}

bool isMadeAddress(const engine::Deployed &deployment, const QString &address, engine::Evaluator &evaluator)
{
    bool isMade = false;
    for (const model::Instance &instance : deployment.topology.instances()) {
        if (address.isEmpty() || !instance.isLive() || !mentionsAddress(instance.runtimeProperties, address))
            continue;
        if (instance.hostId == instance.id
            && isBorrowedResource(deployment.topology.nodeOf(instance), instance, evaluator))
            return false;
        isMade = isMade || isMadeByDeployment(deployment, instance, evaluator);
    }
    return isMade;
}

} // namespace cyano::agents
