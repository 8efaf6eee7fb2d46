#include "core/plugins/openstack/operation.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Step<Value> prepareNetwork(Operation &, Value fields)
{
    // The plugin's examples carry this about, and its SDK drops it.
    co_return without(fields, "routing");
}

} // namespace

Kind networkKind()
{
    return {
        .type = "network",
        .module = "network.network",
        .nodeType = "Network",
        .v2Property = "network",
        .collection = networks(),
        .sdkNames = {{"is_router_external", "router:external"}},
        .watched = {"name", "admin_state_up", "shared", "mtu", "port_security_enabled", "router:external"},
        .quota = "network",
        .prepare = prepareNetwork};
}

} // namespace cyano::openstack
