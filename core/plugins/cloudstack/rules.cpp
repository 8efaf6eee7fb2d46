#include "core/plugins/cloudstack/rules.h"

#include "core/base/tr.h"
#include "core/cloud/records.h"

#include <QRegularExpression>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

constexpr int lastPort = 65535;

/// The types' default is an empty map, though they mean a list.
Result<ValueList> itemsOf(const Value &list, const QString &property)
{
    if (isBlank(list) || (list.isList() && std::ranges::all_of(list.list(), &Value::isMap)))
        return list.list();
    return fail(Tr::tr("%1 should be a list of maps.").arg(property));
}

/// From `80` or `8000-8080`.
Result<std::pair<int, int>> portRange(const QString &range, const QString &property)
{
    static const QRegularExpression pattern(R"(\A\s*(\d+)\s*(?:-\s*(\d+)\s*)?\z)");
    const QRegularExpressionMatch match = pattern.match(range);
    const int first = match.captured(1).toInt();
    const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
    if (!match.hasMatch() || last < std::max(first, 1) || last > lastPort)
        return fail(Tr::tr("%1 has '%2' where it needs a port, or a range of them.").arg(property, range));
    return std::pair(first, last);
}

QString rangeText(const Value &first, const Value &last)
{
    return isBlank(last) ? text(first) : text(first) + u'-' + text(last);
}

Result<ValueList> expand(const Value &rule, const QString &property)
{
    const Value given =
        merged(object("type", "ingress", "protocol", "tcp", "cidr", "0.0.0.0/0"), withoutBlanks(rule));
    const QString direction = text(given["type"]).toLower();
    const QString protocol = text(given["protocol"]).toLower();
    if (direction != u"ingress" && direction != u"egress")
        return fail(Tr::tr("The type of a rule in %1 is '%2', but must be ingress or egress.")
                        .arg(property, direction));
    const Value common =
        withoutBlanks(object("traffictype", direction, "protocol", protocol, "cidrlist", given["cidr"],
                             "destcidrlist", given["destination_cidr"], "action", given["action"]));
    if (protocol == u"icmp") {
        return ValueList{merged(common, object("icmptype", given["icmp_type"].toInteger(-1), "icmpcode",
                                               given["icmp_code"].toInteger(-1)))};
    }
    if (protocol != u"tcp" && protocol != u"udp")
        return ValueList{common};

    QStringList ranges = texts(given["ports"]);
    if (given.contains("start_port"))
        ranges.append(rangeText(given["start_port"], given["end_port"]));
    if (ranges.isEmpty())
        return fail(
            Tr::tr("A %1 rule in %2 needs ports, or a start_port.").arg(protocol.toUpper(), property));
    ValueList expanded;
    for (const QString &range : std::as_const(ranges)) {
        const Result<std::pair<int, int>> ports = portRange(range, property);
        if (!ports)
            return ports.failure();
        expanded.append(merged(common, object("startport", ports->first, "endport", ports->second)));
    }
    return expanded;
}

} // namespace

Result<ValueList> trafficRules(const Value &rules, const QString &property)
{
    const Result<ValueList> items = itemsOf(rules, property);
    if (!items)
        return items;
    ValueList all;
    for (const Value &item : *items) {
        const Result<ValueList> expanded = expand(item, property);
        if (!expanded)
            return expanded;
        // CloudStack refuses a rule that it has already.
        for (const Value &rule : *expanded) {
            if (!all.contains(rule))
                all.append(rule);
        }
    }
    return all;
}

ValueList rulesFor(const ValueList &rules, const QString &direction, const Value &parent)
{
    ValueList chosen;
    for (const Value &rule : rules) {
        if (rule["traffictype"].string() == direction)
            chosen.append(merged(without(rule, "traffictype"), parent));
    }
    return chosen;
}

QString ruleLikeness(const QString &parentField)
{
    return parentField + " protocol startport endport icmptype icmpcode";
}

Result<ValueList> portMaps(const Value &maps)
{
    const Result<ValueList> items = itemsOf(maps, "portmaps");
    if (!items)
        return items;
    ValueList all;
    for (const Value &map : *items) {
        for (const QString &key : QStringList{"protocol", "public_port", "private_port"}) {
            if (isBlank(map[key]))
                return fail(Tr::tr("Each of the portmaps needs a %1.").arg(key));
        }
        const auto outer = portRange(rangeText(map["public_port"], map["public_end_port"]), "portmaps");
        const auto inner = portRange(rangeText(map["private_port"], map["private_end_port"]), "portmaps");
        if (!outer || !inner)
            return outer ? inner.failure() : outer.failure();
        all.append(object("protocol", text(map["protocol"]).toLower(), "publicport", outer->first,
                          "publicendport", outer->second, "privateport", inner->first, "privateendport",
                          inner->second, "openfirewall", text(map["open_firewall"]).toLower() == u"true"));
    }
    return all;
}

} // namespace cyano::cloudstack
