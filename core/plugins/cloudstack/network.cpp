#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/network_checks.h"
#include "core/plugins/cloudstack/rules.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// Null if the network is in none.
Step<Value> vpcOf(Operation &operation, const Value &settings)
{
    if (!isBlank(settings["vpc"]))
        co_return co_await operation.find(kinds::vpc, text(settings["vpc"]));
    const QList<Member> related = operation.related(kinds::vpc);
    if (related.isEmpty())
        co_return Value();
    co_return co_await operation.resourceOf(related.first(), kinds::vpc);
}

/// The network's own rules, and then its VPC's.
Result<ValueList> aclRules(const Operation &operation, const Value &vpc, const ValueList &own)
{
    ValueList rules = own;
    for (const Member &member : operation.related(kinds::vpc)) {
        const Result<ValueList> shared =
            trafficRules(member.properties["firewall"], member.node->name + ".firewall", Filter::Acl);
        if (!shared)
            return shared;
        if (member.id() == text(vpc["id"]))
            rules += *shared;
    }
    // Rules that are made at once must not be left to number themselves.
    for (qint64 index = 0; index < rules.size(); ++index)
        rules[index] = rules[index].with("number", index + 1);
    return rules;
}

Step<> createTier(Operation &operation, const Value &parameters, const Value &vpc)
{
    const Value settings = operation.property("network");
    const ValueList own =
        co_await trafficRules(operation.property("firewall"), operation.pathOf("firewall"), Filter::Acl);
    const Value inVpc = object("vpcid", vpc["id"]);
    ValueList rules = co_await aclRules(operation, vpc, own);
    Value acl;
    if (isBlank(settings["acl"])) {
        acl = co_await operation.ledger.make(
            kinds::aclList, merged(inVpc, object("name", parameters["name"], "description", Value())),
            "name vpcid description");
    } else if (rules.isEmpty()) {
        acl = co_await operation.client.find(kinds::aclList, text(settings["acl"]), inVpc);
    } else {
        co_return fault(
            Tr::tr("%1 has both an acl and a firewall. Keep one of them.").arg(operation.self.node->name));
    }
    co_await operation.make(kinds::network, merged(parameters, inVpc).with("aclid", acl["id"]),
                            "name displaytext", settings);
    for (Value &rule : rules)
        rule = rule.with("aclid", acl["id"]);
    co_await operation.ledger.makeAll(kinds::aclRule, rules, "aclid number");
    co_return {};
}

Step<> createNetwork(Operation &operation)
{
    const Value settings = operation.property("network");
    if (operation.self.isExternal()) {
        co_await operation.borrow(kinds::network, settings);
        co_return {};
    }
    const Value vpc = co_await vpcOf(operation, settings);
    const QString zone = co_await operation.zoneId(settings, vpc);
    const QString offering =
        co_await operation.client.idOf(kinds::networkOffering, text(settings["service_offering"]));
    const Value parameters =
        merged(only(settings, {"gateway", "netmask"}),
               object("name", operation.nameFor(kinds::network, settings), "displaytext",
                      settings["description"], "zoneid", zone, "networkofferingid", offering));
    if (!vpc.isNull())
        co_return co_await attempt(createTier(operation, parameters, vpc));

    // What it lets in is opened on each of its public addresses.
    const ValueList rules =
        co_await trafficRules(operation.property("firewall"), operation.pathOf("firewall"), Filter::Firewall);
    const Value network = co_await operation.make(kinds::network, parameters, "name displaytext", settings);
    ValueList egress = rulesFor(rules, "egress", object("networkid", network["id"]));
    // CloudStack takes everywhere, as a source, to be the network's own range, and judges overlaps by that.
    for (Value &rule : egress) {
        if (rule["cidrlist"].string() == everywhere && !isBlank(network["cidr"]))
            rule = rule.with("cidrlist", network["cidr"]);
    }
    co_await operation.ledger.makeAll(kinds::egressRule, withoutOverlaps(egress), ruleLikeness("networkid"));
    co_return {};
}

Step<> deleteNetwork(Operation &operation)
{
    co_await operation.ledger.releaseAll(kinds::egressRule);
    co_await operation.ledger.releaseAll(kinds::aclRule);
    const Result<void, Fault> deleted = co_await attempt(operation.discard(kinds::network));
    if (!deleted) {
        Fault refusal = deleted.error();
        // CloudStack gives no reason.
        if (refusal.message.contains(u"Failed to delete network"))
            refusal.message +=
                u' '
                + Tr::tr(
                    "A machine may still be on it. One that is destroyed counts until CloudStack has expunged it.");
        co_return Failure<Fault>{refusal};
    }
    co_await operation.ledger.release(kinds::aclList);
    co_return {};
}

} // namespace

Functions networkFunctions()
{
    return {
        {"network.create", createNetwork, Use::OnNode, "network.service_offering", checkNetwork},
        {"network.delete", deleteNetwork},
    };
}

} // namespace cyano::cloudstack
