#include "core/plugins/openstack/settings.h"

#include "core/plugins/openstack/compat.h"
#include "core/plugins/openstack/kind.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

/// Each layer's `kwargs` win over every layer's plain fields.
Value overlaid(const ValueList &layers, const QString &name, const std::function<Value(const Value &)> &spelt)
{
    Value plain;
    Value kwargs;
    for (const Value &layer : layers) {
        plain = merged(plain, spelt(layer[name]));
        kwargs = merged(kwargs, spelt(layer[name]["kwargs"]));
    }
    return without(merged(plain, kwargs), "kwargs");
}

} // namespace

Value withApiNames(const Kind &kind, const Value &fields)
{
    static const QStringList flags = {
        "is_admin_state_up", "is_shared",    "is_port_security_enabled", "is_distributed", "is_ha",
        "is_enabled",        "is_protected", "is_vlan_transparent",      "is_multiattach"};
    ValueMap kept;
    ValueMap translated;
    for (const Entry &field : fields.map()) {
        QString name = kind.sdkNames.value(field.name, field.name);
        if (flags.contains(name))
            name.remove(0, 3);
        else if (name.startsWith(u"provider_") || name.startsWith(u"binding_"))
            name[name.indexOf(u'_')] = u':';
        (name == field.name ? kept : translated).insert({name, field.value});
    }
    // Under the API's name there may be no more than the type's default.
    for (const Entry &field : translated) {
        if (!isBlank(field.value) || !kept.contains(field.name))
            kept.insert(field);
    }
    return kept;
}

Settings Settings::of(const Kind &kind, const QString &function, const dsl::Node &node,
                      const Value &properties, const Value &runtime, const Value &inputs)
{
    Settings settings{.properties = properties, .inputs = inputs, .isV2 = isV2Node(node)};
    if (settings.isV2)
        translateV2(kind, function, runtime, settings);
    const ValueList layers = {settings.properties, runtime, settings.inputs};
    settings.client = overlaid(layers, "client_config", withoutBlanks);
    settings.resource =
        overlaid(layers, "resource_config", [&](const Value &fields) { return withApiNames(kind, fields); });
    if (function == u"create" || function == u"find_and_delete")
        settings.resource = merged(settings.resource, withApiNames(kind, settings.inputs["args"]));
    // Every node type has this property, from the root.
    if (settings.asksToBorrow() && isBlank(withoutBlanks(only(settings.resource, {"id", "name"}))))
        settings.resource = merged(settings.resource, withoutBlanks(object("id", properties["resource_id"])));
    return settings;
}

} // namespace cyano::openstack
