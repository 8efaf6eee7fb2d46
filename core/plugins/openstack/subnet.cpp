#include "core/plugins/openstack/operation.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Step<Value> prepareSubnet(Operation &operation, Value fields)
{
    fields = co_await operation.withRelated(fields, "network_id", "network");
    fields = co_await operation.withId(fields, "network_id", networks());
    const int implied = text(fields["cidr"]).contains(u':') ? 6 : 4;
    fields = fields.with("ip_version",
                         fields.contains("ip_version") ? text(fields["ip_version"]).toInt() : implied);
    // Null asks for no gateway, where absence asks for the usual one.
    const Value &given = operation.settings.resource;
    co_return given.contains("gateway_ip") && given["gateway_ip"].isNull() ? fields.with("gateway_ip", {})
                                                                           : fields;
}

Step<> adoptSubnet(Operation &operation, const Value &subnet)
{
    co_return outcomeOf(operation.checkHolds(subnet["network_id"], "network"));
}

} // namespace

Kind subnetKind()
{
    return {.type = "subnet",
            .module = "network.subnet",
            .nodeType = "Subnet",
            .v2Property = "subnet",
            .collection = subnets(),
            .sdkNames = {{"is_dhcp_enabled", "enable_dhcp"},
                         {"prefix_length", "prefixlen"},
                         {"subnet_pool_id", "subnetpool_id"},
                         {"use_default_subnet_pool", "use_default_subnetpool"}},
            .likeness = {"network_id"},
            .watched = {"name", "gateway_ip", "enable_dhcp", "dns_nameservers", "allocation_pools",
                        "host_routes"},
            .quota = "subnet",
            .prepare = prepareSubnet,
            .adopt = adoptSubnet};
}

} // namespace cyano::openstack
