#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::ui {

/// Whether it is required and has no default.
bool needsAnswer(const dsl::PropertyDefinition &input);

/// Every input once, in the order of a form. The first group has no name, and holds those that are in no
/// other. The others have a label, and none of them is empty.
QList<dsl::InputGroup> arrangeInputs(const dsl::Schema &inputs, const OrderedMap<dsl::InputGroup> &declared);

} // namespace cyano::ui
