#pragma once

#include "core/blueprint/migration/work.h"

// What the compiler says of a migration's result.

namespace cyano::migration {

void noteNewErrors(Work &work, const dsl::Blueprint &result);

/// Notes where the two plans differ in more than their dialect's spelling. Values are never shown, since one
/// may be a password.
void notePlanChanges(Work &work, const dsl::Blueprint &result);

} // namespace cyano::migration
