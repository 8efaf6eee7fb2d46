#include "core/deployment/engine/call.h"
#include "core/plugins/openstack/interfaces.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

constexpr char pairsField[] = "allowed_address_pairs";

/// Left to itself Neutron takes an address of each family, which is right unless it has a choice of subnets.
Step<ValueList> chosenSubnets(Operation &operation, const Value &networkId)
{
    ValueList chosen;
    for (const Member &subnet : operation.related("subnet")) {
        if (subnet.isReachedBy("port_connected_to_subnet"))
            chosen.append(object("subnet_id", subnet.id()));
    }
    if (chosen.isEmpty())
        co_return chosen;
    const ValueList all = co_await operation.api.list(subnets(), object("network_id", networkId));
    const bool hasChoice = column(all, "ip_version").removeDuplicates() > 0;
    co_return hasChoice ? chosen : ValueList();
}

Step<Value> preparePort(Operation &operation, Value fields)
{
    fields = co_await operation.withRelated(fields, "network_id", "network");
    if (const QStringList subnetIds = operation.relatedIds("subnet");
        !fields.contains("network_id") && !subnetIds.isEmpty()) {
        const Value subnet = co_await operation.api.get(subnets(), subnetIds.first());
        fields = fields.with("network_id", subnet["network_id"]);
    }
    fields = co_await operation.withId(fields, "network_id", networks());

    ValueList addresses = fields["fixed_ips"].list();
    if (const QString wanted = text(operation.property("fixed_ip"));
        !wanted.isEmpty() && !column(addresses, "ip_address").contains(wanted))
        addresses.append(object("ip_address", wanted));
    if (addresses.isEmpty())
        addresses = co_await chosenSubnets(operation, fields["network_id"]);
    if (!addresses.isEmpty())
        fields = fields.with("fixed_ips", addresses);

    co_await operation.checkOneSource(fields, "security_groups", "security_group");
    QStringList groupIds;
    for (const QString &group : texts(fields["security_groups"]) + operation.relatedIds("security_group")) {
        const QString id = co_await operation.api.idOf(securityGroups(), group);
        groupIds.append(id);
    }
    groupIds.removeDuplicates();
    co_return fields.with("security_groups", Value::fromStrings(groupIds));
}

Value publishPort(const Value &port)
{
    const QStringList addresses = column(port["fixed_ips"].list(), "ip_address");
    return merged(addressProperties(addresses), only(port, {"mac_address", pairsField}))
        .with("fixed_ips", Value::fromStrings(addresses));
}

Step<> adoptPort(Operation &operation, const Value &port)
{
    co_await operation.checkHolds(port["network_id"], "network");
    const Value changed =
        co_await operation.addItems(pairsField, operation.settings.resource[pairsField].list());
    if (!changed.isNull())
        co_await operation.publishResource(changed);
    co_return {};
}

Step<> releasePort(Operation &operation)
{
    co_await operation.removeItems(pairsField);
    co_return {};
}

/// The inputs name one end, and the relationship the other.
std::pair<QString, QString> serverAndPort(const Operation &operation)
{
    const bool isPort = operation.self.type() == u"port" || operation.peer.type() == u"server";
    const Member &server = isPort ? operation.peer : operation.self;
    const Member &port = isPort ? operation.self : operation.peer;
    const auto given = [&](const QString &input, const Member &end) {
        return isBlank(operation.input(input)) ? end.id() : text(operation.input(input));
    };
    return {given("device_id", server), given("port_id", port)};
}

Step<> attach(Operation &operation)
{
    const std::pair<QString, QString> ids = serverAndPort(operation);
    if (ids.first.isEmpty())
        co_return fault(Tr::tr("No server is named for the port to be attached to."));
    if (!operation.joinsTwoBorrowed()) {
        co_await attachPort(operation.api, ids.first, ids.second);
        co_return {};
    }
    const Value port = co_await operation.api.get(ports(), ids.second);
    if (text(port["device_id"]) != ids.first)
        co_return operation.notJoined();
    co_return {};
}

/// Nova lets go of the ports of a server that it deletes, which is quicker than detaching each.
bool isAboutToBeDeleted(const Operation &operation, const Member &server)
{
    const engine::Call &call = operation.call;
    return server.node && server.instanceId == call.task().instanceId && !server.isBorrowed()
           && call.deployment().topology.find(server.instanceId)->state == model::State::Stopped;
}

Step<> detach(Operation &operation)
{
    const std::pair<QString, QString> ids = serverAndPort(operation);
    if (!operation.joinsTwoBorrowed() && !isAboutToBeDeleted(operation, operation.peer))
        co_await detachPort(operation.api, ids.first, ids.second);
    co_return {};
}

} // namespace

Kind portKind()
{
    return {.type = "port",
            .module = "network.port",
            .nodeType = "Port",
            .v2Property = "port",
            .collection = ports(),
            .sdkNames = {{"security_group_ids", "security_groups"}},
            .likeness = {"network_id"},
            .watched = {"name", "admin_state_up", "fixed_ips", "security_groups", pairsField,
                        "port_security_enabled"},
            .quota = "port",
            .prepare = preparePort,
            .adopt = adoptPort,
            .release = releasePort,
            .publish = publishPort,
            .functions = {{"attach", attach},
                          {"attach_to_server", attach},
                          {"create_server_interface", attach},
                          {"detach", detach},
                          {"delete_server_interface", detach}}};
}

} // namespace cyano::openstack
