#pragma once

#include "core/blueprint/library/plugin_needs.h"

namespace cyano::library {

/// All are optional, and are called on the working thread.
struct FetchProgress
{
    /// Asked now and then while downloading.
    std::function<bool()> isCancelled;
    /// A download begins: a phrase for it, how many came before it, and how many there are.
    std::function<void(const QString &, int, int)> onStep;
    /// A plugin's YAML is in the library.
    std::function<void()> onAdded;
};

struct FetchReport
{
    /// Sentences: what was done, what is worth knowing, and what went wrong.
    QStringList done;
    QStringList notes;
    QStringList problems;
    /// What the new plugins turned out to need. Ask about it, and call again.
    std::optional<PluginNeeds> further;
};

/// Makes exactly the downloads that the user has agreed to, all the YAML first, and then brings the lock
/// files up to date. Nothing is installed or run. With no blueprint in the request, it only downloads.
/// It blocks, and may run on any thread.
FetchReport fetchPlugins(const PluginNeeds &agreed, const NeedsRequest &request,
                         const FetchProgress &progress = {});

} // namespace cyano::library
