#include "core/plugins/edge/edge_plugin.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/deployment/engine/call.h"

namespace cyano::plugins {

namespace {

bool isEdgePlugin(const dsl::Blueprint &blueprint, const QString &name)
{
    const dsl::Plugin *plugin = blueprint.plugins.find(name);
    return plugin && dsl::shortPluginName(plugin->packageName) == dsl::shortPluginName(dsl::edgePackage);
}

Diagnostic needsPlatform(const SourceRange &range)
{
    return {.code = "plugin-needs-platform",
            .range = range,
            .summary = Tr::tr("The edge plugin needs Dell's platform, and cannot run on this machine."),
            .detail = Tr::tr("You can still rehearse its operations here.")};
}

class EdgePlugin : public engine::Plugin
{
public:
    bool handles(const engine::Site &site) const override
    {
        return isEdgePlugin(*site.revision.blueprint, site.operation.plugin);
    }
    Diagnostics check(const engine::Site &site) override { return {needsPlatform(site.node.nameRange)}; }
    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        call.finish(engine::failOperation(needsPlatform({}).summary));
        return nullptr;
    }

    bool offers(const engine::Deployed &deployment, const dsl::Workflow &workflow) const override
    {
        return isEdgePlugin(deployment.blueprint(), workflow.plugin);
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
