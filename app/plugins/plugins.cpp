#include "app/plugins/plugins.h"

#include "core/plugins/agent/agent_plugin.h"
#include "core/plugins/cloudstack/cloudstack_plugin.h"
#include "core/plugins/components/components_plugin.h"
#include "core/plugins/edge/edge_plugin.h"
#include "core/plugins/fabric/fabric_plugin.h"
#include "core/plugins/openstack/inventory.h"
#include "core/plugins/openstack/openstack_plugin.h"
#include "core/plugins/python/python_plugin.h"
#include "core/plugins/python/workflow_plugin.h"
#include "core/plugins/rehearsal/rehearsal_plugin.h"
#include "core/plugins/script/script_plugin.h"
#include "core/plugins/terraform/terraform_plugin.h"
#include "core/plugins/utilities/utilities_plugin.h"

namespace cyano::app {

engine::PluginList plugins()
{
    using namespace cyano::plugins;
    return {.makers = {makeComponentsPlugin, makeOpenStackPlugin, makeTerraformPlugin, makeCloudStackPlugin,
                       makeUtilitiesPlugin, makeFabricPlugin, makeAgentPlugin, makeScriptPlugin,
                       makeEdgePlugin, makePythonPlugin, makeCustomWorkflowPlugin},
            .extensions = std::make_shared<const workflow::Extensions>(std::vector{
                openStackExtension(), terraformExtension(), cloudStackExtension(), utilitiesExtension(),
                componentExtension(), sharedResourceExtension(), passwordSecretExtension()}),
            .makeRehearsal = makeRehearsalPlugin};
}

QList<std::shared_ptr<const cloud::InventorySource>> inventorySources()
{
    return {openstack::makeInventorySource()};
}

} // namespace cyano::app
