#pragma once

#include "core/base/diagnostic.h"
#include "core/base/value.h"

// Reads the values of inputs and parameters. Any of them may be a password, so no diagnostic from here
// quotes the text; pass the values to `typeValues` before any other diagnostic can.

namespace cyano::dsl {

inline constexpr int maxInputDepth = 300;

struct GivenValues
{
    ValueMap values;
    /// The values are of no use if one is an error.
    Diagnostics diagnostics;
};

/// A YAML or JSON file.
GivenValues readValuesFile(const QString &path);

/// Takes what `cfy -i` does: a file, a folder, a wildcard, JSON, YAML or `k=v;k2=v2`. Later ones win.
GivenValues readValueArguments(const QStringList &arguments);

/// The value of `k=v` or of a form's field: the text itself, unless it calls `get_secret`.
Result<Value> readTypedText(const QString &text);

} // namespace cyano::dsl
