#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/deployment/model/task.h"

namespace cyano::workflow {

/// What a native plugin does for an operation that its `plugin.yaml` leaves unmapped, or null. It is not in
/// the definitions, since those must mean on a manager just what the real plugin's do.
const dsl::Operation *impliedOperation(const dsl::Node &node, const model::Task &task);

} // namespace cyano::workflow
