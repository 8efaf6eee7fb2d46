#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// Which fields a declaration may have, and how complete its default must be.
enum class Declares { Properties, Inputs, OperationInputs, Parameters };

/// Reads a mapping of declarations. `type` is the type that holds them, if one does.
Schema readSchema(Context &context, const Entry &section, Declares declares, const QString &type = {});

/// A derived type's declarations over its parent's. Defaults of the same data type merge key by key.
Schema inheritSchema(Context &context, const Schema &inherited, const Schema &own);

/// Reports a type name that is neither primitive nor a data type's, and returns whether it is one.
bool checkValueType(Context &context, const Value &name);

/// The defaults of a schema, as a map.
ValueMap defaultsOf(const Schema &schema);

} // namespace cyano::dsl
