#include "core/deployment/engine/call.h"
#include "core/plugins/openstack/in_place.h"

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

Step<ValueList> wantedRules(Operation &operation, QString id)
{
    ValueList rules;
    for (const Value &given : operation.input(rulesField).list()) {
        const Value fields = withoutBlanks(withApiNames(kindOf("security_group_rule"), given));
        const Value rule = co_await prepareRule(operation, fields.with("security_group_id", id));
        rules.append(rule);
    }
    co_return rules;
}

/// The same for a rule as it is asked for and as Neutron shows it, unless Neutron respells a value.
QString shapeOf(const Value &rule)
{
    const Value full = merged(object("ethertype", "IPv4"), withoutBlanks(rule));
    QStringList words;
    for (const QString &field :
         QString("direction ethertype protocol port_range_min port_range_max "
                 "remote_ip_prefix remote_group_id remote_address_group_id description")
             .split(u' '))
        words.append(text(full[field]).toLower());
    return words.join(u'|');
}

QStringList shapesOf(const ValueList &rules)
{
    QStringList shapes;
    for (const Value &rule : rules)
        shapes.append(shapeOf(rule));
    return shapes;
}

/// Gives the rules that the group has afterwards.
Step<ValueList> addMissingRules(Api &api, QString id, ValueList wanted)
{
    Value group = co_await api.get(securityGroups(), id);
    const QStringList present = shapesOf(group[rulesField].list());
    wanted.removeIf([&](const Value &rule) { return present.contains(shapeOf(rule)); });
    if (!wanted.isEmpty()) {
        co_await addRules(api, wanted);
        group = co_await api.get(securityGroups(), id);
    }
    co_return group[rulesField].list();
}

/// An update deletes a group before it changes the ports that stay, and Neutron deletes none that is in use.
Step<> releaseSecurityGroup(Operation &operation)
{
    if (operation.self.isBorrowed() || !isInUpdate(operation.call))
        co_return {};
    QStringList made;
    QStringList borrowed;
    for (const model::Instance &instance : operation.call.deployment().topology.instances()) {
        if (const QString id = resourceIdOf(operation.call, instance); !id.isEmpty())
            (instance.runtimeProperties.contains("external_resource") ? borrowed : made).append(id);
    }
    const ValueList all = co_await operation.api.list(ports());
    for (const Value &port : all) {
        const QString id = text(port["id"]);
        const bool isOurs =
            made.contains(id) || (made.contains(text(port["device_id"])) && !borrowed.contains(id));
        QStringList groups = texts(port["security_groups"]);
        if (isOurs && groups.removeAll(operation.self.id()) > 0)
            co_await operation.change(ports(), id, object("security_groups", Value::fromStrings(groups)));
    }
    co_return {};
}

Step<> configureSecurityGroup(Operation &operation)
{
    const bool closesEgress = operation.property("disable_default_egress_rules").isTruthy();
    if (operation.self.isBorrowed() || (!closesEgress && isBlank(operation.input(rulesField))))
        co_return {};
    const QString id = co_await operation.id();
    const ValueList rules = co_await wantedRules(operation, id);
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

Step<> changeRules(Operation &group, bool restoresEgress)
{
    const QString id = group.self.id();
    const bool closesEgress = group.property("disable_default_egress_rules").isTruthy();
    ValueList wanted = co_await wantedRules(group, id);
    ValueList egress;
    for (const QString &family : closesEgress ? QStringList() : QStringList{"IPv4", "IPv6"})
        egress.append(object("direction", "egress", "ethertype", family, "security_group_id", id));
    const QStringList staying = shapesOf(wanted + egress);
    if (restoresEgress)
        wanted += egress;

    // Noted first, so that a rule is known to be ours even if this attempt ends early.
    const QStringList ordered = texts(group.note("rules")) + staying;
    co_await group.setNote("rules", Value::fromStrings(ordered));
    const Value before = co_await group.api.get(securityGroups(), id);
    const QStringList expected = column(group.note("expected")[rulesField].list(), "id");
    QStringList nodes;
    for (const model::Instance &instance : group.call.deployment().topology.instances())
        nodes.append(resourceIdOf(group.call, instance));
    QStringList foreign;
    QStringList leaving;
    for (const Value &rule : before[rulesField].list()) {
        const QString own = text(rule["id"]);
        if (nodes.contains(own) || (!expected.contains(own) && !ordered.contains(shapeOf(rule))))
            foreign.append(own);
        else if (!staying.contains(shapeOf(rule)))
            leaving.append(own);
    }

    // New rules come first, so that no connection drops. One that repeats an old rule fits only afterwards.
    if (!leaving.isEmpty())
        co_await addMissingRules(group.api, id, wanted);
    for (const QString &rule : std::as_const(leaving))
        co_await group.api.remove(securityGroupRules(), rule);
    ValueList rules = co_await addMissingRules(group.api, id, wanted);
    rules.removeIf([&](const Value &rule) { return foreign.contains(text(rule["id"])); });
    co_await group.setNote("expected", group.note("expected").with(rulesField, rules));
    co_return outcomeOf(group.setNote("rules", Value()));
}

Kind securityGroupKind()
{
    return {.type = "security_group",
            .module = "network.security_group",
            .nodeType = "SecurityGroup",
            .v2Property = "security_group",
            .collection = securityGroups(),
            .watched = {"name", rulesField},
            .quota = "security_group",
            .release = releaseSecurityGroup,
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
