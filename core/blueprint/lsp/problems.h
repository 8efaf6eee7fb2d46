#pragma once

#include "core/blueprint/lsp/project.h"

namespace cyano::lsp {

/// A diagnostic, where the editor should show it.
struct Problem
{
    Diagnostic diagnostic;
    dsl::BlueprintPtr blueprint;
    /// Its own range or, if that is in a file that is not the user's, the import that leads there.
    SourceRange shownAt;
};

/// By path. What several blueprints find in an include that they share comes once.
QMap<QString, QList<Problem>> problemsOf(const Project &project);

/// The protocol's `Diagnostic`.
Value describeProblem(const Problem &problem, const Buffers &buffers);

} // namespace cyano::lsp
