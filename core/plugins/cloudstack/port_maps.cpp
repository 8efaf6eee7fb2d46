#include "core/plugins/cloudstack/port_maps.h"

#include "core/deployment/engine/call.h"
#include "core/hosts/registry/config.h"
#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/network_checks.h"
#include "core/plugins/cloudstack/rules.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

QString openingsNote(const Member &floatingIp)
{
    return "openings." + floatingIp.instanceId;
}

/// A VPC has no firewall to open. The maps may ask for it only if a tier's own rules let their ports in.
Result<> checkOpenInVpc(const Subject &machine, const ValueList &maps)
{
    const std::optional<ValueList> allowed = allowedIntoTiers(machine);
    if (!allowed || withoutOverlaps(openingsFor(maps, "private"), *allowed).isEmpty())
        return {};
    return fail(
        Tr::tr("The portmaps of %1 have open_firewall, which cannot open a port in a VPC. Remove it, and "
               "allow the private port in the tier's firewall or acl.")
            .arg(machine.name()));
}

/// That no other machine forwards one of the same public ports from the address.
Result<> checkNeighbours(const Subject &machine, const dsl::Node &address)
{
    for (const dsl::Node &other : machine.blueprint.nodes) {
        if (&other == machine.self.node
            || !connectedBy(machine.blueprint, other, "virtual_machine.connect_floating_ip")
                    .contains(&address))
            continue;
        const Value theirs = writtenProperties(other)["portmaps"];
        const Result<ValueList> both =
            portMaps(machine.property("portmaps").list() + theirs.list(), address.name);
        if (!both && portMaps(theirs, other.name))
            return both.failure();
    }
    return {};
}

/// CloudStack's own `openfirewall` fails if any of the ports is open already.
Step<> openFirewall(Operation &operation, const Member &floatingIp, const Value &address,
                    const ValueList &maps)
{
    const ValueList wanted = openingsFor(maps, "public");
    if (wanted.isEmpty())
        co_return {};
    const Value onAddress = object("ipaddressid", address["id"]);
    // A later attempt would take this one's rules for somebody else's.
    const QString note = openingsNote(floatingIp);
    if (operation.ledger.note(note).isNull()) {
        ValueList existing = co_await operation.client.listLike(kinds::ingressRule, onAddress);
        existing.removeIf([](const Value &rule) { return rule["state"].string() == u"Deleting"; });
        co_await operation.ledger.setNote(note,
                                          object("version", 1, "rules", withoutOverlaps(wanted, existing)));
    }
    ValueList rules = operation.ledger.note(note)["rules"].list();
    for (Value &rule : rules)
        rule = merged(rule, onAddress);
    co_await operation.ledger.makeAll(kinds::ingressRule, rules, ruleLikeness("ipaddressid"),
                                      floatingIp.instanceId);
    co_return {};
}

/// Gives the address.
Step<Value> forwardFrom(Operation &operation, const Member &floatingIp, const Value &machine)
{
    const ValueList maps = co_await portMaps(operation.property("portmaps"), operation.pathOf("portmaps"));
    const Value address = co_await operation.resourceOf(floatingIp, kinds::address);
    const bool isInVpc = !isBlank(address["vpcid"]);
    if (isInVpc) {
        const Subject subject{operation.call.deployment().topology.blueprintOf(*operation.self.node),
                              operation.self};
        co_await checkOpenInVpc(subject, maps);
    }
    // An address of a VPC belongs to no tier until its first rule names one.
    Value networkId = address["associatednetworkid"];
    for (const Value &nic : machine["nic"].list()) {
        if (isBlank(networkId) && nic["isdefault"].toBool())
            networkId = nic["networkid"];
    }
    const Value ends = object("ipaddressid", address["id"], "virtualmachineid", machine["id"], "networkid",
                              networkId, "openfirewall", false);
    ValueList forwardings;
    for (const Value &map : maps)
        forwardings.append(merged(map, ends));
    const QString likeness = "ipaddressid virtualmachineid protocol publicport";
    std::vector<Step<>> steps;
    steps.push_back(operation.ledger.makeAll(kinds::portMap, forwardings, likeness, floatingIp.instanceId));
    if (!isInVpc)
        steps.push_back(openFirewall(operation, floatingIp, address, maps));
    co_await allOf(std::move(steps));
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
    co_await operation.ledger.releaseAll(kinds::ingressRule, operation.target.instanceId);
    co_await operation.ledger.setNote(openingsNote(operation.target), Value());
    co_await operation.ledger.releaseAll(kinds::portMap, operation.target.instanceId);
    const Value &login = operation.self.runtime["public_ip_address"];
    if (!login.isNull() && login == operation.target.runtime["floating_ip_address"])
        co_await publishLogin(operation, Value(), Value());
    co_return {};
}

} // namespace

Result<> checkPortMaps(const Subject &machine)
{
    const Value &written = machine.property("portmaps");
    const Result<ValueList> maps = portMaps(written, machine.name() + ".portmaps");
    if (!maps)
        return maps.failure();
    const QList<const dsl::Node *> addresses =
        connectedBy(machine.blueprint, *machine.self.node, "virtual_machine.connect_floating_ip");
    if (addresses.isEmpty() && !maps->isEmpty())
        return fail(Tr::tr("%1 has portmaps, but is connected to no floating IP to forward them from.")
                        .arg(machine.name()));
    for (const dsl::Node *address : addresses) {
        if (isBlank(written))
            return fail(
                Tr::tr("%1 is connected to the floating IP %2, but has no portmaps to forward from it.")
                    .arg(machine.name(), address->name));
        const QList<const dsl::Node *> owners =
            connectedBy(machine.blueprint, *address, "floatingip.connect_");
        const Value external = writtenProperties(*address)["use_external_resource"];
        if (owners.isEmpty() && !flag(external) && !isPending(external))
            return fail(
                Tr::tr("The floating IP %1 is never acquired, since it is connected to no network or VPC.")
                    .arg(address->name));
        if (Result<> apart = checkNeighbours(machine, *address); !apart)
            return apart;
        const bool isInVpc = std::ranges::any_of(owners, [&](const dsl::Node *owner) {
            return isOfKind(*owner, kinds::vpc) || isWrittenAsTier(machine.blueprint, *owner);
        });
        if (Result<> open = isInVpc ? checkOpenInVpc(machine, *maps) : Result<>(); !open)
            return open;
    }
    return {};
}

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
    const ValueList maps = co_await portMaps(operation.property("portmaps"), operation.pathOf("portmaps"));
    const qint64 usualPort = publicPortOf(maps, port == 0 ? sshPort : port);
    const int securePort = agent.placement.isWindows && usualPort == 0 ? agent.winRmLogin().securePort : 0;
    const qint64 publicPort = securePort == 0 ? usualPort : publicPortOf(maps, securePort);
    if (publicPort == 0 || agent.settings.contains("jump_host") || agent.settings.contains("ip"))
        co_return {};
    const Value address = co_await forwardFrom(operation, addresses.first(), machine);
    Value login = object("port", publicPort);
    // Otherwise it would be guessed from the port.
    if (agent.placement.isWindows)
        login = login.with("protocol", agent.winRmLogin().https || securePort != 0 ? "https" : "http");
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
