#pragma once

#include "core/base/result.h"
#include "core/blueprint/dsl/version.h"

#include <QStringList>

#include <functional>

// The plugins that `plugin:` imports can name. These functions block, and may run on any thread.

namespace cyano::library {

struct LibraryPlugin
{
    /// The package's: `cloudify-aws-plugin`.
    QString name;
    QString version;
    bool builtIn = false;
    /// The file or URL that it was added from.
    QString source;
    /// What to write under `imports` to get this very plugin. Empty if an added one hides it altogether.
    QString importAddress;
    /// Holds its YAML files.
    QString folder;

    /// The newest `plugin_1_N.yaml` that the blueprint's version allows, or else `plugin.yaml`.
    QString yamlPath(dsl::DslVersion dslVersion) const;
};

/// Added and built in, by name. Of one name, the one that a bare `plugin:NAME` means comes first.
Result<QList<LibraryPlugin>> listPlugins();
/// The same for one name, without `importAddress`.
Result<QList<LibraryPlugin>> pluginsNamed(const QString &name);

struct PluginSource
{
    /// A path or URL of a plugin's YAML, source archive or wagon, or the path of its folder.
    QString location;
    /// A path or URL of the YAML for a wagon that has none.
    QString yamlLocation;
    /// These replace what the plugin says of itself, and are needed if it says nothing.
    QString name;
    QString version;
    bool offline = false;
    /// Optional. Asked now and then while downloading.
    std::function<bool()> isCancelled;
};

struct AddedPlugin
{
    LibraryPlugin plugin;
    /// Sentences about what was replaced or left out.
    QStringList notes;
};

/// Keeps a copy of the plugin's YAML, in place of any of the same name and version.
Result<AddedPlugin> addPlugin(const PluginSource &source);

/// The version may be empty if only one was added. Gives what was removed.
Result<LibraryPlugin> removePlugin(const QString &name, const QString &version = {});

} // namespace cyano::library
