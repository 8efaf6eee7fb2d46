#pragma once

#include "core/blueprint/edit/nodes.h"

namespace cyano::ui {

/// Writes the nodes for something that is more than a type, such as a resource in a cloud. The first of them
/// goes where the user points.
using NodeAdder = std::function<Result<edit::Addition>(const dsl::Blueprint &)>;

} // namespace cyano::ui
