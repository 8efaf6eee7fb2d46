#include "core/plugins/edge/edge_plugin.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/built_in_files.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/engine/call.h"

namespace cyano::plugins {

namespace {

bool isPlatformPlugin(const dsl::Blueprint &blueprint, const QString &name)
{
    const dsl::Plugin *plugin = blueprint.plugins.find(name);
    // Another release of the Ansible plugin may have been added with its code.
    const QString known = plugin ? dsl::platformPluginIn(plugin->packageName) : QString();
    return known == dsl::shortPluginName(dsl::edgePackage)
           || (!known.isEmpty() && plugin->range.path().startsWith(u':'));
}

Diagnostic needsPlatform(const QString &plugin, const SourceRange &range)
{
    return {.code = "plugin-needs-platform",
            .range = range,
            .summary =
                Tr::tr("The %1 plugin needs Dell's platform, and cannot run on this machine.").arg(plugin),
            .detail = Tr::tr("You can still rehearse its operations here.")};
}

class EdgePlugin : public engine::Plugin
{
public:
    bool handles(const engine::Site &site) const override
    {
        return isPlatformPlugin(*site.revision.blueprint, site.operation.plugin);
    }
    Diagnostics check(const engine::Site &site) override
    {
        return {needsPlatform(site.operation.plugin, site.node.nameRange)};
    }
    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        call.finish(engine::failOperation(needsPlatform(call.site().operation.plugin, {}).summary));
        return nullptr;
    }

    bool offers(const engine::Deployed &deployment, const dsl::Workflow &workflow) const override
    {
        return isPlatformPlugin(deployment.blueprint(), workflow.plugin);
    }
    Diagnostics checkWorkflow(const engine::Deployed &, const dsl::Workflow &workflow, bool) override
    {
        return {{.code = "workflow-unavailable",
                 .range = workflow.range,
                 .summary = Tr::tr("The workflow '%1' needs Dell's platform.").arg(workflow.name),
                 .subject = workflow.name}};
    }
};

} // namespace

std::unique_ptr<engine::Plugin> makeEdgePlugin(const QString &)
{
    return std::make_unique<EdgePlugin>();
}

} // namespace cyano::plugins
