#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::diff {

/// A node from another dialect, with the names that its successor has for the same types and operations.
dsl::Node spelledLike(dsl::Node node, const dsl::Node &successor);

} // namespace cyano::diff
