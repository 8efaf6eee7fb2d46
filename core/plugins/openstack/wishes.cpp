#include "core/plugins/openstack/wishes.h"

#include "core/deployment/workflow/graph_builder.h"
#include "core/plugins/openstack/dispatch.h"
#include "core/plugins/openstack/settings.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Value withoutAny(Value map, const QString &keys)
{
    for (const QString &key : keys.split(u' '))
        map = without(map, key);
    return map;
}

Value withPrefix(const QString &prefix, const Value &map)
{
    ValueMap entries;
    for (const Entry &entry : map.map())
        entries.insert({prefix + entry.name, entry.value});
    return entries;
}

} // namespace

Value wishesOf(const Kind &kind, const dsl::Node &node)
{
    const auto settingsFor = [&](const QString &step) {
        const dsl::Operation *operation = node.operations.find("cloudify.interfaces.lifecycle." + step);
        const bool isOurs = operation && operation->implementation.startsWith(modulePrefix);
        return Settings::of(kind, step, node, node.properties, Value(), isOurs ? operation->inputs : Value());
    };
    const Settings made = settingsFor("create");
    Value all = withoutAny(made.resource, "adminPass");
    // Null asks for no gateway, where absence asks for the usual one.
    if (all.contains("gateway_ip") && all["gateway_ip"].isNull())
        all = all.with("gateway_ip", false);

    // These are in the fields already, or say how to reach, find or attach the resource.
    const QString elsewhere = "client_config openstack_config resource_config resource_id args";
    Value properties = withoutAny(without(made.properties, kind.v2Property),
                                  elsewhere
                                      + " use_external_resource create_if_missing allow_reallocation"
                                        " private_key private_key_path device_name");
    if (made.isV2)
        properties = without(properties, "description");
    for (const QString &agent : QStringList{"agent_config", "cloudify_agent"})
        properties = properties.with(agent, withoutAny(properties[agent], "user key password port"));
    all = merged(all, withPrefix("properties.", properties));
    for (const QString &step : QStringList{"create", "configure", "start"})
        all = merged(all, withPrefix(step + u'.', withoutAny(settingsFor(step).inputs, elsewhere)));
    return withoutBlanks(all);
}

QStringList differingWishes(const Value &before, const Value &after)
{
    QStringList names = after.map().names() + before.map().names();
    names.removeDuplicates();
    names.removeIf([&](const QString &name) { return before[name] == after[name]; });
    return names;
}

QStringList changeableWishes(const Kind &kind)
{
    static const QHash<QString, QString> table = {
        {"network", "name description admin_state_up shared mtu port_security_enabled router:external "
                    "qos_policy_id dns_domain"},
        {"subnet", "name description gateway_ip enable_dhcp dns_nameservers allocation_pools host_routes"},
        {"router", "name description admin_state_up external_gateway_info properties.external_network "
                   "related.network start.routes properties.routes"},
        {"port", "name description admin_state_up allowed_address_pairs port_security_enabled qos_policy_id "
                 "dns_name security_groups related.security_group"},
        {"floatingip", "description port_id fixed_ip_address related.port"},
        {"security_group", "name description configure.security_group_rules properties.security_group_rules "
                           "properties.rules properties.disable_default_egress_rules related.security_group"},
        {"server", "name description metadata accessIPv4 accessIPv6 flavorRef flavor_name properties.flavor "
                   "security_groups related.security_group properties.use_public_ip properties.use_ipv6_ip "
                   "properties.use_password"},
        {"flavor", "description"},
        {"aggregate", "name"},
        {"image", "name min_disk min_ram visibility protected tags"},
        {"volume", "name description metadata size"},
        {"type", "name description"},
        {"project", "name description enabled tags properties.quota start.quota_dict properties.users "
                    "properties.groups"},
        {"user", "name description email enabled password"},
        {"group", "name description"},
        {"role", "name description"},
        {"zone", "description email ttl"},
        {"recordset", "description records ttl"},
        {"network_share", "name description"},
        {"share", "name description metadata is_public size"}};
    return table.value(kind.type).split(u' ', Qt::SkipEmptyParts);
}

std::optional<Value> usualValueOf(const QString &field)
{
    static const QList<std::pair<QString, Value>> table = {
        {"admin_state_up enable_dhcp enabled", Value(true)},
        {"shared router:external protected is_public", Value(false)},
        {"dns_nameservers host_routes allowed_address_pairs tags", Value(ValueList())},
        {"external_gateway_info", Value(ValueMap())},
        {"description dns_domain dns_name accessIPv4 accessIPv6", Value("")},
        {"qos_policy_id port_id", Value()},
        {"min_disk min_ram", Value(0)}};
    for (const auto &[fields, value] : table) {
        if (fields.split(u' ').contains(field))
            return value;
    }
    return {};
}

const Kind *kindMadeBy(const dsl::Node &node)
{
    const dsl::Operation *create = node.operations.find(workflow::standardOperation("lifecycle.create"));
    if (!create || !create->implementation.startsWith(modulePrefix))
        return nullptr;
    const Result<Binding> binding = bind(create->implementation, node);
    return binding && binding->name == u"create" ? binding->kind : nullptr;
}

} // namespace cyano::openstack
