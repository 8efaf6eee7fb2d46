#pragma once

#include "core/base/diagnostic.h"

namespace cyano::test {

inline void require(bool holds, const char *what)
{
    if (!holds)
        qFatal("Broken invariant: %s", what);
}

inline void checkDiagnostics(const Diagnostics &diagnostics)
{
    for (const Diagnostic &diagnostic : diagnostics) {
        const SourceRange &range = diagnostic.range;
        require(range.isValid() && 0 <= range.begin && range.begin <= range.end
                    && range.end <= range.file->text().size(),
                "a diagnostic lies in its file");
        require(!diagnostic.code.isEmpty() && !diagnostic.summary.isEmpty(), "a diagnostic says something");
        for (const QuickFix &fix : diagnostic.fixes)
            require(fix.file && applyEdits(fix.file->text(), fix.edits), "a fix can be applied");
    }
}

} // namespace cyano::test
