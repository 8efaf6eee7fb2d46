#pragma once

#include "core/blueprint/dsl/context.h"

// Reports of names that nothing defines. Each stays quiet if the cause is already reported.

namespace cyano::dsl {

enum class TypeKind { Node, Relationship, Value, Policy, Trigger };

void reportUnknownType(Context &context, const Value &name, TypeKind kind,
                       const std::function<QStringList()> &known);

void reportUnknownNode(Context &context, const Value &name, const std::function<QStringList()> &known);

/// Whether Cloudify's base types are among the files.
bool hasBaseTypes(const Context &context);

} // namespace cyano::dsl
