#include "core/blueprint/migration/openstack_names.h"

namespace cyano::migration {

Renamings v2FieldRenamings(const QString &map)
{
    if (map == u"server") {
        return {{"nics", "networks"},          {"image_name", "image_id"},  {"image", "image_id"},
                {"flavor_name", "flavor_id"},  {"flavor", "flavor_id"},     {"userdata", "user_data"},
                {"meta", "metadata"},          {"admin_pass", "adminPass"}, {"access_ip_v4", "accessIPv4"},
                {"access_ip_v6", "accessIPv6"}};
    }
    if (map == u"user" || map == u"project") {
        return {{"domain", "domain_id"},
                {"parent", "parent_id"},
                {"project", "default_project_id"},
                {"default_project", "default_project_id"}};
    }
    if (map == u"keypair")
        return {{"key_type", "type"}};
    if (map == u"flavor")
        return {{"flavorid", "id"}};
    return {};
}

Renamings v2CardRenamings()
{
    return {
        {"net-id", "uuid"}, {"port-id", "port"}, {"v6-fixed-ip", "fixed_ip"}, {"v4-fixed-ip", "fixed_ip"}};
}

Renamings v2RuleRenamings()
{
    return {{"remote_group_name", "remote_group_id"}, {"ether_type", "ethertype"}};
}

QStringList v2KeptFields(const QString &map)
{
    static const QHash<QString, QString> fields{
        {"keypair", "name public_key type user_id"},
        {"volume",
         "name description size imageRef image_id snapshot_id source_volid source_volume_id backup_id "
         "volume_type availability_zone metadata multiattach consistencygroup_id scheduler_hints"},
        {"user", "name description domain_id enabled is_enabled password email default_project_id"},
        {"project", "name description domain_id enabled is_enabled is_domain parent_id tags"}};
    return fields.value(map).split(u' ', Qt::SkipEmptyParts);
}

Value v2RuleDefaults(const Value &rule)
{
    Value usual = ValueMap{{"direction", "ingress"}, {"ethertype", "IPv4"}, {"protocol", "tcp"}};
    const QString protocol =
        (rule.contains("protocol") ? rule : usual)["protocol"].toPythonString().toLower();
    // For other protocols Neutron reads the range as something else, or refuses it.
    if (QStringList{"tcp", "udp", "6", "17"}.contains(protocol))
        usual = usual.with("port_range_min", 1).with("port_range_max", 65535);
    if (!rule["remote_group_id"].isTruthy() && !rule["remote_group_node"].isTruthy())
        usual =
            usual.with("remote_ip_prefix", rule["ethertype"] == "IPv6" ? Value("::/0") : Value("0.0.0.0/0"));
    return usual;
}

} // namespace cyano::migration
