#include "core/base/json.h"
#include "core/plugins/cloudstack/functions.h"
#include "core/plugins/cloudstack/rules.h"

namespace cyano::cloudstack {

using namespace cloud;

namespace {

/// A group holds its rules itself, one for each range, and takes them with it when it is deleted.
Change authorization(const QString &command, const QString &field, const Value &rule)
{
    const Value pattern = only(renamed(rule, "cidrlist", "cidr"),
                               {"protocol", "cidr", "startport", "endport", "icmptype", "icmpcode"});
    const auto hasRule = [field, pattern](const Value &group) {
        return std::ranges::any_of(group[field].list(),
                                   [&](const Value &each) { return isLike(each, pattern); });
    };
    return {command, rule, hasRule, QString::fromUtf8(toJson(pattern))};
}

QList<Change> authorizations(const ValueList &rules, const QString &direction, const Value &group)
{
    const QString command = "authorizeSecurityGroup" + direction.left(1).toUpper() + direction.mid(1);
    QList<Change> changes;
    for (const Value &rule : rulesFor(rules, direction, group)) {
        for (const QString &range : addressRanges(rule["cidrlist"]))
            changes.append(authorization(command, direction + "rule", rule.with("cidrlist", range)));
    }
    return changes;
}

Step<> checkSecurityGroup(const Subject &subject)
{
    co_await subject.checkCommon();
    co_await subject.checkKeys("security_group", "name description");
    co_await subject.checkFlags("disable_default_egress_rules");
    const ValueList rules =
        co_await trafficRules(subject.property("rules"), subject.name() + ".rules", Filter::SecurityGroup);
    const bool closes = flag(subject.property("disable_default_egress_rules"));
    if (subject.self.isExternal() && (closes || !rules.isEmpty())) {
        const QString property = QLatin1String(rules.isEmpty() ? "disable_default_egress_rules" : "rules");
        co_return fault(Tr::tr("%1 is external and is never changed, so its %2 cannot be honoured.")
                            .arg(subject.name(), property));
    }
    co_return {};
}

Step<> createSecurityGroup(Operation &operation)
{
    const Value settings = operation.property("security_group");
    if (operation.self.isExternal()) {
        co_await operation.borrow(kinds::securityGroup, settings);
        co_return {};
    }
    ValueList rules =
        co_await trafficRules(operation.property("rules"), operation.pathOf("rules"), Filter::SecurityGroup);
    // A group lets everything out until it has an egress rule, so it gets one that no packet matches.
    if (flag(operation.property("disable_default_egress_rules")) && rulesFor(rules, "egress").isEmpty())
        rules.append(object("traffictype", "egress", "protocol", "tcp", "cidrlist", "127.0.0.1/32",
                            "startport", 1, "endport", 1));

    const Value group =
        co_await operation.make(kinds::securityGroup,
                                object("name", operation.nameFor(kinds::securityGroup, settings),
                                       "description", settings["description"]),
                                "name description");
    const Value parent = co_await operation.client.withProject(object("securitygroupid", group["id"]));
    const QList<Change> changes =
        authorizations(rules, "ingress", parent) + authorizations(rules, "egress", parent);
    std::vector<Step<Value>> steps;
    steps.reserve(changes.size());
    for (const Change &change : changes)
        steps.push_back(operation.ledger.change(kinds::securityGroup, text(group["id"]), change));
    co_return co_await attempt(allOf(std::move(steps)));
}

} // namespace

Functions securityGroupFunctions()
{
    return {
        {"security_group.create", createSecurityGroup, Use::OnNode, "", checkSecurityGroup},
        {"security_group.delete", discard<kinds::securityGroup>},
    };
}

} // namespace cyano::cloudstack
