#include "core/plugins/cloud/records.h"
#include "tests/cli/openstack/stack.h"

using namespace cyano;
using namespace cyano::test;

namespace {

Value yamlFile(const QString &besideThis)
{
    return yamlValue((*SourceFile::read(QFINDTESTDATA(besideThis)))->text());
}

QStringList listedIn(const Value &fates)
{
    return cloud::texts(fates["read"]) + cloud::texts(fates["refused"]) + cloud::texts(fates["harmless"]);
}

const QByteArray serverSettings = "agent_config: {install_method: none}, image: debian, flavor: small";

/// A node that logs in to the fake.
QByteArray node(const QByteArray &name, const QByteArray &type, const QByteArray &properties,
                const QByteArray &target = {})
{
    const QByteArray link =
        ", relationships: [{type: cloudify.relationships.depends_on, target: " + target + "}]";
    return "\n  " + name + ": {type: " + type + ", properties: {client_config: *cloud, " + properties + "}"
           + (target.isEmpty() ? QByteArray() : link) + "}";
}

} // namespace

class OpenStackPropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPropertyIsAccountedFor()
    {
        const Value listed = yamlFile("properties.yaml");
        const QStringList common = listedIn(listed["any"]);
        QStringList types("any");
        for (const QString &file : QStringList{"openstack/plugin", "openstack/compat", "utilities/plugin"}) {
            const Value definitions = yamlFile("../../../resources/definitions/" + file + ".yaml");
            const Value all = cloud::merged(definitions["data_types"], definitions["node_types"]);
            for (const Entry &type : all.map()) {
                QStringList declared = type.value["properties"].map().names();
                declared.removeIf([&](const QString &name) { return common.contains(name); });
                QStringList accounted = listedIn(listed[type.name]);
                declared.sort();
                accounted.sort();
                QCOMPARE(type.name + ": " + accounted.join(u' '), type.name + ": " + declared.join(u' '));
                if (!declared.isEmpty())
                    types.append(type.name);
            }
        }
        QCOMPARE(listed.map().names(), types);
    }

    void whatCannotBeHonouredIsRefused_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<QString>("setting");
        const auto row = [](const char *setting, const QByteArray &type, const QByteArray &properties) {
            QTest::newRow(type + ' ' + setting)
                << node("it", type, properties, "port") << QString::fromUtf8(setting);
        };
        row("id", "$Network", "resource_config: {id: 00000000-0000-4000-8000-000000000099}");
        row("project_id", "$Volume", "resource_config: {size: 1, project_id: other}");
        row("project_id", "$VolumeType", "resource_config: {project_id: other}");
        row("policies", "$ServerGroup", "resource_config: {policies: [affinity, anti-affinity]}");
        row("security_groups", "$Server",
            serverSettings + ", resource_config: {security_groups: [{name: web}]}");
        row("tenants", "$Flavor", "tenants: [demo]");
        row("private_key", "$KeyPair", "private_key: my.pem");
        row("quota", "$Project", "quota: {manila: {shares: 1}}");
        row("boot", "cloudify.openstack.nodes.Volume", "boot: true, volume: {size: 1}");
    }

    void whatCannotBeHonouredIsRefused()
    {
        QFETCH(QByteArray, nodes);
        QFETCH(QString, setting);
        Stack stack(node("port", "$Port", "fixed_ip: ''") + nodes);
        VERIFY_FAILS(stack.install(), "The setting " + setting + " of it cannot be honoured",
                     "openstack-setting");
        QVERIFY(!stack.cloud.requests.contains("POST /ports"));
    }

    void aKeyThatCannotBeMadeIsRefused()
    {
        const Project project({});
        project.write("blueprint.yaml", R"(tosca_definitions_version: cloudify_dsl_1_4
imports: [cloudify/types/types.yaml, 'plugin:cloudify-utilities-plugin']
node_templates:
  key: {type: cloudify.nodes.keys.RSAKey, properties: {resource_config: {openssh_format: false}}})");
        VERIFY_FAILS(project.install(), "openssh_format", "key-setting");
    }

    void whatIsLeftAsideIsSaid()
    {
        Stack stack(
            node("group", "$SecurityGroup",
                 "use_external_resource: true, resource_id: old, security_group_rules: [{protocol: icmp}]")
            + node("key", "cloudify.openstack.nodes.KeyPair", "keypair: {public_key: k, colour: red}"));
        const QString group = stack.cloud.add("security-groups", "{name: old}");
        const Ran ran = stack.install();
        VERIFY_EXIT(ran, 0);
        QCOMPARE(stack.instance("group")["runtime_properties"]["id"], group);
        QVERIFY2(ran.err.contains(u"security_group_rules of group has no effect"), ran.said());
        QVERIFY2(ran.err.contains(u"colour of key has no effect"), ran.said());
    }

    void aServerJoinsItsManagementNetworkFirst()
    {
        Stack stack(node("net", "$Network", "resource_config: {name: data}")
                    + node("vm", "cloudify.openstack.nodes.Server",
                           serverSettings + ", management_network_name: office", "net"));
        const QString office = stack.cloud.add("networks", "{name: office}");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(cloud::column(stack.cloud.collections["servers"].first()["networks"].list(), "uuid"),
                 QStringList({office, stack.instance("net")["runtime_properties"]["id"].string()}));
    }

    void aServerBootsFromTheVolumeThatSaysSo()
    {
        Stack stack(node("disk", "cloudify.openstack.nodes.Volume",
                         "boot: true, use_external_resource: true, resource_id: root")
                    + node("vm", "cloudify.openstack.nodes.Server", serverSettings, "disk"));
        const QString disk = stack.cloud.add("volumes", "{name: root, status: available, bootable: 'true'}");
        VERIFY_EXIT(stack.install(), 0);
        const Value server = stack.cloud.collections["servers"].first();
        QVERIFY(!server.contains("imageRef"));
        QCOMPARE(cloud::only(server["block_device_mapping_v2"].list().value(0), {"uuid", "boot_index"}),
                 cloud::object("uuid", disk, "boot_index", 0));
    }
};

CYANO_TEST(OpenStackPropertiesTest)
#include "properties_test.moc"
