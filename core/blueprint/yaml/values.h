#pragma once

#include "core/blueprint/yaml/parser.h"

namespace cyano::yaml {

/// Gives each node its value, as PyYAML would: the last of equal keys wins, and `<<` merges shallowly.
Diagnostics assignValues(const SourceFilePtr &file, SpanTree &tree);

} // namespace cyano::yaml
