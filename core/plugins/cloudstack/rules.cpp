#include "core/plugins/cloudstack/rules.h"

#include "core/base/tr.h"
#include "core/deployment/model/unknown.h"
#include "core/plugins/cloudstack/subject.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace cyano::cloudstack {

using namespace cloud;

namespace {

using Ports = std::pair<int, int>;

constexpr int lastPort = 65535;
constexpr int lastByte = 255;

/// The types' default is an empty map, though they mean a list.
Result<ValueList> itemsOf(const Value &list, const QString &property, const QString &keys)
{
    ValueList items = list.list();
    items.removeIf(isPending);
    if (!isBlank(list) && !isPending(list) && !(list.isList() && std::ranges::all_of(items, &Value::isMap)))
        return fail(Tr::tr("%1 should be a list of maps.").arg(property));
    for (const Value &item : std::as_const(items)) {
        if (const Result<> known = checkKnownKeys(item, property, keys); !known)
            return known.failure();
    }
    return items;
}

/// From `80` or `8000-8080`.
Result<Ports> portRange(const QString &range, const QString &property)
{
    static const QRegularExpression pattern(R"(\A\s*(\d+)\s*(?:-\s*(\d+)\s*)?\z)");
    const QRegularExpressionMatch match = pattern.match(range);
    const int first = match.captured(1).toInt();
    const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
    if (!match.hasMatch() || last < std::max(first, 1) || last > lastPort)
        return fail(Tr::tr("%1 has '%2' where it needs a port, or a range of them.").arg(property, range));
    return Ports(first, last);
}

QString rangeText(const Value &first, const Value &last)
{
    return isBlank(last) ? text(first) : text(first) + u'-' + text(last);
}

/// -1 if it is not a number from 0 to 255.
int byteIn(const Value &value)
{
    bool isNumber = false;
    const int number = text(value).toInt(&isNumber);
    return isNumber && number >= 0 && number <= lastByte ? number : -1;
}

/// An empty one is refused, since CloudStack would take it to mean everyone.
Result<> checkAddresses(const Value &rule, const QString &key, const QString &property)
{
    if (!rule.contains(key) || holdsPending(rule[key]))
        return {};
    QStringList ranges = addressRanges(rule[key]);
    if (ranges.isEmpty())
        ranges.append(QString());
    for (const QString &range : std::as_const(ranges)) {
        if (!range.contains(u'/') || QHostAddress::parseSubnet(range).second < 0)
            return fail(Tr::tr("The %1 of a rule in %2 is '%3', but must be a range such as 192.0.2.0/24.")
                            .arg(key, property, range));
    }
    return {};
}

/// `cidrlist`, and `destcidrlist` where there is such a thing.
Result<Value> addressesOf(const Value &rule, bool isEgress, const QString &property, Filter filter)
{
    for (const QString &key : QStringList{"cidr", "destination_cidr"}) {
        if (const Result<> valid = checkAddresses(rule, key, property); !valid)
            return valid.failure();
    }
    const QString range = rule.contains("cidr") ? addressRanges(rule["cidr"]).join(u',') : everywhere;
    if (!rule.contains("destination_cidr"))
        return object("cidrlist", range);
    if (!isEgress)
        return fail(Tr::tr("%1 has an ingress rule with a destination_cidr, which CloudStack cannot honour.")
                        .arg(property));
    const QString destination = addressRanges(rule["destination_cidr"]).join(u',');
    if (filter == Filter::Firewall)
        return object("cidrlist", range, "destcidrlist", destination);
    if (range != everywhere && !holdsPending(rule["cidr"]))
        return fail(Tr::tr("%1 has a rule with both cidr and destination_cidr. An egress rule of a VPC or a "
                           "security group has only one range, its destination.")
                        .arg(property));
    return object("cidrlist", destination);
}

/// What the rule is about, with one entry for each of its ports or ranges of them.
Result<ValueList> trafficOf(const Value &rule, const QString &protocol, const QString &property)
{
    const bool hasPorts = protocol == u"tcp" || protocol == u"udp";
    QStringList misplaced = hasPorts ? QStringList() : QStringList{"ports", "start_port", "end_port"};
    if (protocol != u"icmp")
        misplaced += {"icmp_type", "icmp_code"};
    for (const QString &key : std::as_const(misplaced)) {
        if (!isBlank(rule[key]))
            return fail(Tr::tr("A rule in %1 has %2, which means nothing for the protocol %3.")
                            .arg(property, key, protocol));
    }
    if (protocol == u"icmp") {
        for (const QString &key : QStringList{"icmp_type", "icmp_code"}) {
            if (!isBlank(rule[key]) && !isPending(rule[key]) && text(rule[key]) != u"-1"
                && byteIn(rule[key]) < 0)
                return fail(Tr::tr("The %1 of a rule in %2 is '%3', but must be a number from -1 to 255.")
                                .arg(key, property, text(rule[key])));
        }
        return ValueList{
            object("icmptype", byteIn(rule["icmp_type"]), "icmpcode", byteIn(rule["icmp_code"]))};
    }
    if (!hasPorts)
        return ValueList{Value()};

    ValueList ranges = rule["ports"].list();
    if (rule["ports"].isScalar() && !isBlank(rule["ports"]))
        ranges.append(rule["ports"]);
    if (isPending(rule["start_port"]) || isPending(rule["end_port"]))
        ranges.append(model::Unknown::value());
    else if (!isBlank(rule["start_port"]) || !isBlank(rule["end_port"]))
        ranges.append(rangeText(rule["start_port"], rule["end_port"]));
    if (ranges.isEmpty())
        return fail(
            Tr::tr("A %1 rule in %2 needs ports, or a start_port.").arg(protocol.toUpper(), property));
    ValueList traffic;
    for (const Value &range : std::as_const(ranges)) {
        if (isPending(range))
            continue;
        const Result<Ports> ports = portRange(text(range), property);
        if (!ports)
            return ports.failure();
        traffic.append(object("startport", ports->first, "endport", ports->second));
    }
    return traffic;
}

QStringList protocolsOf(Filter filter, bool isEgress)
{
    const QStringList usual = {"tcp", "udp", "icmp"};
    return filter == Filter::Firewall && !isEgress ? usual : usual + QStringList("all");
}

Result<ValueList> expand(const Value &rule, const QString &property, Filter filter)
{
    const Value given =
        merged(object("type", "ingress", "protocol", "tcp", "action", "allow"), withoutBlanks(rule));
    if (holdsPending(only(given, {"type", "protocol", "action"})))
        return ValueList();
    const QString direction = text(given["type"]).toLower();
    const QString protocol = text(given["protocol"]).toLower();
    const QString action = text(given["action"]).toLower();
    const bool isEgress = direction == u"egress";
    if (direction != u"ingress" && !isEgress)
        return fail(Tr::tr("The type of a rule in %1 is '%2', but must be ingress or egress.")
                        .arg(property, direction));
    if (action != u"allow" && action != u"deny")
        return fail(
            Tr::tr("The action of a rule in %1 is '%2', but must be allow or deny.").arg(property, action));
    if (action == u"deny" && filter != Filter::Acl && !(filter == Filter::Firewall && isEgress))
        return fail(Tr::tr("%1 has a rule with 'action: deny', but CloudStack's rules there can only allow. "
                           "List what may pass instead, or use a tier of a VPC.")
                        .arg(property));
    const QStringList protocols = protocolsOf(filter, isEgress);
    if (!protocols.contains(protocol) && (filter == Filter::Firewall || byteIn(protocol) < 0))
        return fail(Tr::tr("The protocol of a rule in %1 is '%2', but must be one of: %3.")
                        .arg(property, protocol, protocols.join(u", ")));

    const Result<Value> addresses = addressesOf(rule, isEgress, property, filter);
    const Result<ValueList> traffic = addresses ? trafficOf(rule, protocol, property) : addresses.failure();
    if (!traffic)
        return traffic;
    const Value common =
        merged(object("traffictype", direction, "protocol", protocol, "action", action), *addresses);
    ValueList expanded;
    for (const Value &each : *traffic)
        expanded.append(merged(common, each));
    return expanded;
}

/// Nought for a rule with no ports.
Ports portsOf(const Value &rule)
{
    return {text(rule["startport"]).toInt(), text(rule["endport"]).toInt()};
}

/// As CloudStack judges it: ranges of addresses meet only if they are spelt the same.
bool overlap(const Value &one, const Value &other)
{
    const auto share = [&](const QString &field) {
        const QStringList ours = addressRanges(one[field]);
        const QStringList theirs = addressRanges(other[field]);
        return ours == theirs
               || std::ranges::any_of(ours, [&](const QString &range) { return theirs.contains(range); });
    };
    const auto [first, last] = portsOf(one);
    return text(one["protocol"]) == text(other["protocol"]).toLower() && share("cidrlist")
           && share("destcidrlist") && isLike(other, only(one, {"icmptype", "icmpcode"}))
           && first <= portsOf(other).second && portsOf(other).first <= last;
}

/// One rule for each of its ranges in the field.
ValueList splitBy(const ValueList &rules, const QString &field)
{
    ValueList parts;
    for (const Value &rule : rules) {
        if (!rule.contains(field))
            parts.append(rule);
        for (const QString &range : addressRanges(rule[field]))
            parts.append(rule.with(field, range));
    }
    return parts;
}

ValueList outside(const ValueList &rules, const Value &covered)
{
    const auto [first, last] = portsOf(covered);
    ValueList rest;
    for (const Value &rule : rules) {
        if (!overlap(rule, covered)) {
            rest.append(rule);
            continue;
        }
        for (const Value &part : splitBy(splitBy({rule}, "cidrlist"), "destcidrlist")) {
            if (!overlap(part, covered)) {
                rest.append(part);
                continue;
            }
            if (portsOf(part).first < first)
                rest.append(part.with("endport", first - 1));
            if (portsOf(part).second > last)
                rest.append(part.with("startport", last + 1));
        }
    }
    return rest;
}

Value ruleOf(const Value &map, const QString &side)
{
    return object("protocol", map["protocol"], "cidrlist", QString(everywhere), "startport",
                  map[side + "port"], "endport", map[side + "endport"]);
}

Result<Value> portMap(const Value &map, const QString &property)
{
    for (const QString &key : QStringList{"protocol", "public_port", "private_port"}) {
        if (isBlank(map[key]))
            return fail(Tr::tr("Each of the portmaps needs a %1.").arg(key));
    }
    const QString protocol = text(map["protocol"]).toLower();
    if (protocol != u"tcp" && protocol != u"udp")
        return fail(Tr::tr("The protocol of a rule in %1 is '%2', but must be one of: %3.")
                        .arg(property, protocol, QLatin1String("tcp, udp")));
    if (const Result<> valid = checkFlag(map["open_firewall"], property + ".open_firewall"); !valid)
        return valid.failure();
    const auto outer = portRange(rangeText(map["public_port"], map["public_end_port"]), property);
    const auto inner = portRange(rangeText(map["private_port"], map["private_end_port"]), property);
    if (!outer || !inner)
        return outer ? inner.failure() : outer.failure();
    if (outer->second - outer->first != inner->second - inner->first)
        return fail(Tr::tr("A map in %1 has public and private ranges of different lengths.").arg(property));
    return object("protocol", protocol, "publicport", outer->first, "publicendport", outer->second,
                  "privateport", inner->first, "privateendport", inner->second, "openfirewall",
                  flag(map["open_firewall"]));
}

} // namespace

Result<ValueList> trafficRules(const Value &rules, const QString &property, Filter filter)
{
    const Result<ValueList> items = itemsOf(
        rules, property,
        "type action protocol cidr destination_cidr ports start_port end_port icmp_type icmp_code description");
    if (!items)
        return items;
    ValueList all;
    for (const Value &item : *items) {
        const Result<ValueList> expanded = expand(item, property, filter);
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
            chosen.append(merged(without(without(rule, "traffictype"), "action"), parent));
    }
    return chosen;
}

QString ruleLikeness(const QString &parentField)
{
    return parentField + " protocol startport endport icmptype icmpcode";
}

QStringList addressRanges(const Value &ranges)
{
    return texts(ranges).join(u',').remove(u' ').split(u',', Qt::SkipEmptyParts);
}

ValueList withoutOverlaps(const ValueList &rules, ValueList existing)
{
    const qsizetype before = existing.size();
    for (const Value &rule : rules) {
        ValueList parts{rule};
        for (const Value &covered : std::as_const(existing))
            parts = outside(parts, covered);
        existing += parts;
    }
    return existing.mid(before);
}

Result<ValueList> portMaps(const Value &maps, const QString &property)
{
    const Result<ValueList> items = itemsOf(
        maps, property, "protocol public_port public_end_port private_port private_end_port open_firewall");
    if (!items)
        return items;
    ValueList all;
    for (const Value &item : *items) {
        if (holdsPending(item))
            continue;
        const Result<Value> map = portMap(item, property);
        if (!map)
            return map.failure();
        const auto clashes = [&](const Value &other) {
            return overlap(ruleOf(*map, "public"), ruleOf(other, "public"));
        };
        if (std::ranges::any_of(all, clashes))
            return fail(
                Tr::tr("%1 forwards the public port %2 twice.").arg(property, text((*map)["publicport"])));
        all.append(*map);
    }
    return all;
}

ValueList openingsFor(const ValueList &maps, const QString &side)
{
    ValueList rules;
    for (const Value &map : maps) {
        if (map["openfirewall"].toBool())
            rules.append(ruleOf(map, side));
    }
    return rules;
}

} // namespace cyano::cloudstack
