#include "core/plugins/openstack/interfaces.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

QStringList addressesOf(const Value &port)
{
    return column(port["fixed_ips"].list(), "ip_address");
}

QStringList ofFamily(QStringList addresses, int family)
{
    addresses.removeIf([family](const QString &address) { return address.contains(u':') != (family == 6); });
    return addresses;
}

Step<ValueList> portsOf(Operation &server)
{
    const QString id = co_await server.id();
    co_return co_await server.api.list(ports(), object("device_id", id));
}

/// The id of the floating IP that the operation's input names. Empty if there is none.
Step<QString> floatingIpOf(Operation &server)
{
    const QString address = text(server.input("floating_ip"));
    if (address.isEmpty() || address == text(server.peer.runtime["floating_ip_address"]))
        co_return server.peer.id();
    co_return co_await server.api.idOf(floatingIps(), address);
}

Step<> setGroups(Operation &server, const QString &portId, const QStringList &groupIds)
{
    co_await server.change(ports(), portId, object("security_groups", Value::fromStrings(groupIds)));
    co_return {};
}

} // namespace

Step<> attachPort(Api &api, const QString &serverId, const QString &portId)
{
    Value port = co_await api.get(ports(), portId);
    if (text(port["device_id"]) == serverId)
        co_return {};
    const Result<Value, Fault> attached =
        co_await attempt(api.send(Service::Compute, "POST", servers().pathOf(serverId) + "/os-interface",
                                  object("interfaceAttachment", object("port_id", portId))));
    if (attached)
        co_return {};
    // The refusal may be of a second try, after the answer to the first was lost.
    port = co_await api.get(ports(), portId);
    if (text(port["device_id"]) != serverId)
        co_return attached.failure();
    co_return {};
}

Step<> detachPort(Api &api, const QString &serverId, const QString &portId)
{
    bool hasAsked = false;
    for (Poll poll(std::chrono::minutes(5));;) {
        const Value port = co_await api.getIfAny(ports(), portId);
        if (serverId.isEmpty() || text(port["device_id"]) != serverId)
            co_return {};
        if (!std::exchange(hasAsked, true)) {
            const Result<Value, Fault> asked = co_await attempt(
                api.send(Service::Compute, "DELETE", servers().pathOf(serverId) + "/os-interface/" + portId));
            if (!asked && asked.error().isNotFound)
                co_return {};
            co_await asked;
        }
        co_await api.pause(poll, Tr::tr("The %1 is still attached.").arg(describe(ports(), port)));
    }
}

Value addressProperties(const QStringList &addresses)
{
    Value properties;
    for (const int family : {4, 6}) {
        const QStringList own = ofFamily(addresses, family);
        const QString name = QStringLiteral("ipv%1_address").arg(family);
        properties = properties.with(name + "es", Value::fromStrings(own))
                         .with(name, own.size() == 1 ? own.first() : QString());
    }
    return properties;
}

Result<> publishAddresses(Operation &server, const Value &resource, const QString &floatingIp)
{
    QStringList fixed;
    QStringList floating;
    const QString management = text(server.property("management_network_name"));
    const Value addresses = merged(only(resource["addresses"], {management}), resource["addresses"]);
    for (const Entry &network : addresses.map()) {
        for (const Value &address : network.value.list())
            (address["OS-EXT-IPS:type"].string() == u"floating" ? floating : fixed)
                .append(text(address["addr"]));
    }
    const Value names = Value::fromStrings(resource["addresses"].map().names());
    const Value firstV6 = withoutBlanks(object("ipv6", ofFamily(fixed, 6).value(0)));
    const Value properties =
        merged(merged(addressProperties(fixed), firstV6), object("networks", names, "server", resource));
    if (Result<> published = server.publish(properties); !published)
        return published;
    return publishPublicAddress(server, floatingIp.isEmpty() ? floating.value(0, text(resource["accessIPv4"]))
                                                             : floatingIp);
}

Result<> publishPublicAddress(Operation &server, const QString &floatingIp)
{
    for (const QString &name : {QString("public_ip"), QString("public_ip_address")}) {
        if (Result<> stored =
                floatingIp.isEmpty() ? server.unpublish(name) : server.publish(object(name, floatingIp));
            !stored)
            return stored;
    }
    const QStringList v4 = texts(server.self.runtime["ipv4_addresses"]);
    const QStringList v6 = texts(server.self.runtime["ipv6_addresses"]);
    QStringList choices = server.property("use_ipv6_ip").isTruthy() ? v6 + v4 : v4 + v6;
    if (server.property("use_public_ip").isTruthy() && !floatingIp.isEmpty())
        choices.prepend(floatingIp);
    return choices.isEmpty() ? Result<>() : server.publish(object("ip", choices.first()));
}

Step<> tieFloatingIp(Operation &server, const QString &floatingIpId, const QString &fixedIp)
{
    const ValueList cards = co_await portsOf(server);
    QStringList candidates = texts(server.self.runtime["ipv4_addresses"]);
    QHash<QString, QString> portByAddress;
    for (const Value &port : cards) {
        for (const QString &address : ofFamily(addressesOf(port), 4)) {
            portByAddress.insert(address, text(port["id"]));
            candidates.append(address);
        }
    }
    candidates.removeDuplicates();
    candidates.removeIf([&](const QString &address) {
        return !portByAddress.contains(address) || (!fixedIp.isEmpty() && address != fixedIp);
    });
    if (candidates.isEmpty())
        co_return fault(Tr::tr("The server has no IPv4 address %1 for a floating IP to lead to.")
                            .arg(fixedIp)
                            .simplified());

    // No router may lead to the first of several networks, and that is not worth waiting for.
    Api impatient = server.api.withPatience(std::chrono::seconds(1));
    for (Backoff backoff;;) {
        std::optional<Fault> refusal;
        for (const QString &address : candidates) {
            const Value tie = object("port_id", portByAddress[address], "fixed_ip_address", address);
            co_await server.setNote("tie." + floatingIpId, tie["port_id"]);
            const Result<Value, Fault> tied =
                co_await attempt(impatient.update(floatingIps(), floatingIpId, tie));
            if (tied) {
                co_await server.expect(floatingIpId, tie);
                co_return outcomeOf(publishPublicAddress(server, text((*tied)["floating_ip_address"])));
            }
            refusal = tied.error();
            if (refusal->retry.advice != Retry::WhenFree)
                break;
        }
        co_await backoff.after(*refusal);
    }
}

Step<> connectFloatingIp(Operation &server)
{
    const QString id = co_await floatingIpOf(server);
    if (id.isEmpty())
        co_return fault(Tr::tr("The input floating_ip names no address."));
    if (!server.joinsTwoBorrowed()) {
        co_await tieFloatingIp(server, id, text(server.input("fixed_ip")));
        co_return {};
    }
    const Value address = co_await server.api.get(floatingIps(), id);
    const ValueList cards = co_await portsOf(server);
    if (!column(cards, "id").contains(text(address["port_id"])))
        co_return server.notJoined();
    co_return {};
}

Step<> disconnectFloatingIp(Operation &server)
{
    const QString id = co_await floatingIpOf(server);
    const Value port = server.note("tie." + id);
    if (port.isNull())
        co_return {};
    const Value address = co_await server.api.getIfAny(floatingIps(), id);
    const Value untied = object("port_id", Value(), "fixed_ip_address", Value());
    if (address["port_id"] == port)
        co_await server.change(floatingIps(), id, only(untied, QStringList("port_id")));
    co_await server.setNote("tie." + id, Value());
    if (text(server.self.runtime["public_ip"]) == text(server.peer.runtime["floating_ip_address"]))
        co_await publishPublicAddress(server, QString());
    co_return {};
}

Step<> connectSecurityGroup(Operation &server)
{
    const QString group = co_await server.api.idOf(securityGroups(), text(server.input("security_group_id")));
    const Turns::Turn turn = co_await server.turns.take("groups of " + server.self.id());
    ValueList cards = co_await portsOf(server);
    cards.removeIf([](const Value &port) { return !port["port_security_enabled"].toBool(true); });
    const auto hasGroup = [&](const Value &port) { return texts(port["security_groups"]).contains(group); };
    if (server.joinsTwoBorrowed()) {
        if (std::ranges::none_of(cards, hasGroup))
            co_return server.notJoined();
        co_return {};
    }
    // A port that is a node of its own, and had the group already, is to keep it.
    const QStringList nodes = server.relatedIds("port");
    QStringList given = texts(server.note("guarded." + group));
    for (const Value &port : cards) {
        if (const QString id = text(port["id"]);
            !given.contains(id) && !(hasGroup(port) && nodes.contains(id)))
            given.append(id);
    }
    co_await server.setNote("guarded." + group, Value::fromStrings(given));
    for (const Value &port : cards) {
        if (!hasGroup(port))
            co_await setGroups(server, text(port["id"]), texts(port["security_groups"]) << group);
    }
    co_return {};
}

Step<> disconnectSecurityGroup(Operation &server)
{
    if (isBlank(server.input("security_group_id")))
        co_return {};
    const QString group = co_await server.api.idOf(securityGroups(), text(server.input("security_group_id")));
    const Turns::Turn turn = co_await server.turns.take("groups of " + server.self.id());
    for (const QString &id : texts(server.note("guarded." + group))) {
        const Value port = co_await server.api.getIfAny(ports(), id);
        if (QStringList rest = texts(port["security_groups"]); rest.removeOne(group))
            co_await setGroups(server, id, rest);
    }
    co_return outcomeOf(server.setNote("guarded." + group, {}));
}

} // namespace cyano::openstack
