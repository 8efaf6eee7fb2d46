#include "core/deployment/engine/call.h"
#include "core/hosts/fleet/user_data.h"
#include "core/hosts/registry/config.h"
#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/port_maps.h"

#include <QRegularExpression>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// CloudStack wants a host name: at most 63 letters, digits and dashes.
QString hostNameFor(const Operation &operation, const Value &server)
{
    constexpr qsizetype longest = 63;
    static const QRegularExpression others("[^A-Za-z0-9]");
    QString name = operation.nameFor(kinds::machine, server);
    if (!isBlank(server["name"]) || !isBlank(operation.property("resource_id")))
        return name.replace(u'_', u'-');
    name.replace(others, "-");
    return name.size() > longest ? "VM-" + name.right(longest - 3) : name;
}

Step<QString> managementNetworkId(Operation &operation)
{
    const QString name = text(operation.property("management_network_name"));
    if (name.isEmpty())
        co_return QString();
    const Value network = co_await operation.find(kinds::network, name);
    co_return text(network["id"]);
}

/// The ids of what is named under `key`, and then of what is related.
Step<QStringList> namedAndRelated(Operation &operation, const Kind &kind, const QString &key)
{
    QStringList ids;
    const QStringList names = texts(operation.property("network")[key]);
    for (const QString &name : names) {
        const Value named = co_await operation.find(kind, name);
        ids.append(text(named["id"]));
    }
    ids += co_await operation.relatedIds(kind);
    ids.removeDuplicates();
    co_return ids;
}

/// The default network comes first.
Step<QStringList> networkIdsFor(Operation &operation)
{
    QStringList ids = co_await namedAndRelated(operation, kinds::network, "default_network");
    const QString management = co_await managementNetworkId(operation);
    if (isBlank(operation.property("network")["default_network"]))
        ids.removeAll(management);
    if (!management.isEmpty() && !ids.contains(management))
        ids.append(management);
    co_return ids;
}

Step<QString> keyNameFor(Operation &operation, const Value &server)
{
    const QStringList related = co_await operation.relatedIds(kinds::keyPair);
    co_return related.value(0, text(server["key_name"]));
}

Step<Value> deployParameters(Operation &operation, const Value &server)
{
    const QStringList networks = co_await networkIdsFor(operation);
    const QStringList groups =
        co_await namedAndRelated(operation, kinds::securityGroup, "default_security_group");
    const QString key = co_await keyNameFor(operation, server);
    Value defaultNetwork;
    if (!networks.isEmpty())
        defaultNetwork = co_await operation.client.fetch(kinds::network, networks.first());
    const QString zone = co_await operation.zoneId(server, defaultNetwork);
    const QString size = co_await operation.client.idOf(kinds::computeOffering, text(server["size"]));
    const QString image = co_await operation.client.idOf(
        kinds::image, text(server["image_id"]), object("templatefilter", "executable", "zoneid", zone));
    const QByteArray userData =
        co_await agents::userDataWithAgent(operation.call, text(server["userdata"]).toUtf8());
    const QString encoded = QString::fromLatin1(userData.toBase64());
    operation.call.maskAlso("userdata", encoded);
    const QString name = hostNameFor(operation, server);
    // It is started by `start`, so that what comes between can prepare for its first boot.
    co_return withoutBlanks(object("name", name, "displayname", name, "zoneid", zone, "serviceofferingid",
                                   size, "templateid", image, "networkids", networks.join(u','),
                                   "securitygroupids", groups.join(u','), "keypair", key, "ipaddress",
                                   operation.property("network")["ip_address"], "rootdisksize",
                                   server["root_disk_size"], "userdata", encoded, "startvm", false));
}

bool wantsPassword(const Operation &operation)
{
    const dsl::Node &node = *operation.self.node;
    return flag(operation.property("server")["use_password"],
                agents::isWindowsHost(node) && !agents::writtenSettings(node).contains("password"));
}

/// CloudStack tells the password that it gives a machine once, in the result of a job.
Result<> keepPassword(Operation &operation, const Value &machine)
{
    const QString password = text(machine["password"]);
    if (password.isEmpty() || !wantsPassword(operation))
        return {};
    if (Result<> concealed = operation.call.conceal("password", password); !concealed)
        return concealed;
    return operation.publish(object("password", password));
}

Step<> changeMachine(Operation &operation, const Change &change)
{
    const Value result = co_await operation.ledger.change(kinds::machine, operation.self.id(), change);
    co_await keepPassword(operation, resourceIn(kinds::machine, result));
    co_return {};
}

Result<> publishNetworking(Operation &operation, const Value &machine)
{
    return operation.publish(
        object("networking_type", isBlank(machine["securitygroup"]) ? "network" : "security_group"));
}

/// The interface on a network or, given none, the default one.
Value interfaceOf(const Value &machine, const QString &networkId)
{
    const Value pattern = networkId.isEmpty() ? object("isdefault", true) : object("networkid", networkId);
    const ValueList &all = machine["nic"].list();
    const auto found = std::ranges::find_if(all, [&](const Value &nic) { return isLike(nic, pattern); });
    return found == all.end() ? Value() : *found;
}

Value addressesByNetwork(const Value &machine)
{
    ValueMap addresses;
    for (const Value &nic : machine["nic"].list()) {
        const Value own = withoutBlanks(only(nic, {"ipaddress", "ip6address"}));
        ValueList all;
        for (const Entry &address : own.map())
            all.append(address.value);
        addresses.insert({text(nic.contains("networkname") ? nic["networkname"] : nic["networkid"]), all});
    }
    return addresses;
}

Result<> checkKeyPairs(const Subject &subject)
{
    const qsizetype related = subject.related(kinds::keyPair).size();
    const Value &named = subject.property("server")["key_name"];
    if (related > 0 && !isBlank(named) && !isPending(named))
        return fail(Tr::tr("%1 has both a key_name and a relationship to a key pair. Keep one of them.")
                        .arg(subject.name()));
    if (related > 1)
        return fail(Tr::tr("%1 is related to more than one %2, but can have only one.")
                        .arg(subject.name(), kinds::keyPair.noun()));
    return {};
}

Result<> checkHostName(const Subject &subject)
{
    static const QRegularExpression legal(R"(\A[A-Za-z]([\w-]{0,61}[A-Za-z0-9])?\z)");
    const Value &own = subject.property("server")["name"];
    const Value &name = isBlank(own) ? subject.property("resource_id") : own;
    if (isBlank(name) || isPending(name) || isPending(subject.property("server"))
        || text(name).contains(legal))
        return {};
    return fail(
        Tr::tr(
            "The name '%1' of %2 is no host name, which begins with a letter and has at most 63 letters, digits and dashes.")
            .arg(text(name), subject.name()));
}

Step<> checkMachine(const Subject &subject)
{
    const Value server = subject.property("server");
    co_await subject.checkCommon();
    co_await subject.checkKeys(
        "server", "image_id size name zone key_name userdata root_disk_size use_password expunge parameters");
    co_await subject.checkKeys("network", "default_network default_security_group ip_address");
    co_await subject.checkFlags("server.use_password server.expunge");
    co_await checkPortMaps(subject);
    if (!subject.isMadeHere())
        co_return {};
    co_await checkKeyPairs(subject);
    co_await checkHostName(subject);
    co_await subject.checkParameters("server", kinds::machine);
    co_await subject.checkZone(server);
    co_await subject.lookUp(kinds::computeOffering, server["size"]);
    // Its zone, and so whether several templates share the name, may be known only later.
    if (subject.client && !isPending(server) && !isPending(server["image_id"])) {
        const Result<Value, Fault> image = co_await attempt(subject.client->findOnce(
            kinds::image, text(server["image_id"]), object("templatefilter", "executable")));
        if (!image && image.error().isNotFound)
            co_return image.failure();
    }
    if (subject.client && flag(server["expunge"])) {
        const bool isAllowed = co_await subject.client->mayExpunge();
        if (!isAllowed)
            co_return fault(Tr::tr("%1 asks for expunge, which CloudStack does not allow this account.")
                                .arg(subject.name()));
    }
    co_return {};
}

Step<> createMachine(Operation &operation)
{
    const Value server = operation.property("server");
    Value machine;
    if (operation.self.isExternal()) {
        machine = co_await operation.borrow(kinds::machine, server);
    } else {
        const Value parameters = co_await deployParameters(operation, server);
        machine = co_await operation.make(kinds::machine, parameters, "name zoneid", server);
    }
    co_await keepPassword(operation, machine);
    co_await publishNetworking(operation, machine);
    co_return {};
}

Step<> stopMachine(Operation &operation)
{
    if (operation.self.isExternal() || operation.self.id().isEmpty())
        co_return {};
    const Change stop{"stopVirtualMachine", object("id", operation.self.id()),
                      [](const Value &machine) { return machine["state"].string() != u"Running"; }};
    co_await operation.ledger.change(kinds::machine, operation.self.id(), stop);
    co_return {};
}

Step<> startMachine(Operation &operation)
{
    if (operation.self.isExternal())
        co_return {};
    if (operation.self.id().isEmpty())
        co_return fault(Tr::tr("The machine of %1 has not been made.").arg(operation.self.node->name));
    const Change start{"startVirtualMachine", object("id", operation.self.id()),
                       [](const Value &machine) { return machine["state"].string() == u"Running"; }};
    co_await changeMachine(operation, start);
    if (!wantsPassword(operation) || !operation.self.runtime["password"].isNull())
        co_return {};

    // The reply that led to its password was lost, and only a stopped machine can be given another.
    const Value machine = co_await operation.resourceOf(operation.self, kinds::machine);
    if (!machine["passwordenabled"].toBool())
        co_return {};
    const Change reset{"resetPasswordForVirtualMachine", start.parameters,
                       [](const Value &) { return false; }};
    co_await stopMachine(operation);
    co_await changeMachine(operation, reset);
    co_await changeMachine(operation, start);
    co_return {};
}

Step<> reportMachineState(Operation &operation)
{
    const Value machine = co_await operation.resourceOf(operation.self, kinds::machine);
    const QString name = text(machine["name"]);
    if (machine["state"].string() != u"Running")
        co_return fault(
            Tr::tr("The machine %1 is not running: its state is %2.").arg(name, text(machine["state"])));
    const QString management = co_await managementNetworkId(operation);
    const Value nic = interfaceOf(machine, management);
    if (nic.isNull() && !management.isEmpty()) {
        co_return fault(Tr::tr("The machine %1 is not on the management network '%2'.")
                            .arg(name, text(operation.property("management_network_name"))));
    }
    const Value address = nic.contains("ipaddress") ? nic["ipaddress"] : nic["ip6address"];
    co_await operation.publish(object("ip", address, "networks", addressesByNetwork(machine)));
    if (management.isEmpty())
        co_await forwardLogin(operation, machine);
    operation.result = true;
    co_return {};
}

Step<> deleteMachine(Operation &operation)
{
    // A heal may decide on this only after the pre-flight.
    if (operation.call.execution().workflow == u"heal")
        co_await checkReplaceable(operation.client, operation.self);
    operation.ledger.expunges = flag(operation.property("server")["expunge"], true);
    co_await operation.discard(kinds::machine);
    const Value none;
    co_await operation.publish(
        object("networking_type", none, "ip", none, "networks", none, "password", none));
    co_return {};
}

Step<> joinNetwork(Operation &operation)
{
    const Value machine = co_await operation.resourceOf(operation.self, kinds::machine);
    const Value network = co_await operation.resourceOf(operation.target, kinds::network);
    const QString networkId = text(network["id"]);
    const auto isOnIt = [networkId](const Value &now) { return !interfaceOf(now, networkId).isNull(); };
    if (!isOnIt(machine))
        co_await operation.ledger.setNote("interface." + networkId, true);
    const Change join{"addNicToVirtualMachine",
                      object("virtualmachineid", machine["id"], "networkid", networkId), isOnIt, networkId};
    const Value result = co_await operation.ledger.change(kinds::machine, text(machine["id"]), join);
    if (!result.isNull())
        co_await operation.publish(
            object("networks", addressesByNetwork(resourceIn(kinds::machine, result))));
    co_return {};
}

Step<> leaveNetwork(Operation &operation)
{
    const QString id = operation.self.id();
    const QString networkId = operation.target.id();
    const QString note = "interface." + networkId;
    // A machine of ours takes its interfaces with it, unless only the network is going.
    const bool isStaying =
        operation.call.deployment().topology.find(operation.self.instanceId)->state == model::State::Started;
    const bool mustLeave = operation.self.isExternal() ? !operation.ledger.note(note).isNull() : isStaying;
    if (mustLeave && !id.isEmpty() && !networkId.isEmpty()) {
        const Value machine = co_await operation.client.fetch(kinds::machine, id);
        const Change leave{"removeNicFromVirtualMachine",
                           object("virtualmachineid", id, "nicid", interfaceOf(machine, networkId)["id"]),
                           [networkId](const Value &now) { return interfaceOf(now, networkId).isNull(); },
                           networkId};
        co_await operation.ledger.change(kinds::machine, id, leave);
    }
    co_await operation.ledger.setNote(note, Value());
    co_return {};
}

} // namespace

Step<> checkReplaceable(Client &client, Member machine)
{
    if (machine.isExternal() || machine.id().isEmpty())
        co_return {};
    bool expunges = flag(machine.properties["server"]["expunge"], true);
    if (expunges)
        expunges = co_await client.mayExpunge();
    if (expunges)
        co_return {};
    const Value existing = co_await client.fetch(kinds::machine, machine.id());
    if (existing.isNull())
        co_return {};
    co_return fault(
        Tr::tr("The machine %1 cannot be replaced. It would be destroyed but not expunged, and CloudStack "
               "would keep its name in use. Have an administrator expunge it first.")
            .arg(text(existing["name"])));
}

Functions machineFunctions()
{
    return {
        {"virtual_machine.create", createMachine, Use::OnNode, "server.image_id server.size", checkMachine},
        {"virtual_machine.start", startMachine},
        {"virtual_machine.get_state", reportMachineState},
        {"virtual_machine.stop", stopMachine},
        {"virtual_machine.delete", deleteMachine},
        {"virtual_machine.connect_network", joinNetwork, Use::OnRelationship},
        {"virtual_machine.disconnect_network", leaveNetwork, Use::OnRelationship},
    };
}

} // namespace cyano::cloudstack
