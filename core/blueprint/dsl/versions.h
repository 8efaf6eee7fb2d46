#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// An import may declare an older version than the main file, but not a newer one.
void checkImportedVersion(Context &context, const BlueprintFile &file);

} // namespace cyano::dsl
