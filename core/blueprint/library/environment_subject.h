#pragma once

#include "core/blueprint/library/plugin_library.h"

#include <optional>

namespace cyano::library {

/// What a `PluginEnvironment::subject` stands for.
struct EnvironmentSubject
{
    QString text;
    QString title;
    /// Of its code and its environment. Empty for a plugin with only its YAML, and for a blueprint's own
    /// plugin that asks for nothing.
    QString key;
    /// Where its code can be fetched, if it is not kept yet.
    QString address;
    /// At most one of these is set.
    QString ownFolder;
    std::optional<LibraryPlugin> plugin;

    /// A plugin's version may be left out if the library has only one.
    static Result<EnvironmentSubject> find(const QString &text);
    /// Whether a declaration's `source` is to be downloaded or cloned.
    static bool isAddress(const QString &source);

    QString installCommand() const;
};

} // namespace cyano::library
