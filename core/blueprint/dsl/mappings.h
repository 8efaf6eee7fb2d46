#pragma once

#include "core/blueprint/dsl/context.h"

namespace cyano::dsl {

/// What the `implementation` of an operation, or the `mapping` of a workflow, stands for.
struct Mapping
{
    QString plugin;
    /// The task within the plugin; empty for a script.
    QString task;
    /// For a script, the input that receives it: `script_path` or `script_source`.
    QString scriptInput;
};

std::optional<Mapping> resolveMapping(Context &context, const Value &mapping);

/// Says why resolveMapping() gave nothing for an operation or workflow. `blamed` is the mapping itself, or
/// a node that inherits it.
void reportUnresolvedMapping(Context &context, const Value &mapping, const QString &name,
                             const SourceRange &blamed);

/// Reports an input that would collide with the one that the script itself becomes.
void checkScriptInputs(Context &context, const Value &mapping,
                       const std::function<SourceRange(const QString &)> &rangeOfInput);

} // namespace cyano::dsl
