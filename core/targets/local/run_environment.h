#pragma once

#include "core/deployment/engine/plugin_list.h"
#include "core/system/secrets/vault.h"

namespace cyano::targets {

/// What differs between this machine's real runs and its rehearsals. Any thread may use one.
class RunEnvironment
{
public:
    RunEnvironment(engine::PluginList plugins, QString programFolder)
        : m_plugins(std::move(plugins)), m_programFolder(std::move(programFolder))
    {
    }
    virtual ~RunEnvironment() = default;

    const engine::PluginList &pluginList() const { return m_plugins; }
    const workflow::ExtensionsPtr &extensions() const { return m_plugins.extensions; }
    const QString &programFolder() const { return m_programFolder; }
    secrets::Keychain keychain() const { return secrets::Keychain(m_programFolder); }
    secrets::Vault vault() const;
    Result<std::unique_ptr<store::Store>> openStore() const { return store::Store::open(home()); }
    Result<engine::Deployed> load(store::Store &store, const QString &deploymentId) const;

    virtual bool isRehearsal() const { return false; }
    /// Empty for the user's own state folder.
    virtual QString home() const { return {}; }
    /// In the order that they are asked.
    virtual engine::Plugins plugins() const;
    /// The runner takes copies of the deployment's lock and of the listening socket.
    virtual Result<> startRunner(const QString &executionId, int lock, int socket);

private:
    engine::PluginList m_plugins;
    QString m_programFolder;
};

} // namespace cyano::targets
