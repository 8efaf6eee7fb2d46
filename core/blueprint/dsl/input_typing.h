#pragma once

#include "core/blueprint/dsl/blueprint.h"

namespace cyano::dsl {

struct TypedValues
{
    /// What to plan with, store or send. Their ranges give places, but no longer the text that is there.
    ValueMap values;
    /// `retyped-scalar`, for what YAML has changed where no type says what was meant.
    Diagnostics warnings;
};

/// Gives newly read inputs or parameters their declared types. What is declared as text gets back the
/// spelling in its file, such as `3.10`; a default that YAML has changed is added, in its own spelling.
TypedValues typeValues(const Blueprint &blueprint, const Schema &schema, const ValueMap &given);

/// Only the part of that which makes a number, a boolean, a list or a mapping of text.
Value convertText(const Blueprint &blueprint, const Value &value, const QString &type);

/// The text that YAML or JSON read as this number, boolean or date. Any other value is returned as it is.
Value asWritten(const Value &scalar);

/// The same path and positions with no text, so that no message can quote a password from it.
SourceFilePtr withoutText(const SourceFile &file);

} // namespace cyano::dsl
