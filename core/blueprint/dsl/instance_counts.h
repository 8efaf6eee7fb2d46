#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// Reads `default_instances`, `min_instances` and `max_instances`, of a node or of a scaling policy.
InstanceCounts readInstanceCounts(Context &context, const Entry &properties);

/// Takes the numbers out of `functions` once they have been evaluated. As in Cloudify, they need not
/// lie between one another.
void settleInstanceCounts(Reporter &reporter, InstanceCounts &counts);

} // namespace cyano::dsl
