#pragma once

#include "core/blueprint/migration/work.h"

namespace cyano::migration {

/// For a move from one of Dell's dialects to Cloudify's: notes what still compiles, but would be refused once
/// the inputs are applied.
void noteStricterRules(Work &work, const dsl::Blueprint &result);

} // namespace cyano::migration
