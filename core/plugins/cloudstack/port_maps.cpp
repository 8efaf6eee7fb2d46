#include "core/plugins/cloudstack/port_maps.h"

#include "core/agents/config.h"
#include "core/engine/call.h"
#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/rules.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// Gives the address.
Step<Value> forwardFrom(Operation &operation, const Member &floatingIp, const Value &machine)
{
    ValueList maps = co_await portMaps(operation.property("portmaps"));
    if (maps.isEmpty()) {
        co_return fault(
            Tr::tr("%1 is connected to the floating IP %2, but has no portmaps to forward from it.")
                .arg(operation.self.node->name, floatingIp.node->name));
    }
    const Value address = co_await operation.resourceOf(floatingIp, kinds::address);
    // An address of a VPC belongs to no tier until its first rule names one.
    Value networkId = address["associatednetworkid"];
    for (const Value &nic : machine["nic"].list()) {
        if (isBlank(networkId) && nic["isdefault"].toBool())
            networkId = nic["networkid"];
    }
    for (Value &map : maps) {
        map = merged(map, object("ipaddressid", address["id"], "virtualmachineid", machine["id"], "networkid",
                                 networkId));
        // A VPC has ACLs instead of a firewall, and refuses to open one.
        if (address.contains("vpcid"))
            map = map.with("openfirewall", false);
    }
    co_await operation.ledger.makeAll(
        kinds::portMap, maps, "ipaddressid virtualmachineid protocol publicport", floatingIp.instanceId);
    co_return address;
}

/// 0 if no map leads to the port.
qint64 publicPortOf(const ValueList &maps, int port)
{
    for (const Value &map : maps) {
        const qint64 offset = port - map["privateport"].toInteger();
        if (map["protocol"].string() == u"tcp" && offset >= 0 && port <= map["privateendport"].toInteger())
            return map["publicport"].toInteger() + offset;
    }
    return 0;
}

bool forwardsFrom(const dsl::Node &machine, const Member &floatingIp)
{
    return std::ranges::any_of(machine.relationships, [&](const dsl::Relationship &relationship) {
        return relationship.target == floatingIp.node->name
               && !relationship.typeHierarchy.filter("virtual_machine_connected_to_floating_ip").isEmpty();
    });
}

/// `login` overrides the node's `agent_config`.
Result<> publishLogin(Operation &operation, const Value &address, const Value &login)
{
    const Value settings =
        merged(without(without(operation.self.runtime["agent_config"], "port"), "protocol"), login);
    return operation.publish(
        object("agent_config", isBlank(settings) ? Value() : settings, "public_ip_address", address));
}

Step<> forwardPorts(Operation &operation)
{
    const Value machine = co_await operation.resourceOf(operation.self, kinds::machine);
    co_await forwardFrom(operation, operation.target, machine);
    co_return {};
}

Step<> stopForwardingPorts(Operation &operation)
{
    co_await operation.ledger.releaseAll(kinds::portMap, operation.target.instanceId);
    const Value &login = operation.self.runtime["public_ip_address"];
    if (!login.isNull() && login == operation.target.runtime["floating_ip_address"])
        co_await publishLogin(operation, Value(), Value());
    co_return {};
}

} // namespace

Step<> forwardLogin(Operation &operation, const Value &machine)
{
    constexpr int sshPort = 22;
    QList<Member> addresses = operation.related(kinds::address);
    addresses.removeIf([&](const Member &address) { return !forwardsFrom(*operation.self.node, address); });
    if (addresses.isEmpty() || workflow::agentInstallMethod(*operation.self.node) != u"remote"
        || !operation.self.runtime["public_ip_address"].isNull())
        co_return {};

    const engine::Deployed &deployment = operation.call.deployment();
    const agents::AgentConfig agent = co_await agents::AgentConfig::read(
        deployment, *deployment.topology.find(operation.self.instanceId), operation.call.evaluator());
    const int port = agent.placement.isWindows ? agent.winRmLogin().port : agent.sshLogin().port;
    const ValueList maps = co_await portMaps(operation.property("portmaps"));
    const qint64 publicPort = publicPortOf(maps, port == 0 ? sshPort : port);
    if (publicPort == 0 || agent.settings.contains("jump_host") || agent.settings.contains("ip"))
        co_return {};
    const Value address = co_await forwardFrom(operation, addresses.first(), machine);
    Value login = object("port", publicPort);
    // Otherwise it would be guessed from the port.
    if (agent.placement.isWindows)
        login = login.with("protocol", agent.winRmLogin().https ? "https" : "http");
    co_await publishLogin(operation, address["ipaddress"], login);
    co_return {};
}

Functions portMapFunctions()
{
    return {
        {"virtual_machine.connect_floating_ip", forwardPorts, Use::OnRelationship},
        {"virtual_machine.disconnect_floating_ip", stopForwardingPorts, Use::OnRelationship},
    };
}

} // namespace cyano::cloudstack
