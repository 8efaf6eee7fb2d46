#pragma once

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/migration/work.h"

namespace cyano::migration {

/// Changes the version and, for another dialect, the imports and the names of types and interfaces.
/// It also finishes a move that has reached only some of the files.
Result<> moveToLanguage(Work &work, const dsl::Language &target);

} // namespace cyano::migration
