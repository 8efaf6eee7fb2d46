#pragma once

#include "core/blueprint/library/plugin_environment.h"
#include "core/deployment/engine/plugin.h"
#include "core/plugins/python/worker.h"

#include <QMutex>

namespace cyano::python {

/// The declaration of the operation's plugin, if that names a package or a source; or else null.
const dsl::Plugin *pythonPluginOf(const engine::Site &site);
/// Where the plugin would run with the real cloudify-common.
library::PluginEnvironment environmentFor(const engine::Site &site);
PluginCode codeIn(const library::PluginEnvironment &environment, const engine::Site &site);

/// A module of a plugin in the blueprint's `plugins` folder.
struct OwnModule
{
    QString folder;
    QString file;
    /// Whether the plugin lists its requirements, and they have been installed.
    bool hasOwnEnvironment = false;

    /// Empty if the blueprint does not bring the operation's module.
    static std::optional<OwnModule> of(const engine::Site &site);
};

/// Decides whether the scripts' `cloudify` package is enough for a blueprint's own module. Calls block, and
/// may come from any thread.
class OwnModuleCheck
{
public:
    struct Verdict
    {
        bool needsRealLibrary = false;
        /// What is wrong with running it as a script.
        Diagnostics findings;
    };

    Verdict judge(const OwnModule &module);

private:
    QMutex m_mutex;
    QHash<QString, Verdict> m_verdicts;
};

} // namespace cyano::python
