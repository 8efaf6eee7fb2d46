#pragma once

#include "core/blueprint/library/package.h"
#include "core/blueprint/library/plugin_library.h"

namespace cyano::library {

/// A plugin's YAML files.
struct PluginPackage
{
    /// Finds the plugin's YAML files, and what it is called, wherever its kind of source keeps them.
    static Result<PluginPackage> read(const Package &package, const PluginSource &source);

    QString name;
    QString version;
    Files files;
    /// Sentences about files that were left out.
    QStringList notes;
};

/// Opens the source's location. Of an archive, only what may be or hold the YAML is unpacked.
Result<Package> openPluginPackage(const PluginSource &source);

/// The shallowest folder with a plugin's YAML in it, or empty. Deeper ones tend to be its tests' fixtures.
QString folderWithYaml(const QString &root);
/// A wagon's `package.json`; null for anything else.
Value wagonMetadata(const Package &package);
/// The plugin's own wheel among those of its dependencies, or empty.
QString wheelOf(const Package &wagon, const Value &metadata);

/// Each `MODULE.FUNCTION` of its own plugins that the YAML files map an operation or a workflow to.
QStringList mappedFunctions(const Files &files);

/// `plugin.yaml`, then the variants for later DSL versions, oldest first.
QStringList pluginFileNames(dsl::DslVersion upTo = dsl::DslVersion::V1_5);

} // namespace cyano::library
