#include "core/hosts/registry/made_hosts.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/types.h"

#include <QRegularExpression>

namespace cyano::agents {
namespace {

bool hasText(const Value &value, const std::function<bool(const QString &)> &test)
{
    return (value.isString() && test(value.string()))
           || std::ranges::any_of(value.list(), [&](const Value &item) { return hasText(item, test); })
           || std::ranges::any_of(value.map(),
                                  [&](const Entry &entry) { return hasText(entry.value, test); });
}

bool mentionsAddress(const Value &value, const QString &address)
{
    return hasText(value, [&](const QString &text) { return text == address; });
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
        return (dsl::cloudifyName(operation.name) == u"cloudify.interfaces.lifecycle.create"
                || dsl::cloudifyName(operation.name) == u"cloudify.interfaces.lifecycle.configure")
               && operation.isImplemented() && operation.implementation != dsl::names::runScript
               && !operation.implementation.startsWith(u"fabric_plugin.");
    });
    return (isByPlugin || Value(instance.runtimeProperties)["id"].isTruthy())
           && !isBorrowedResource(node, instance, evaluator);
}

bool isSpelledOut(const engine::Deployed &deployment, const QString &address)
{
    // It may be part of a longer text, such as `user@host:port`.
    const QRegularExpression word(R"((?<![\w.-]))" + QRegularExpression::escape(address) + R"((?![\w.-]))");
    const auto isIn = [&](const Value &value) {
        return hasText(value,
                       [&](const QString &text) { return text.contains(address) && text.contains(word); });
    };
    const auto isInNode = [&](const dsl::Node &node) {
        return isIn(node.properties) || isIn(node.definition["relationships"])
               || std::ranges::any_of(node.operations,
                                      [&](const dsl::Operation &each) { return isIn(each.inputs); });
    };
    return std::ranges::any_of(deployment.topology.revisions(), [&](const model::RevisionPtr &revision) {
        return isIn(revision->inputs) || std::ranges::any_of(revision->blueprint->nodes, isInNode);
    });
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
    return isMade && !isSpelledOut(deployment, address);
}

} // namespace cyano::agents
