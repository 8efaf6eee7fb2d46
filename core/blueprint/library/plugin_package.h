#pragma once

#include "core/blueprint/library/plugin_library.h"
#include "core/blueprint/library/storage.h"

namespace cyano::library {

/// What the library keeps of a plugin.
struct PluginPackage
{
    /// Finds the plugin's YAML files, and what it is called, wherever its kind of source keeps them.
    static Result<PluginPackage> read(const PluginSource &source);

    QString name;
    QString version;
    QString source;
    Files files;
    /// Sentences about files that were left out.
    QStringList notes;
};

/// `plugin.yaml`, then the variants for later DSL versions, oldest first.
QStringList pluginFileNames(dsl::DslVersion upTo = dsl::DslVersion::V1_5);

} // namespace cyano::library
