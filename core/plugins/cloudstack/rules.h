#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

// The blueprint's firewall rules and port maps, as the API's parameters. What is pending is left out.

namespace cyano::cloudstack {

inline constexpr QLatin1String everywhere("0.0.0.0/0");

/// What the rules become. Each can say different things.
enum class Filter { Firewall, Acl, SecurityGroup };

/// One for each port or range of a `firewall` or of a security group's `rules`: `traffictype`, `protocol`,
/// `cidrlist`, and ports or an ICMP type; perhaps `destcidrlist` and `action`. `property` is for messages.
Result<ValueList> trafficRules(const Value &rules, const QString &property, Filter filter);
/// Those of one `traffictype`, without that or their `action`, and with the entries of `parent`.
ValueList rulesFor(const ValueList &rules, const QString &direction, const Value &parent = Value());
/// What tells one such rule from another. CloudStack may rewrite their ranges.
QString ruleLikeness(const QString &parentField);
/// The ranges of addresses in a list, or with commas between them.
QStringList addressRanges(const Value &ranges);
/// The parts of the rules that neither `existing` nor an earlier one covers. CloudStack refuses an overlap.
ValueList withoutOverlaps(const ValueList &rules, ValueList existing = {});

Result<ValueList> portMaps(const Value &maps, const QString &property);
/// The ingress rules that the maps with `open_firewall` ask for, on their `public` or `private` side.
ValueList openingsFor(const ValueList &maps, const QString &side);

} // namespace cyano::cloudstack
