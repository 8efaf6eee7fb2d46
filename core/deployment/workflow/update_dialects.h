#pragma once

#include "core/blueprint/dsl/blueprint.h"

// A blueprint that has only moved to another dialect builds the same things, so an update must not take the
// new spelling of a type or an operation for a change.

namespace cyano::workflow {

/// With Cloudify's names for its types and operations. Its relationships keep their keys.
dsl::Node withCloudifyNames(dsl::Node node);

} // namespace cyano::workflow
