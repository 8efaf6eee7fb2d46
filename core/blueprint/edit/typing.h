#pragma once

#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/types.h"
#include "core/blueprint/yaml/fragment.h"

// Between values and the one line of text that a form shows for them.

namespace cyano::edit {

/// What typed text means for a property that has, or had, the value `old`. Text stays text unless the type
/// says otherwise, or it is exactly how a number or a boolean is written. A function call or an alias is
/// taken as YAML, and so is anything in brackets if the property is not a string.
Result<yaml::Fragment> readLiteral(const QString &text, const dsl::PropertyDefinition &property,
                                   const Value &old, const yaml::Document &document);
QString literalText(const Value &value);

/// A call, from its arguments with commas between them.
Result<yaml::Fragment> readCall(dsl::Function function, const QString &arguments,
                                const yaml::Document &document);
QString argumentsText(const dsl::FunctionCall &call);

} // namespace cyano::edit
