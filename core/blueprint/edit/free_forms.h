#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::edit {

/// The known keys of a map that a built-in node type leaves free-form, or null.
const dsl::Schema *freeFormOf(const dsl::Blueprint &blueprint, const dsl::PropertyDefinition &property);

} // namespace cyano::edit
