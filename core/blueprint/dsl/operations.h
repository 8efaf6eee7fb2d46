#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// A type's `interfaces` over those it inherits. An operation declared again is replaced whole.
/// A mapping that resolves to nothing is no fault until something uses it.
Operations declareOperations(Context &context, const Operations &inherited, const Entry &interfaces,
                             const QString &type);

/// Reports each mapping that resolved to nothing, where it is written.
void checkMappings(Context &context, const Operations &operations);

/// A template's `interfaces` over its type's operations. Unless the template names another implementation,
/// it keeps the type's inputs and settings. Faults in what is inherited are reported at `use`.
Operations bindOperations(Context &context, const Operations &declared, const Entry &interfaces,
                          const SourceRange &use);

/// Reports an `executor` that is neither of the two, and returns a valid one.
QString readExecutor(Context &context, const Value &executor);

} // namespace cyano::dsl
