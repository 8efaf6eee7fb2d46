#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// What its version starts with, or else whose base types it imports. That also serves a file whose version
/// is missing or wrong.
Dialect dialectOfFile(const Value &root);

/// An import may declare an older version than the main file, but not a newer one.
void checkImportedVersion(Context &context, const BlueprintFile &file);

} // namespace cyano::dsl
