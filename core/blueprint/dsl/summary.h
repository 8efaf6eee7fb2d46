#pragma once

#include "core/blueprint/dsl/plan.h"

namespace cyano::dsl {

/// What `cyano plan` prints; docs/checking.md has its form.
Value summarize(const Blueprint &blueprint);
Value summarize(const Plan &plan);

} // namespace cyano::dsl
