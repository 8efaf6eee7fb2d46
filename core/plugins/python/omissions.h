#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::python {

/// A sentence for each thing that a workflow's code asked for and that never ran. `report` is from
/// omissions.py. An operation that only some nodes have is no omission: workflows ask every node.
QStringList describeOmissions(const dsl::Blueprint &blueprint, const Value &report);

} // namespace cyano::python
