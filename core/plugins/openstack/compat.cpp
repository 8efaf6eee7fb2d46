#include "core/plugins/openstack/compat.h"

#include "core/blueprint/migration/openstack_names.h"
#include "core/plugins/openstack/kind.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

Value allRenamed(Value fields, const migration::Renamings &renamings)
{
    for (const auto &[old, now] : renamings)
        fields = renamed(fields, old, now);
    return fields;
}

/// The map that is named after the type, or the `args` of an operation.
Value translateFields(const Kind &kind, const Value &given)
{
    const QString &type = kind.type;
    if (type == u"flavor" && given["flavorid"].string() == u"auto")
        return without(given, "flavorid");
    if (type == u"router" && given["external_gateway_info"].isMap())
        return given.with("external_gateway_info",
                          renamed(given["external_gateway_info"], "network_name", "network_id"));
    const Value fields = allRenamed(given, migration::v2FieldRenamings(kind.v2Property));
    if (const QStringList kept = migration::v2KeptFields(kind.v2Property); !kept.isEmpty())
        return only(fields, kept);
    ValueList cards;
    for (const Value &card : type == u"server" ? fields["networks"].list() : ValueList())
        cards.append(allRenamed(card, migration::v2CardRenamings()));
    return cards.isEmpty() ? fields : fields.with("networks", cards);
}

/// `remote_group_node` is left for the operation, which knows the related nodes.
Value translateRule(const Value &given)
{
    Value rule = allRenamed(given, migration::v2RuleRenamings());
    if (rule.contains("port"))
        rule = merged(without(rule, "port"),
                      object("port_range_min", rule["port"], "port_range_max", rule["port"]));
    return merged(migration::v2RuleDefaults(rule), rule);
}

Value resourceConfig(const Kind &kind, const Settings &settings)
{
    const Value &properties = settings.properties;
    const Value &id = (isBlank(settings.inputs["resource_id"]) ? properties : settings.inputs)["resource_id"];
    Value fields = object(settings.asksToBorrow() ? QString("id") : "name", id);
    if (kind.type == u"security_group")
        fields = fields.with("description", properties["description"]);
    if (kind.type == u"server_group")
        fields = fields.with("policies", Value::fromStrings(texts(properties["policy"])));
    fields = merged(withoutBlanks(fields), withoutBlanks(translateFields(kind, properties[kind.v2Property])));
    return merged(properties["resource_config"], fields);
}

Value translateInputs(const Kind &kind, const QString &function, const Settings &settings)
{
    const Value &inputs = settings.inputs;
    const Value &args = inputs["args"];
    if (function == u"create")
        return inputs.with("args", withoutBlanks(translateFields(kind, args)));
    if (function == u"update")
        return inputs.with(
            "args", translateFields(kind, args[kind.v2Property].isMap() ? args[kind.v2Property] : args));
    if (function == u"list") {
        const Value plain = without(without(without(args, "filters"), "search_opts"), "detailed");
        const Value query =
            merged(merged(inputs["query"], plain), merged(args["filters"], args["search_opts"]));
        return inputs.with("query", allRenamed(query, {{"domain", "domain_id"}, {"parent", "parent_id"}}));
    }
    if (function == u"start" && kind.type == u"router") {
        const Value routes = withoutBlanks(object("routes", args["routes"]));
        return merged(merged(only(settings.properties, {"routes"}), withoutBlanks(inputs)), routes);
    }
    if (inputs.contains("security_group_rules")) {
        ValueList rules;
        for (const Value &rule : inputs["security_group_rules"].list())
            rules.append(translateRule(rule));
        return inputs.with("security_group_rules", rules);
    }
    return inputs;
}

} // namespace

bool isV2Node(const dsl::Node &node)
{
    return node.properties.contains("use_compact_node") && node.properties["use_compact_node"].toBool(true);
}

void translateV2(const Kind &kind, const QString &function, const Value &runtime, Settings &settings)
{
    Value client = settings.properties["client_config"];
    for (const Value &layer : {settings.properties, runtime, settings.inputs})
        client = merged(client, withoutBlanks(layer["openstack_config"]));
    settings.properties = merged(settings.properties, object("client_config", client, "resource_config",
                                                             resourceConfig(kind, settings)));
    if (isBlank(settings.properties["private_key"]))
        settings.properties = renamed(settings.properties, "private_key_path", "private_key");
    settings.inputs = translateInputs(kind, function, settings);
}

QStringList droppedV2Fields(const Kind &kind, const Value &fields)
{
    QStringList dropped;
    for (const Entry &field : fields.map()) {
        if (!isBlank(field.value) && field.name != u"flavorid"
            && isBlank(translateFields(kind, object(field.name, field.value))))
            dropped.append(field.name);
    }
    return dropped;
}

Value withV2Names(const Value &runtime)
{
    Value all = runtime;
    for (const QString &name : {QString("id"), QString("name"), QString("type")}) {
        if (runtime.contains(name))
            all = all.with("external_" + name, runtime[name]);
    }
    return all;
}

} // namespace cyano::openstack
