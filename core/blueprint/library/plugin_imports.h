#pragma once

#include "core/blueprint/dsl/import_resolver.h"
#include "core/blueprint/library/plugin_library.h"

namespace cyano::library {

/// The best match for `plugin:NAME?version=...`: an added plugin before a built-in one, a release before a
/// preview, and then the newest. A built-in plugin stands for the versions in its row of
/// built_in_plugins.cpp.
Result<LibraryPlugin, dsl::ImportFailure> findPlugin(const QString &address);

/// The built-in plugin that matches such an address too, unless it pins one release.
std::optional<LibraryPlugin> builtInAlternative(const QString &address);

/// Whether a `plugin:` import or a URL is of version 1 or 2 of the OpenStack plugin.
bool asksForOldOpenStack(const QString &address);

} // namespace cyano::library
