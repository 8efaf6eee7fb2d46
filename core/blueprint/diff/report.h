#pragma once

#include "core/blueprint/diff/difference.h"

namespace cyano::diff {

/// `properties.ports[0]`, or `create.inputs.size` for an operation of the lifecycle.
QString pathText(const ValueChange &change);
/// On one line, and cut short if it is long; "(none)" for a side that lacks it.
QString valueText(const std::optional<Value> &value);
/// `properties.size: 1 → 2`.
QString describe(const ValueChange &change);
/// "added", "removed" or "changed", for a person.
QString kindText(Kind kind);

/// `{path, before, after, file, line}`, without the side that lacks it.
Value toValue(const ValueChange &change);

/// For a terminal: a line for each thing that differs, with the file and line where it is written.
QString toText(const Difference &difference);
/// For a pull request.
QString toMarkdown(const Difference &difference);
/// For each section, `{added, removed, changed}` with their names; and `details`, with every value.
Value toValue(const Difference &difference);

} // namespace cyano::diff
