#include "core/plugins/cloudstack/network_checks.h"

#include "core/base/tr.h"
#include "core/plugins/cloudstack/rules.h"

#include <QHostAddress>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

QList<const dsl::Node *> vpcsOf(const dsl::Blueprint &blueprint, const dsl::Node &network)
{
    return Subject{blueprint, {.node = &network}}.related(kinds::vpc);
}

Failure<Fault> neverChanged(const Subject &subject, const QString &setting)
{
    return fault(Tr::tr("%1 is external and is never changed, so its %2 cannot be honoured.")
                     .arg(subject.name(), setting));
}

Step<> checkTier(const Subject &subject)
{
    const ValueList own =
        co_await trafficRules(subject.property("firewall"), subject.name() + ".firewall", Filter::Acl);
    const Value acl = subject.property("network")["acl"];
    const bool namesAcl = !isBlank(acl) && !isPending(acl);
    if (!own.isEmpty() && subject.self.isExternal())
        co_return neverChanged(subject, "firewall");
    if (!own.isEmpty() && namesAcl)
        co_return fault(Tr::tr("%1 has both an acl and a firewall. Keep one of them.").arg(subject.name()));
    const QList<const dsl::Node *> vpcs = subject.related(kinds::vpc);
    if (vpcs.size() > 1 && isBlank(subject.property("network")["vpc"]) && subject.isMadeHere())
        co_return fault(Tr::tr("%1 is related to more than one %2, but can have only one.")
                            .arg(subject.name(), kinds::vpc.noun()));
    for (const dsl::Node *vpc : vpcs) {
        if ((namesAcl || subject.self.isExternal()) && !writtenProperties(*vpc)["firewall"].list().isEmpty())
            co_return fault(
                Tr::tr("The firewall of %1 cannot be applied to %2, which is external or names an acl.")
                    .arg(vpc->name, subject.name()));
    }
    co_return {};
}

/// Ingress rules are opened on the addresses that are acquired for the network.
Step<> checkIngress(const Subject &subject)
{
    const bool hasAddress = std::ranges::any_of(subject.blueprint.nodes, [&](const dsl::Node &node) {
        return !isWrittenExternal(node)
               && connectedBy(subject.blueprint, node, "floatingip.connect_").contains(subject.self.node);
    });
    if (!hasAddress)
        co_return fault(
            Tr::tr("The firewall of %1 has ingress rules, but no floating IP is acquired for it to "
                   "open them on.")
                .arg(subject.name()));
    const Value id = subject.property("resource_id");
    const Value name = isBlank(id) ? subject.property("network")["name"] : id;
    if (!subject.self.isExternal() || !subject.client || isBlank(name) || isPending(name))
        co_return {};
    // An earlier operation may yet make it.
    const Result<Value, Fault> found = co_await attempt(subject.client->find(kinds::network, text(name)));
    if (found && !isBlank((*found)["vpcid"]))
        co_return neverChanged(subject, "firewall");
    co_return {};
}

/// An egress rule's `cidr` is its source.
Result<> checkSources(const Subject &subject, const ValueList &rules)
{
    const Value &settings = subject.property("network");
    const std::pair<QHostAddress, int> own =
        QHostAddress::parseSubnet(text(settings["gateway"]) + u'/' + text(settings["netmask"]));
    for (const Value &rule : rules) {
        for (const QString &range : addressRanges(rule["cidrlist"])) {
            const auto [address, length] = QHostAddress::parseSubnet(range);
            if (own.second >= 0 && length > 0 && (length < own.second || !address.isInSubnet(own)))
                return fail(
                    Tr::tr("An egress rule of %1 has the cidr %2, which is outside the network. There, cidr "
                           "is the source, and destination_cidr the destination.")
                        .arg(subject.name(), range));
        }
    }
    return {};
}

/// Every egress rule is an exception to the offering's policy, whatever the blueprint calls it.
Result<> checkEgressPolicy(const Subject &subject, const ValueList &rules, const Value &offering)
{
    const bool letsAllOut = offering["egressdefaultpolicy"].toBool();
    for (const Value &rule : rules) {
        if (rule["traffictype"].string() != u"egress" || (rule["action"].string() == u"deny") == letsAllOut)
            continue;
        const QString message =
            letsAllOut
                ? Tr::tr("The offering '%2' lets everything out, so the egress rules of %1 would block what "
                         "they name. Remove them, give them 'action: deny', or choose another offering.")
                : Tr::tr("The offering '%2' lets nothing out, so the egress rules of %1 can only allow. "
                         "Remove those with 'action: deny'.");
        return fail(message.arg(subject.name(), text(offering["name"])));
    }
    return {};
}

Step<> checkIsolated(const Subject &subject, Value offering)
{
    const Value acl = subject.property("network")["acl"];
    if (!isBlank(acl) && !isPending(acl) && subject.isMadeHere())
        co_return fault(Tr::tr("%1 has an acl, but is in no VPC.").arg(subject.name()));
    const ValueList rules =
        co_await trafficRules(subject.property("firewall"), subject.name() + ".firewall", Filter::Firewall);
    const ValueList egress = rulesFor(rules, "egress");
    if (!egress.isEmpty() && subject.self.isExternal())
        co_return neverChanged(subject, "firewall");
    co_await checkSources(subject, egress);
    if (!offering.isNull())
        co_await checkEgressPolicy(subject, rules, offering);
    if (egress.size() < rules.size())
        co_await checkIngress(subject);
    co_return {};
}

} // namespace

Step<> checkNetwork(const Subject &subject)
{
    const Value settings = subject.property("network");
    co_await subject.checkCommon();
    co_await subject.checkKeys("network",
                               "service_offering name zone gateway netmask vpc acl description parameters");
    Value offering;
    if (subject.isMadeHere()) {
        // These would change what the rules mean.
        const QStringList taken = isBlank(subject.property("firewall"))
                                      ? QStringList()
                                      : QStringList{"vpcid", "aclid", "networkofferingid"};
        co_await subject.checkParameters("network", kinds::network, taken);
        co_await subject.checkZone(settings);
        offering = co_await subject.lookUp(kinds::networkOffering, settings["service_offering"]);
    }
    const bool isRelated = !subject.related(kinds::vpc).isEmpty();
    if (!isRelated && (isPending(settings) || isPending(settings["vpc"])))
        co_return {};
    if (isRelated || !isBlank(settings["vpc"]))
        co_await checkTier(subject);
    else
        co_await checkIsolated(subject, offering);
    co_return {};
}

bool isWrittenAsTier(const dsl::Blueprint &blueprint, const dsl::Node &network)
{
    const Value vpc = writtenProperties(network)["network"]["vpc"];
    return !vpcsOf(blueprint, network).isEmpty() || (!isBlank(vpc) && !isPending(vpc));
}

std::optional<ValueList> allowedIntoTiers(const Subject &machine)
{
    ValueList allowed;
    for (const dsl::Node *network : machine.related(kinds::network)) {
        // The first rule that matches decides, and a tier's own come before its VPC's.
        ValueList denied;
        for (const dsl::Node *node :
             QList<const dsl::Node *>{network} + vpcsOf(machine.blueprint, *network)) {
            const Value written = writtenProperties(*node)["firewall"];
            const Result<ValueList> rules = trafficRules(written, node->name, Filter::Acl);
            if (!rules || holdsPending(written))
                return {};
            for (const Value &rule : *rules) {
                if (rule["traffictype"].string() != u"ingress")
                    continue;
                const Value everyPort = merged(rule, object("startport", 1, "endport", 65535));
                const ValueList covered =
                    rule["protocol"].string() == u"all"
                        ? ValueList{everyPort.with("protocol", "tcp"), everyPort.with("protocol", "udp")}
                        : ValueList{rule};
                if (rule["action"].string() == u"allow")
                    allowed += withoutOverlaps(covered, denied);
                else
                    denied += covered;
            }
        }
    }
    return allowed;
}

} // namespace cyano::cloudstack
