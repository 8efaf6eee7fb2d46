#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// Warns that YAML read a number or a boolean where text was probably meant.
void reportRetyped(Context &context, const QString &name, const Value &value);

/// Does so for each part of a written value that is declared as text, and that no longer reads as written.
void lintRetyping(Context &context, const PropertyDefinition &definition, const Value &written);

} // namespace cyano::dsl
