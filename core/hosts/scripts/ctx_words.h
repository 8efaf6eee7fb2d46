#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace cyano::scripts {

/// The first word, as an attribute's name: `runtime-properties` gives `runtime_properties`.
QString verbOf(const ValueList &words);

/// Follows attribute names into a map.
Result<Value> selectAttribute(Value value, const ValueList &words);
/// Reads properties: all of them, the one at a path, or as a dictionary's `get` or `keys` would.
Result<Value> readProperties(const Value &properties, const ValueList &words);

/// Names a call's arguments, which come in order and then, optionally, as a map of keywords.
Value nameArguments(ValueList arguments, const QStringList &names);

} // namespace cyano::scripts
