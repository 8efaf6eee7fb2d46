#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

// The blueprint's firewall rules and port maps, as the API's parameters.

namespace cyano::cloudstack {

/// One for each port or range of a `firewall` or of a security group's `rules`: `traffictype`, `protocol`,
/// `cidrlist`, and ports or an ICMP type. `property` is for messages.
Result<ValueList> trafficRules(const Value &rules, const QString &property);
/// Those of one `traffictype`, without it, and with the entries of `parent`.
ValueList rulesFor(const ValueList &rules, const QString &direction, const Value &parent);
/// What tells one such rule from another. CloudStack may rewrite their ranges.
QString ruleLikeness(const QString &parentField);

Result<ValueList> portMaps(const Value &maps);

} // namespace cyano::cloudstack
