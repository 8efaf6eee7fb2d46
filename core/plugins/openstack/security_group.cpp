#include "core/plugins/openstack/operation.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

const Collection &securityGroupRules()
{
    static const Collection it{Service::Network, "/security-group-rules", "security_group_rule",
                               "security_group_rules", Collection::Nameless | Collection::Described};
    return it;
}

constexpr char rulesField[] = "security_group_rules";

Step<Value> prepareRule(Operation &operation, Value fields)
{
    if (!fields.contains("security_group_id"))
        fields = co_await operation.withRelated(fields, "security_group_id", "security_group");
    fields = co_await operation.withId(fields, "security_group_id", securityGroups());
    if (const QString node = text(fields["remote_group_node"]); !node.isEmpty()) {
        const QList<Member> related = operation.related("security_group");
        const auto group =
            std::ranges::find(related, node, [](const Member &member) { return member.node->name; });
        if (group == related.end())
            co_return fault(Tr::tr("The remote_group_node '%1' is not a related security group.").arg(node));
        fields = without(fields, "remote_group_node").with("remote_group_id", group->id());
    }
    co_return co_await operation.withId(fields, "remote_group_id", securityGroups());
}

bool isDefaultEgress(const Value &rule)
{
    return rule["direction"].string() == u"egress" && rule["protocol"].isNull()
           && rule["remote_ip_prefix"].isNull() && rule["remote_group_id"].isNull();
}

bool saysItExists(const Fault &fault)
{
    return fault.status == 409 && !fault.message.contains(u"quota", Qt::CaseInsensitive);
}

/// Neutron refuses a rule that it has, so none can be made twice.
Step<> addRules(Api &api, const ValueList &rules)
{
    const Collection &collection = securityGroupRules();
    const Result<Value, Fault> all = co_await attempt(
        api.send(collection.service, "POST", collection.path, object(collection.many, rules)));
    if (all)
        co_return {};
    if (!saysItExists(all.error()))
        co_return all.failure();
    for (const Value &rule : rules) {
        const Result<Value, Fault> one = co_await attempt(
            api.send(collection.service, "POST", collection.path, object(collection.one, rule)));
        if (!one && !saysItExists(one.error()))
            co_return one.failure();
    }
    co_return {};
}

Step<> configureSecurityGroup(Operation &operation)
{
    const bool closesEgress = operation.property("disable_default_egress_rules").isTruthy();
    if (operation.self.isBorrowed() || (!closesEgress && isBlank(operation.input(rulesField))))
        co_return {};
    const QString id = co_await operation.id();
    ValueList rules;
    for (const Value &given : operation.input(rulesField).list()) {
        const Value fields = withoutBlanks(withApiNames(kindOf("security_group_rule"), given));
        const Value rule = co_await prepareRule(operation, fields.with("security_group_id", id));
        rules.append(rule);
    }
    if (closesEgress) {
        const Value group = co_await operation.api.get(securityGroups(), id);
        for (const Value &rule : group[rulesField].list()) {
            if (isDefaultEgress(rule))
                co_await operation.api.remove(securityGroupRules(), text(rule["id"]));
        }
    }
    if (!rules.isEmpty())
        co_await addRules(operation.api, rules);
    const Value group = co_await operation.api.get(securityGroups(), id);
    co_return outcomeOf(operation.expect(id, only(group, {rulesField})));
}

Step<Demand> demand(Api &, const Settings &settings)
{
    const Value &given = settings.properties[settings.isV2 ? QString("rules") : rulesField];
    const int defaults = settings.properties["disable_default_egress_rules"].isTruthy() ? 0 : 2;
    co_return Demand{{"security_group_rule", given.list().size() + defaults}};
}

} // namespace

Kind securityGroupKind()
{
    return {.type = "security_group",
            .module = "network.security_group",
            .nodeType = "SecurityGroup",
            .v2Property = "security_group",
            .collection = securityGroups(),
            .watched = {"name", rulesField},
            .quota = "security_group",
            .demand = demand,
            .functions = {{"configure", configureSecurityGroup}}};
}

Kind securityGroupRuleKind()
{
    return {.type = "security_group_rule",
            .module = "network.security_group_rule",
            .nodeType = "SecurityGroupRule",
            .collection = securityGroupRules(),
            .sdkNames = {{"ether_type", "ethertype"}},
            .likeness = {"security_group_id", "direction"},
            .quota = "security_group_rule",
            .prepare = prepareRule};
}

} // namespace cyano::openstack
