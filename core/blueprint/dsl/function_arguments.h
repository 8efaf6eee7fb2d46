#pragma once

#include "core/blueprint/dsl/functions.h"

namespace cyano::dsl {

/// Fails, saying how the function is called, if the arguments have the wrong form. An argument that is
/// itself a call passes.
Result<> checkArguments(const FunctionCall &call);

} // namespace cyano::dsl
