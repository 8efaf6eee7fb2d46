#pragma once

#include "core/blueprint/library/environment_making.h"

namespace cyano::library {

/// Asks the environment's Python what it has, completes the record, and adds a note on whatever does not
/// load. It fails if nothing could run there, or only another version of the plugin.
Result<> tryEnvironment(NewEnvironment &environment, const EnvironmentRecipe &recipe, const QString &scratch,
                        const InstallOptions &options);

} // namespace cyano::library
