#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::agents {

/// A plugin whose scripts run on other machines, and so outlive their runner. Given a resumed call, its job
/// takes over the script that is there. If it is stopped at once, it ends that script and starts none.
class HostPlugin : public engine::Plugin
{
public:
    virtual bool runsOnHost(const engine::Site &site) const = 0;
};

inline bool runsOnHost(const engine::Plugins &plugins, const engine::Site &site)
{
    const auto *plugin = dynamic_cast<const HostPlugin *>(engine::pluginFor(plugins, site));
    return plugin && plugin->runsOnHost(site);
}

} // namespace cyano::agents
