#pragma once

#include "core/dsl/import_resolver.h"
#include "core/library/plugin_library.h"

namespace cyano::library {

/// The best match for `plugin:NAME?version=...`: an added plugin before a built-in one, a release before a
/// preview, and then the newest. A built-in plugin stands for every version with its first number.
Result<LibraryPlugin, dsl::ImportFailure> findPlugin(const QString &address);

} // namespace cyano::library
