#include "core/plugins/cloud/leftovers.h"
#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/rules.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

Step<> checkFloatingIp(const Subject &subject)
{
    co_await subject.checkCommon();
    co_await subject.checkKeys("floatingip", "floating_ip_address parameters");
    if (subject.isMadeHere())
        co_await subject.checkParameters("floatingip", kinds::address);
    co_return {};
}

Step<> acquireAddress(Operation &operation)
{
    const Value settings = operation.property("floatingip");
    const Value wanted = settings["floating_ip_address"];
    const Kind &ownerKind = operation.target.is(kinds::vpc) ? kinds::vpc : kinds::network;
    const Value owner = co_await operation.resourceOf(operation.target, ownerKind);
    // The addresses of a tier are its VPC's.
    const Value vpcId = &ownerKind == &kinds::vpc ? owner["id"] : owner["vpcid"];
    const Value place = vpcId.isNull() ? object("networkid", owner["id"]) : object("vpcid", vpcId);

    if (operation.self.isExternal()) {
        const Value address = co_await operation.borrow(kinds::address, object("name", wanted));
        if (isLike(address, renamed(place, "networkid", "associatednetworkid")))
            co_return {};
        co_return fault(Tr::tr("The address %1 does not belong to %2.")
                            .arg(text(address["ipaddress"]), text(owner["name"])));
    }
    const Value address =
        co_await operation.make(kinds::address, withoutBlanks(place.with("ipaddress", wanted)),
                                "associatednetworkid vpcid ipaddress", settings);
    if (!vpcId.isNull())
        co_return {};
    const ValueList rules = co_await trafficRules(
        operation.target.properties["firewall"], operation.target.node->name + ".firewall", Filter::Firewall);
    const ValueList openings =
        withoutOverlaps(rulesFor(rules, "ingress", object("ipaddressid", address["id"])));
    co_await operation.ledger.makeAll(kinds::ingressRule, openings, ruleLikeness("ipaddressid"));
    co_return {};
}

Step<> releaseAddress(Operation &operation)
{
    co_await operation.ledger.releaseAll(kinds::ingressRule);
    const QString id = operation.self.id();
    co_await operation.discard(kinds::address);
    // One that has become the source NAT goes only with its network.
    if (id.isEmpty() || operation.self.isExternal() || !operation.target.isExternal())
        co_return {};
    const Value kept = co_await operation.client.fetch(kinds::address, id);
    if (!kept.isNull())
        co_await noteLeftover(
            operation.call, operation.self.instanceId,
            Tr::tr("The address %1 has become the source NAT of an external network, and stays with it.")
                .arg(text(kept["ipaddress"])));
    co_return {};
}

} // namespace

Functions floatingIpFunctions()
{
    return {
        {"floatingip.connect_network", acquireAddress, Use::OnRelationship, "", checkFloatingIp},
        {"floatingip.connect_vpc", acquireAddress, Use::OnRelationship, "", checkFloatingIp},
        {"floatingip.disconnect_network", releaseAddress, Use::OnRelationship},
    };
}

} // namespace cyano::cloudstack
