#pragma once

#include "core/base/diagnostic.h"
#include "core/base/value.h"

#include <cstdio>

// Diagnostics in each form that the command line offers.

namespace cyano::cli {

bool wantsColour(FILE *stream);

/// `file:line:column`, with the path relative to the working folder if it lies within.
QString locationOf(const SourceRange &range);

/// Each with its source line, a caret and its fixes.
QString textReport(const Diagnostics &diagnostics, bool colour);
Value jsonReport(const Diagnostics &diagnostics);
/// SARIF 2.1.0, which code-review tools read.
Value sarifReport(const Diagnostics &diagnostics);

} // namespace cyano::cli
