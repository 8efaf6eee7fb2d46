#include "core/plugins/openstack/server.h"
#include "core/deployment/engine/call.h"
#include "core/plugins/openstack/interfaces.h"
#include "core/plugins/openstack/lifecycle.h"
#include "core/plugins/openstack/snapshots.h"
#include "core/system/transport/crypto.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Step<> learnPassword(Operation &operation)
{
    QString key;
    for (const Member &pair : operation.related("key_pair")) {
        const Value properties = co_await operation.call.nodeProperties(
            *operation.call.deployment().topology.find(pair.instanceId));
        for (const Value &candidate :
             {properties["private_key_path"], properties["private_key"], pair.runtime["private_key"]})
            key = isBlank(candidate) ? key : text(candidate);
    }
    if (key.isEmpty()) {
        co_return fault(
            Tr::tr("use_password needs a relationship to a key pair that this deployment generates, or that "
                   "has a private_key."));
    }
    const QString path = servers().pathOf(operation.self.id()) + "/os-server-password";
    for (Poll poll;;) {
        const Value posted = co_await operation.api.send(Service::Compute, "GET", path);
        if (!isBlank(posted["password"])) {
            const QString password = co_await transport::decryptPassword(text(posted["password"]), key);
            co_await operation.call.conceal("password", password);
            co_return outcomeOf(operation.publish(object("password", password)));
        }
        co_await operation.api.pause(poll, Tr::tr("The server has not yet posted its password."));
    }
}

/// That of a related port, of which Nova may not have heard yet.
Step<QString> floatingIpOfPorts(Operation &operation)
{
    const QStringList portIds = operation.relatedIds("port");
    if (portIds.isEmpty())
        co_return QString();
    const ValueList tied =
        co_await operation.api.list(floatingIps(), object("port_id", Value::fromStrings(portIds)));
    co_return column(tied, "floating_ip_address").value(0);
}

/// Relationships are established after the agent is installed, which from outside needs the address.
Step<> tieAddressForAgent(Operation &operation)
{
    if (workflow::agentInstallMethod(*operation.self.node) == u"none")
        co_return {};
    for (const Member &address : operation.related("floatingip")) {
        const dsl::Operation *establish = address.relationship->sourceOperations.find(
            "cloudify.interfaces.relationship_lifecycle.establish");
        if (!establish || !establish->implementation.endsWith(u".connect_floating_ip")
            || (address.isBorrowed() && operation.self.isBorrowed()))
            continue;
        const engine::Scope ends{{}, operation.self.instanceId, address.instanceId};
        const Value fixedIp =
            co_await operation.call.evaluator().evaluate(establish->inputs["fixed_ip"], ends);
        co_await tieFloatingIp(operation, address.id(), text(fixedIp));
    }
    co_return {};
}

Step<> configureServer(Operation &operation)
{
    const QString id = co_await operation.id();
    const Value server = co_await operation.api.settleAs(servers(), id, "active", Api::Look::Now);
    const QString floatingIp = co_await floatingIpOfPorts(operation);
    co_await publishAddresses(operation, server, floatingIp);
    co_await operation.setNote("expected", only(server, operation.kind.watched));
    co_await tieAddressForAgent(operation);
    if (operation.property("use_password").isTruthy() && !operation.self.isBorrowed())
        co_await learnPassword(operation);
    co_return {};
}

Step<Value> plugInto(Api &api, QString serverId, QString networkId)
{
    Request request(Service::Compute, "POST", servers().pathOf(serverId) + "/os-interface",
                    object("interfaceAttachment", object("net_id", networkId)));
    request.isRepeatable = false;
    const Value reply = co_await api.send(request);
    co_return object("id", reply["interfaceAttachment"]["port_id"]);
}

/// The ports that Nova makes for a borrowed server, and deletes when they are detached.
Supplier cardSupplier(Operation &operation)
{
    Api &api = operation.api;
    return {api.supplierOf(ports()).findLike, [&api, serverId = operation.self.id()](const QString &id) {
                return detachPort(api, serverId, id);
            }};
}

Step<> joinNetwork(Operation &operation, const QString &networkId)
{
    Claim claim = co_await operation.claim("card." + networkId);
    const Value likeness = object("device_id", operation.self.id(), "network_id", networkId);
    const ValueList present = co_await operation.api.findLike(ports(), likeness);
    if (!present.isEmpty() && claim.origin() != Claim::Origin::Ordered)
        co_return {};
    const Supplier supplier = cardSupplier(operation);
    const Order order{[&] { return plugInto(operation.api, operation.self.id(), networkId); }, likeness};
    Purchase purchase(claim, supplier);
    co_await purchase.make(order, operation.turns);
    co_return {};
}

Step<> adoptServer(Operation &operation, const Value &server)
{
    co_await operation.checkHolds(server["key_name"], "key_pair");
    const QString id = operation.self.id();
    const ValueList present = co_await operation.api.list(ports(), object("device_id", id));
    const QStringList had = column(present, "id");
    for (const QString &port : operation.relatedIds("port")) {
        if (had.contains(port))
            continue;
        co_await operation.setNote("ports", Value::fromStrings(texts(operation.note("ports")) << port));
        co_await attachPort(operation.api, id, port);
    }
    const QStringList networkIds = operation.relatedIds("network");
    co_await operation.setNote("networks", Value::fromStrings(networkIds));
    for (const QString &network : networkIds)
        co_await joinNetwork(operation, network);
    co_return {};
}

Step<> releaseServer(Operation &operation)
{
    const Supplier supplier = cardSupplier(operation);
    for (const QString &network : texts(operation.note("networks"))) {
        Claim claim = co_await operation.claim("card." + network);
        Purchase purchase(claim, supplier);
        co_await purchase.undo();
    }
    for (const QString &port : texts(operation.note("ports")))
        co_await detachPort(operation.api, operation.self.id(), port);
    co_return {};
}

Step<> updateServer(Operation &operation)
{
    const Value changes = changesOf(operation);
    if (changes.contains("metadata")) {
        const QString id = co_await operation.id();
        const Value all =
            co_await operation.api.send(Service::Compute, "POST", servers().pathOf(id) + "/metadata",
                                        object("metadata", withTextValues(changes["metadata"])));
        co_await operation.expect(id, all);
    }
    co_await applyChanges(operation, without(changes, "metadata"));
    co_return {};
}

} // namespace

Kind serverKind()
{
    return {.type = "server",
            .module = "compute.server",
            .nodeType = "Server",
            .v2Property = "server",
            .collection = servers(),
            .sdkNames = {{"image_id", "imageRef"},
                         {"flavor_id", "flavorRef"},
                         {"has_config_drive", "config_drive"},
                         {"admin_password", "adminPass"},
                         {"access_ipv4", "accessIPv4"},
                         {"access_ipv6", "accessIPv6"},
                         {"block_device_mapping", "block_device_mapping_v2"},
                         {"disk_config", "OS-DCF:diskConfig"}},
            .watched = {"name", "status", "flavor", "image", "metadata", "key_name"},
            .quota = "instances",
            .prepare = prepareServer,
            .microversion = microversionForServer,
            .adopt = adoptServer,
            .release = releaseServer,
            .demand = demandOfServer,
            .functions = {{"configure", configureServer},
                          {"start", startServer},
                          {"stop", stopServer},
                          {"reboot", rebootServer},
                          {"suspend", suspendServer},
                          {"resume", resumeServer},
                          {"update", updateServer},
                          {"snapshot_create", snapshotServer},
                          {"snapshot_apply", restoreServer},
                          {"snapshot_delete", deleteSnapshot},
                          {"attach_volume", attachVolume},
                          {"detach_volume", detachVolume},
                          {"connect_floating_ip", connectFloatingIp},
                          {"disconnect_floating_ip", disconnectFloatingIp},
                          {"connect_security_group", connectSecurityGroup},
                          {"disconnect_security_group", disconnectSecurityGroup}}};
}

} // namespace cyano::openstack
