#include "core/plugins/openstack/operation.h"

#include <QHostAddress>

namespace cyano::openstack {

using namespace cloud;

namespace {

constexpr char gatewayField[] = "external_gateway_info";

/// The related network that leads out of the cloud, if there is one.
Step<Member> relatedWayOut(Operation &operation)
{
    QList<Member> external;
    for (const Member &member : operation.related("network")) {
        Value network = member.runtime["external_resource"];
        if (!network.contains("router:external"))
            network = co_await operation.api.get(networks(), member.id());
        if (network["router:external"].toBool()
            && (external.isEmpty() || external.first().id() != member.id()))
            external.append(member);
    }
    if (external.size() > 1)
        co_return fault(
            Tr::tr("%1 is related to more than one external network.").arg(operation.self.node->name));
    co_return external.value(0);
}

Step<Value> prepareRouter(Operation &operation, Value fields)
{
    const Member wayOut = co_await relatedWayOut(operation);
    const Value gateway = renamed(fields[gatewayField], "network_name", "network_id");
    const Value sources =
        withoutBlanks(object(gatewayField, gateway["network_id"], "external_network",
                             operation.property("external_network"), Tr::tr("a relationship"), wayOut.id()));
    if (sources.map().isEmpty())
        co_return fields;
    if (sources.map().size() > 1 && !operation.settings.isV2) {
        co_return fault(Tr::tr("%1 is given its external network more than once: by %2. Keep one of them.")
                            .arg(operation.self.node->name, sources.map().names().join(u", ")));
    }
    const QString id = co_await operation.api.idOf(networks(), text(sources.map().at(0).value));
    co_return fields.with(gatewayField, gateway.with("network_id", id));
}

Step<> adoptRouter(Operation &operation, const Value &router)
{
    const Member wayOut = co_await relatedWayOut(operation);
    const QString present = text(router[gatewayField]["network_id"]);
    if (wayOut.id().isEmpty() || wayOut.id() == present)
        co_return {};
    if (wayOut.isBorrowed() || !present.isEmpty())
        co_return outcomeOf(operation.checkHolds(present, "network"));
    co_await operation.setNote("gateway", true);
    co_await operation.change(routers(), operation.self.id(),
                              object(gatewayField, object("network_id", wayOut.id())));
    co_return {};
}

/// Version 2's Routes node stands for nothing, and works on the router that it names or is related to.
Step<> findRouter(Operation &operation)
{
    if (!operation.self.id().isEmpty() || !operation.settings.isV2)
        co_return {};
    const Value &fields = operation.settings.resource;
    const QString named = text(isBlank(fields["id"]) ? fields["name"] : fields["id"]);
    const QString sought = operation.relatedIds("router").value(0, named);
    if (sought.isEmpty())
        co_return fault(Tr::tr("Routes need a resource_id or a relationship that names their router."));
    const QString id = co_await operation.api.idOf(routers(), sought);
    co_return outcomeOf(operation.publish(object("id", id, "type", "routes")));
}

Step<> addRoutes(Operation &operation)
{
    const ValueList routes = operation.input("routes").list();
    if (routes.isEmpty())
        co_return {};
    co_await findRouter(operation);
    co_await operation.addItems("routes", routes);
    ValueList all = operation.self.runtime["routes"].list();
    all.removeIf([&](const Value &route) { return routes.contains(route); });
    co_return outcomeOf(operation.publish(object("routes", all + routes)));
}

Step<> removeRoutes(Operation &operation)
{
    co_await operation.removeItems("routes");
    if (operation.self.type() == u"routes")
        co_return outcomeOf(operation.forget());
    co_return outcomeOf(operation.self.runtime.contains("routes") ? operation.unpublish("routes")
                                                                  : Result<>());
}

Step<> releaseRouter(Operation &operation)
{
    co_await operation.removeItems("routes");
    if (operation.note("gateway").toBool()) {
        co_await operation.api.sendUnlessGone(Service::Network, "PUT", routers().pathOf(operation.self.id()),
                                              object("router", object(gatewayField, Value())));
    }
    co_return {};
}

Value interfaceOf(const Operation &operation)
{
    return withoutBlanks(only(operation.settings.inputs, {"subnet_id", "port_id"}));
}

Step<bool> hasInterface(Operation &operation, const QString &id, const Value &interface)
{
    const ValueList legs = co_await operation.api.list(ports(), object("device_id", id));
    co_return std::ranges::any_of(legs, [&](const Value &port) {
        return port["id"] == interface["port_id"]
               || column(port["fixed_ips"].list(), "subnet_id").contains(text(interface["subnet_id"]));
    });
}

Step<> addInterface(Operation &operation)
{
    const QString id = co_await operation.id();
    const Value interface = interfaceOf(operation);
    Result<Value, Fault> added = operation.notJoined();
    if (!operation.joinsTwoBorrowed()) {
        if (interface.contains("port_id") && operation.peer.isBorrowed()) {
            co_return fault(
                Tr::tr("The external port %1 cannot join a router, since Neutron deletes a port when it "
                       "leaves one.")
                    .arg(operation.peer.node->name));
        }
        added = co_await attempt(operation.api.send(
            Service::Network, "PUT", routers().pathOf(id) + "/add_router_interface", interface));
    }
    if (added)
        co_return {};
    const bool isThere = co_await hasInterface(operation, id, interface);
    if (!isThere)
        co_return added.failure();
    co_return {};
}

/// A router stops only after its subnets have left it, which its own routes through them would prevent.
Step<> removeRoutesThrough(Operation &operation, const QString &subnetId)
{
    if (subnetId.isEmpty() || isBlank(operation.self.runtime["routes"]))
        co_return {};
    const Value subnet = co_await operation.api.getIfAny(subnets(), subnetId);
    const std::function<bool(const Value &)> leadsThrough = [&](const Value &route) {
        return QHostAddress(text(route["nexthop"]))
            .isInSubnet(QHostAddress::parseSubnet(text(subnet["cidr"])));
    };
    co_await operation.removeItems("routes", leadsThrough);
    co_return {};
}

Step<> removeInterface(Operation &operation)
{
    const Value interface = interfaceOf(operation);
    const bool isBorrowedPort = interface.contains("port_id") && operation.peer.isBorrowed();
    if (operation.joinsTwoBorrowed() || isBorrowedPort || operation.self.id().isEmpty() || isBlank(interface))
        co_return {};
    co_await removeRoutesThrough(operation, text(interface["subnet_id"]));
    co_await operation.api.sendUnlessGone(Service::Network, "PUT",
                                          routers().pathOf(operation.self.id()) + "/remove_router_interface",
                                          interface);
    co_return {};
}

} // namespace

Kind routerKind()
{
    return {.type = "router",
            .module = "network.router",
            .nodeType = "Router",
            .v2Property = "router",
            .collection = routers(),
            .watched = {"name", "admin_state_up", gatewayField, "routes"},
            .quota = "router",
            .prepare = prepareRouter,
            .adopt = adoptRouter,
            .release = releaseRouter,
            .functions = {{"start", addRoutes},
                          {"stop", removeRoutes},
                          {"add_interface_to_router", addInterface},
                          {"remove_interface_from_router", removeInterface}}};
}

} // namespace cyano::openstack
