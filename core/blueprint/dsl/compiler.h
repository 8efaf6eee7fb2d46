#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/dsl/import_resolver.h"

namespace cyano::dsl {

struct CompileOptions
{
    /// Makes errors of the portability warnings, so that the verdict is exactly Cloudify's.
    bool strict = false;
    /// Optional.
    yaml::DocumentCache *cache = nullptr;
};

/// Never fails: every fault is one of the result's diagnostics. If the main file is not YAML,
/// `document().isValid()` is false and the blueprint is otherwise empty.
BlueprintPtr compile(const SourceFilePtr &main, ImportResolver &imports, const CompileOptions &options = {});

} // namespace cyano::dsl
