#include "core/hosts/scripts/real_library.h"

#include "core/base/tr.h"
#include "core/blueprint/library/plugin_environment.h"

namespace cyano::scripts {

bool hasRealCode(const engine::Site &site)
{
    const dsl::Plugin *plugin = site.revision.blueprint->plugins.find(site.operation.plugin);
    return plugin && library::environmentOf(*plugin).state != library::PluginEnvironment::State::Unavailable;
}

bool isAboutRealLibrary(const Diagnostic &finding)
{
    return finding.severity == Severity::Error && finding.code == u"module-missing";
}

Diagnostic notOnAgent(const engine::Site &site)
{
    return {.code = "plugin-unavailable",
            .range = site.operation.mapping.range(),
            .summary =
                Tr::tr("The plugin '%1' cannot run on the agent of '%2', which lacks Cloudify's own library.")
                    .arg(site.operation.plugin, site.agentHost()->name),
            .detail =
                Tr::tr("To run it on this machine, give the operation 'executor: central_deployment_agent'. "
                       "Otherwise map it to a script, or deploy through a Cloudify Manager."),
            .subject = site.operation.plugin};
}

} // namespace cyano::scripts
