#include "core/plugins/openstack/operation.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Step<Value> prepareServerGroup(Operation &, Value fields)
{
    const Value policy =
        fields.contains("policy") ? fields["policy"] : Value(texts(fields["policies"]).value(0));
    const Value rest = without(without(fields, "policy"), "policies");
    co_return fields.contains("rules") ? rest.with("policy", policy)
                                       : rest.with("policies", ValueList{policy});
}

int microversion(const Value &fields)
{
    constexpr int withRules = 64;
    return fields.contains("rules") ? withRules : 0;
}

} // namespace

Kind serverGroupKind()
{
    return {.type = "server_group",
            .module = "compute.server_group",
            .nodeType = "ServerGroup",
            .v2Property = "server_group",
            .collection = serverGroups(),
            .quota = "server_groups",
            .prepare = prepareServerGroup,
            .microversion = microversion};
}

} // namespace cyano::openstack
