#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// Checks how a declaration's `constraints` are written, and returns whether they can be applied.
bool readConstraints(Context &context, const Entry &constraints);

/// Reports each constraint, and the item type, that a value does not meet. Those that only a manager can
/// judge, such as `labels`, pass.
void applyConstraints(Reporter &reporter, const PropertyDefinition &definition, const Value &value);

} // namespace cyano::dsl
