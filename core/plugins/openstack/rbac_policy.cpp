#include "core/plugins/openstack/operation.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const Collection &rbacPolicies()
{
    static const Collection it{Service::Network, "/rbac-policies", "rbac_policy", "rbac_policies",
                               Collection::Nameless};
    return it;
}

Step<Value> prepareRbacPolicy(Operation &operation, Value fields)
{
    QList<Member> objects = operation.related();
    objects.removeIf([](const Member &member) { return !member.isReachedBy("rbac_policy_applied_to"); });
    if (objects.size() > 1)
        co_return fault(Tr::tr("A policy applies to one object, but %1 is applied to several.")
                            .arg(operation.self.node->name));
    if (!objects.isEmpty()) {
        co_await operation.checkOneSource(fields, "object_id", objects.first().type());
        fields =
            merged(object("object_id", objects.first().id(), "object_type", objects.first().type()), fields);
    }
    if (!fields.contains("object_id") || !fields.contains("object_type"))
        co_return fault(Tr::tr(
            "A policy needs an object_id and an object_type, or the relationship rbac_policy_applied_to."));
    co_return fields;
}

/// Public blueprints write `{default: true}` for these inputs.
bool asksFor(const Operation &operation, const QString &input)
{
    const Value &given = operation.input(input);
    return (given.isMap() ? given["default"] : given).isTruthy();
}

/// Neutron keeps a policy while other projects have ports that rely on it.
Step<> clearNetwork(Operation &operation, const QString &networkId)
{
    Api &api = operation.api;
    if (asksFor(operation, "disable_dhcp")) {
        const ValueList serving =
            co_await api.list(subnets(), object("network_id", networkId, "enable_dhcp", true));
        for (const QString &id : column(serving, "id"))
            co_await operation.change(subnets(), id, object("enable_dhcp", false));
    }
    if (!asksFor(operation, "clean_ports"))
        co_return {};
    const ValueList attached = co_await api.list(ports(), object("network_id", networkId));
    for (const Value &port : attached) {
        const QString id = text(port["id"]);
        if (text(port["device_owner"]).startsWith(u"network:router_interface")) {
            co_await api.sendUnlessGone(Service::Network, "PUT",
                                        routers().pathOf(text(port["device_id"]))
                                            + "/remove_router_interface",
                                        object("port_id", id));
        }
        co_await api.remove(ports(), id);
        operation.say(Tr::tr("Deleted the %1.").arg(describe(ports(), port)));
    }
    co_return {};
}

Step<> findAndDelete(Operation &operation)
{
    const Value fields = co_await prepareRbacPolicy(operation, withoutBlanks(operation.settings.resource));
    const Value likeness = only(fields, operation.kind.likeness);
    const ValueList found = co_await operation.api.findLike(rbacPolicies(), likeness);
    if (found.isEmpty()) {
        operation.warn(Tr::tr("No policy matches, so none was deleted."));
        co_return {};
    }
    if (found.size() > 1) {
        co_return fault(
            Tr::tr("More than one policy matches. Tell them apart by action and target_tenant: %1.")
                .arg(column(found, "id").join(u", ")));
    }
    if (fields["object_type"].string() == u"network")
        co_await clearNetwork(operation, text(fields["object_id"]));
    co_await operation.api.remove(rbacPolicies(), text(found.first()["id"]));
    operation.say(Tr::tr("Deleted the %1.").arg(describe(rbacPolicies(), found.first())));
    co_return {};
}

Step<> unlinkObject(Operation &operation)
{
    const QString id = text(operation.input("resource_network_id"));
    if (!id.isEmpty() && !operation.joinsTwoBorrowed())
        co_await clearNetwork(operation, id);
    co_return {};
}

} // namespace

Kind rbacPolicyKind()
{
    return {.type = "rbac_policy",
            .module = "network.rbac_policy",
            .nodeType = "RBACPolicy",
            .v2Property = "rbac_policy",
            .collection = rbacPolicies(),
            .sdkNames = {{"target_project_id", "target_tenant"}},
            .likeness = {"object_id", "object_type", "action", "target_tenant"},
            .watched = {"target_tenant"},
            .quota = "rbac_policy",
            .prepare = prepareRbacPolicy,
            .functions = {{"find_and_delete", findAndDelete}, {"unlink_target_object", unlinkObject}}};
}

} // namespace cyano::openstack
