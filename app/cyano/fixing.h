#pragma once

#include "core/blueprint/dsl/compiler.h"

namespace cyano::cli {

/// Applies the safe fixes to a blueprint's own files, until none is left, and says what it did on standard
/// error. Returns the blueprint as it then is.
Result<dsl::BlueprintPtr> fixFile(const QString &path, dsl::ImportResolver &imports,
                                  const dsl::CompileOptions &options);

} // namespace cyano::cli
