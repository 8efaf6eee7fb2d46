#include "core/plugins/openstack/objections.h"

#include "core/base/tr.h"
#include "core/plugins/openstack/compat.h"
#include "core/plugins/openstack/dispatch.h"
#include "core/plugins/openstack/login_settings.h"

namespace cyano::openstack {

using namespace cloud;

namespace {

/// Each reason, under the name of its setting.
using Reasons = QMap<QString, QString>;

bool hasOnlyPorts(const dsl::Blueprint &blueprint, const dsl::Node &node, const Settings &settings)
{
    const auto isRelatedTo = [&](const QString &type) {
        return std::ranges::any_of(node.relationships, [&](const dsl::Relationship &relationship) {
            return isOfKind(*blueprint.nodes.find(relationship.target), kindOf(type));
        });
    };
    const ValueList &cards = settings.resource["networks"].list();
    return (isRelatedTo("port") || !cards.isEmpty()) && !isRelatedTo("network")
           && isBlank(settings.properties["management_network_name"])
           && std::ranges::all_of(cards, [](const Value &card) { return card.contains("port"); });
}

Reasons againstMaking(const dsl::Blueprint &blueprint, const dsl::Node &node, const QString &type,
                      const Settings &settings, const QString &projectId)
{
    const Value fields = withoutBlanks(settings.resource);
    const Value properties = withoutBlanks(settings.properties);
    Reasons reasons;
    const bool choosesId = type == u"flavor" || (type == u"image" && looksLikeId(text(fields["id"])));
    if (fields.contains("id") && !choosesId && !settings.asksToBorrow() && fields["id"] != fields["name"])
        reasons["id"] = Tr::tr(
            "The cloud chooses the id. To use the existing resource with this id, set use_external_resource.");
    if (type == u"volume" && fields.contains("project_id") && !projectId.isEmpty()
        && text(fields["project_id"]) != projectId)
        reasons["project_id"] = Tr::tr("Cinder makes a volume in the project of the login.");
    if (type == u"volume" && properties["boot"].isTruthy() && !settings.asksToBorrow()
        && isBlank(only(fields, {"imageRef", "snapshot_id", "source_volid", "backup_id"}))
        && std::ranges::none_of(node.relationships, [&](const dsl::Relationship &relationship) {
               return isOfKind(*blueprint.nodes.find(relationship.target), kindOf("image"));
           }))
        reasons["boot"] = Tr::tr("An empty volume cannot be booted.");
    if (type == u"type" && fields.contains("project_id"))
        reasons["project_id"] = Tr::tr("A volume type belongs to no project.");
    if (type == u"server_group" && texts(fields["policies"]).size() > 1)
        reasons["policies"] = Tr::tr("Nova takes one policy.");
    if (type == u"server" && fields.contains("security_groups") && hasOnlyPorts(blueprint, node, settings))
        reasons["security_groups"] = Tr::tr(
            "Nova does not apply a server's security groups to existing ports. Set the security groups on the ports.");
    if (type == u"flavor" && properties.contains("tenants")
        && text(fields["os-flavor-access:is_public"]).toLower() != u"false")
        reasons["tenants"] = Tr::tr("Every project can use the flavor, unless is_public is false.");
    if (type == u"key_pair" && !settings.isV2 && !settings.asksToBorrow() && !fields.contains("public_key")
        && (properties.contains("private_key") || fields.contains("private_key")))
        reasons["private_key"] = Tr::tr("Without its public_key, another pair would be generated.");
    if (type == u"project") {
        for (const QString &service : properties["quota"].map().names()) {
            if (!QStringList{"nova", "neutron", "cinder"}.contains(service))
                reasons["quota"] = Tr::tr("A quota is for nova, neutron or cinder, not '%1'.").arg(service);
        }
    }
    return reasons;
}

Reasons leftAside(const Kind &kind, const Settings &settings, bool mayMake)
{
    Reasons reasons;
    const QStringList configuring = {"security_group_rules",
                                     "disable_default_egress_rules",
                                     "quota",
                                     "hosts",
                                     "metadata",
                                     "extra_specs",
                                     "tenants",
                                     "image_url",
                                     "fixed_ip"};
    for (const QString &name : mayMake ? QStringList() : configuring) {
        if (settings.properties[name].isTruthy())
            reasons[name] = Tr::tr("An external resource is used as it is.");
    }
    if (!settings.isV2)
        return reasons;
    for (const QString &name : droppedV2Fields(kind, settings.properties[kind.v2Property]))
        reasons[name] = Tr::tr("Version 2 has no such field.");
    if (kind.type == u"key_pair" && !settings.asksToBorrow() && !isBlank(settings.properties["private_key"])
        && isBlank(settings.resource["public_key"]))
        reasons["private_key_path"] =
            Tr::tr("The new key is kept as the runtime property private_key, not in a file.");
    return reasons;
}

} // namespace

Objections objectionsTo(const dsl::Blueprint &blueprint, const dsl::Node &node, const Kind &kind,
                        const Settings &settings, const QString &projectId)
{
    Objections objections{.refusals = unusedLoginSettings(settings.client)};
    const bool mayMake = !settings.asksToBorrow() || settings.properties["create_if_missing"].isTruthy();
    const Reasons refused =
        mayMake ? againstMaking(blueprint, node, kind.type, settings, projectId) : Reasons();
    for (const auto &[name, reason] : refused.asKeyValueRange())
        objections.refusals.append(
            Tr::tr("The setting %1 of %2 cannot be honoured. %3").arg(name, node.name, reason));
    const Reasons unused = leftAside(kind, settings, mayMake);
    for (const auto &[name, reason] : unused.asKeyValueRange())
        objections.warnings.append(
            Tr::tr("The setting %1 of %2 has no effect. %3").arg(name, node.name, reason));
    return objections;
}

} // namespace cyano::openstack
