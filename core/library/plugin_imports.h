#pragma once

#include "core/dsl/import_resolver.h"
#include "core/library/plugin_library.h"

namespace cyano::library {

/// The best match for `plugin:NAME?version=...`: an added plugin before a built-in one, a release before a
/// preview, and then the newest. A built-in plugin stands for the versions in its row of
/// built_in_plugins.cpp.
Result<LibraryPlugin, dsl::ImportFailure> findPlugin(const QString &address);

} // namespace cyano::library
