#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::dsl {

/// Puts a prefix such as `db--` on every name that some sections define or use, but for those that start
/// with `cloudify.` and the definitions that the base types bring.
Value applyNamespace(const Blueprint &blueprint, const Value &sections, const QString &prefix);

} // namespace cyano::dsl
