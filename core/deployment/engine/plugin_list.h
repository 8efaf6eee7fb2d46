#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::engine {

/// The plugins that a program has. Each run and each pre-flight makes its own set.
struct PluginList
{
    /// `programFolder` holds `cyano` and its helpers.
    using Make = std::function<std::unique_ptr<Plugin>(const QString &programFolder)>;

    /// In the order that they are asked.
    QList<Make> makers;
    workflow::ExtensionsPtr extensions;
    /// The one plugin of a rehearsal, which pretends to do every operation of the real ones.
    std::function<std::unique_ptr<Plugin>(Plugins real)> makeRehearsal;
};

} // namespace cyano::engine
