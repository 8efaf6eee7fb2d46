#pragma once

#include "core/blueprint/dsl/import_resolver.h"
#include "core/blueprint/library/plugin_library.h"
#include "core/blueprint/library/plugin_version.h"

namespace cyano::library {

/// The best match for `plugin:NAME?version=...`: an added plugin before a built-in one, a release before a
/// preview, and then the newest. A built-in plugin stands for the versions in its row of
/// built_in_plugins.cpp. Of the added ones, those that suit the DSL version come first.
Result<LibraryPlugin, dsl::ImportFailure> findPlugin(const QString &address,
                                                     dsl::DslVersion dslVersion = dsl::DslVersion::V1_5);

/// False if the catalogue knows that this version needs a later DSL version.
bool suits(const LibraryPlugin &plugin, dsl::DslVersion dslVersion);

/// The parts of a `plugin:` import: its name, its version clauses with commas between, and what they allow.
QString pluginNameIn(const QString &address);
Result<QString> versionsIn(const QString &address);
Result<VersionSpecifier> specifierIn(const QString &address);

/// Whether a plugin from the catalogue would mend this problem.
bool catalogueCanMend(const Diagnostic &problem);

/// The built-in plugin that matches such an address too, unless it pins one release.
std::optional<LibraryPlugin> builtInAlternative(const QString &address);

/// Whether a `plugin:` import or a URL is of version 1 or 2 of the OpenStack plugin.
bool asksForOldOpenStack(const QString &address);

/// The import that answers one in a blueprint of this dialect. Dell's names for the base types and the
/// built-in plugins stand for Cloudify's, in any version, unless a plugin was added under such a name.
QString libraryAddress(const QString &address, dsl::Dialect dialect);

/// The built-in file that answers the import of one of dsl::platformPlugins, or empty. They have no code, so
/// the library does not list them.
QString platformDefinitionsAt(const QString &address, dsl::Dialect dialect);

} // namespace cyano::library
