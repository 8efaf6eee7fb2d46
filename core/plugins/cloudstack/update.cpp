#include "core/plugins/cloudstack/update.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/plugins/cloudstack/functions.h"

namespace cyano::cloudstack {

namespace {

/// Every operation enters its place first, and that is all that there is to do.
Step<> checkNewLogin(Operation &)
{
    co_return {};
}

bool isOfType(const dsl::Node &node, const QString &names)
{
    return std::ranges::any_of(names.split(u' '), [&](const QString &name) {
        return std::ranges::any_of(node.typeHierarchy, [&](const QString &type) {
            return dsl::cloudifyName(type).endsWith("cloudify.cloudstack.nodes." + name);
        });
    });
}

/// Whether a resource is made with the target's id, and cannot be given another.
bool isMadeWith(const dsl::Node &node, const workflow::TargetChange &target)
{
    const dsl::Node &other = *target.node;
    if (isOfType(node, "VirtualMachine")) {
        const bool isPluggedIn = target.kind == workflow::TargetChange::Kind::Linked && target.isMadeByLink();
        return isOfType(other, "SecurityGroup KeyPair") || (isOfType(other, "Network") && !isPluggedIn);
    }
    return (isOfType(node, "Network") && isOfType(other, "VPC"))
           || (isOfType(node, "VpnConnection") && isOfType(other, "VpnGateway VpnCustomerGateway"));
}

bool isOfLogin(const diff::ValueChange &value)
{
    static const QStringList ofAgent = {"user", "key", "password", "port"};
    return value.path.contains(u"cloudstack_config")
           || (value.path.value(1) == u"agent_config" && ofAgent.contains(value.path.value(2)));
}

QString lossOf(const dsl::Node &node)
{
    if (node.properties["use_external_resource"].isTruthy())
        return {};
    if (isOfType(node, "KeyPair"))
        return Tr::tr(
            "Its private key is deleted, and what trusts only that key can no longer be logged in to.");
    return isOfType(node, "FloatingIP") ? Tr::tr("Its address is given up, and the new one may differ.")
                                        : QString();
}

} // namespace

Functions updateFunctions()
{
    return {{"login.check", checkNewLogin}};
}

workflow::UpdateAdvice adviseUpdate(const workflow::InstanceUpdate &update)
{
    using Way = workflow::UpdateAdvice::Way;
    const auto replacement = [&](const QString &reason) {
        return workflow::UpdateAdvice{
            .way = Way::Replace, .reason = reason, .warning = lossOf(update.before)};
    };
    if (!std::ranges::all_of(update.values, isOfLogin))
        return replacement({});
    for (const workflow::TargetChange &target : update.targets) {
        if (isMadeWith(update.after, target))
            return replacement(target.describe());
    }
    const Value settings =
        cloud::without(cloud::without(update.after.properties, "agent_config"), "cloudstack_config");
    if (const workflow::TargetChange *target = update.renewedTargetIn(settings))
        return replacement(target->describe());
    // One that a relationship makes has no operation of its own to check with.
    const dsl::Operation *create =
        update.after.operations.find(workflow::standardOperation("lifecycle.create"));
    if (update.values.isEmpty() || !create || !create->isImplemented())
        return {Way::Nothing};
    return {Way::InPlace, Tr::tr("Its login changes, and is checked. The resource stays as it is.")};
}

const dsl::Operation *impliedOperation(const dsl::Operation &, const model::Task &task)
{
    static const dsl::Operation check{.name = workflow::standardOperation("lifecycle.update_config"),
                                      .plugin = "cloudstack",
                                      .implementation = QString() + modulePrefix + "login.check",
                                      .executor = "central_deployment_agent",
                                      .inputs = ValueMap()};
    return task.operation == check.name ? &check : nullptr;
}

} // namespace cyano::cloudstack
