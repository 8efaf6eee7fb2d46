#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/dsl/functions.h"

// What can be told of a blueprint's functions without a deployment.

namespace cyano::dsl {

/// The first arguments, where they are plain text, of every call to a function.
QStringList namesGivenTo(Function function, const Blueprint &blueprint);

/// The blueprint with as many inputs applied as are known. When some are missing or wrong, it lets the
/// pre-flight list everything else as well.
Blueprint withKnownInputs(const Blueprint &blueprint, ValueMap inputs);

} // namespace cyano::dsl
