#include "core/deployment/engine/plugin.h"

namespace cyano::engine {

Site Site::of(const Deployed &deployment, const model::Task &task)
{
    const workflow::Topology &topology = deployment.topology;
    Q_ASSERT(topology.operationOf(task));
    const dsl::Operation &operation = *topology.operationOf(task);
    Value inputs = operation.inputs;
    for (const Entry &input : task.inputs)
        inputs = inputs.with(input.name, input.value);
    return {deployment, topology.nodeOf(*topology.find(task.actorId())), operation, inputs,
            topology.revisionOf(*topology.find(task.instanceId))};
}

const dsl::Node *Site::agentHost() const
{
    const dsl::Node *host = deployment.topology.blueprintOf(node).nodes.find(node.host);
    const bool isLocal = operation.executor == dsl::names::centralAgent || !host
                         || workflow::agentInstallMethod(*host) == u"none";
    return isLocal ? nullptr : host;
}

Plugin *pluginFor(const Plugins &plugins, const Site &site)
{
    const auto found =
        std::ranges::find_if(plugins, [&](const auto &plugin) { return plugin->handles(site); });
    return found == plugins.end() ? nullptr : found->get();
}

Plugin *pluginFor(const Plugins &plugins, const Deployed &deployment, const dsl::Workflow &workflow)
{
    const auto found = std::ranges::find_if(
        plugins, [&](const auto &plugin) { return plugin->offers(deployment, workflow); });
    return found == plugins.end() ? nullptr : found->get();
}

} // namespace cyano::engine
