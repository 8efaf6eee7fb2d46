#pragma once

#include "core/blueprint/migration/work.h"

namespace cyano::migration {

/// Gives each node of a version 2 type version 3's type and properties, if it would then do the same. Any
/// other stays as it is, and so does the import of compat.yaml that it needs.
Result<> moveToOpenStack3(Work &work);

} // namespace cyano::migration
