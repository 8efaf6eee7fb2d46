#include "core/plugins/openstack/lifecycle.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Step<Value> prepareFloatingIp(Operation &operation, Value fields)
{
    const QString network = "floating_network_id";
    co_await operation.checkOneSource(fields, "floating_network_name", "network");
    if (fields.contains(network) && fields.contains("floating_network_name") && !operation.settings.isV2)
        co_return fault(Tr::tr("Give floating_network_id or floating_network_name, but not both."));
    if (!fields.contains(network))
        fields = renamed(fields, "floating_network_name", network);
    fields = co_await operation.withRelated(without(fields, "floating_network_name"), network, "network");
    if (!fields.contains(network)) {
        co_return fault(Tr::tr("A floating IP needs a floating_network_id, a floating_network_name or a "
                               "relationship to an external network."));
    }
    fields = co_await operation.withId(fields, network, networks());
    fields = co_await operation.withRelated(fields, "port_id", "port");
    const Value withSubnet = co_await operation.withRelated(fields, "subnet_id", "subnet");
    if (withSubnet == fields)
        co_return fields;
    // A private subnet is related only so that its router comes first.
    const Value subnet = co_await operation.api.get(subnets(), text(withSubnet["subnet_id"]));
    co_return subnet["network_id"] == fields[network] ? withSubnet : fields;
}

Value publishFloatingIp(const Value &address)
{
    return only(address, {"floating_ip_address"});
}

Step<> adoptFloatingIp(Operation &operation, const Value &address)
{
    const QString port = text(address["port_id"]);
    const QList<Member> related = operation.related("port");
    if (!related.isEmpty() && related.first().id() == port)
        co_return {};
    if (!port.isEmpty() && !operation.property("allow_reallocation").isTruthy()) {
        co_return fault(
            Tr::tr("The floating IP %1 is in use by the port %2. To take it anyway, set allow_reallocation.")
                .arg(text(address["floating_ip_address"]), port),
            Retry::Requested);
    }
    if (related.isEmpty())
        co_return {};
    if (related.first().isBorrowed())
        co_return outcomeOf(operation.checkHolds(port, "port"));
    co_await operation.change(floatingIps(), operation.self.id(), object("port_id", related.first().id()));
    co_return {};
}

/// `port_connected_to_floating_ip` is made and undone through this.
Step<> updateFloatingIp(Operation &operation)
{
    const Value changes = changesOf(operation);
    const bool unties = changes.contains("port_id") && changes["port_id"].isNull();
    if (operation.peer.node && (unties || operation.joinsTwoBorrowed())) {
        const Value address = co_await operation.api.getIfAny(floatingIps(), operation.self.id());
        const bool isTied = !operation.peer.id().isEmpty() && text(address["port_id"]) == operation.peer.id();
        if (!unties && !isTied)
            co_return operation.notJoined();
        if (!isTied || operation.joinsTwoBorrowed())
            co_return {};
    }
    co_await applyChanges(operation, changes);
    co_return {};
}

} // namespace

Kind floatingIpKind()
{
    return {.type = "floatingip",
            .module = "network.floating_ip",
            .nodeType = "FloatingIP",
            .v2Property = "floatingip",
            .collection = floatingIps(),
            .likeness = {"floating_network_id"},
            .watched = {"port_id", "fixed_ip_address"},
            .quota = "floatingip",
            .prepare = prepareFloatingIp,
            .adopt = adoptFloatingIp,
            .publish = publishFloatingIp,
            .functions = {{"update", updateFloatingIp}}};
}

} // namespace cyano::openstack
