#include "tests/cli/openstack/stack.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray inVersion2 = R"(
  net:
    type: cloudify.openstack.nodes.Network
    properties: {openstack_config: *cloud, resource_id: net-one, network: {mtu: 1400, description: ''}}
  subnet:
    type: cloudify.openstack.nodes.Subnet
    properties: {openstack_config: *cloud, subnet: {cidr: 10.1.0.0/24}}
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          inputs:
            openstack_config: *cloud
            resource_id: {get_attribute: [net, external_name]}
            args: {enable_dhcp: false}
    relationships: [{type: cloudify.relationships.contained_in, target: net}]
  wall:
    type: cloudify.openstack.nodes.SecurityGroup
    properties:
      openstack_config: *cloud
      resource_id: wall-one
      description: Guards the shop
      rules: [{port: 22}, {protocol: icmp}, {protocol: udp, ether_type: IPv6}]
    relationships: [{type: cloudify.relationships.depends_on, target: subnet}]
  vm:
    type: cloudify.openstack.nodes.Server
    properties:
      openstack_config: *cloud
      resource_id: vm-one
      agent_config: {install_method: none}
      server: {image_name: debian, flavor: small, meta: {tier: web}, userdata: hello, config_drive: true}
    relationships:
      - {type: cloudify.relationships.depends_on, target: net}
      - {type: cloudify.relationships.depends_on, target: wall})";

/// By request, its last body, without the mark that each deployment has of its own.
QString ordersOf(const Stack &stack)
{
    static const QRegularExpression mark("Made by Cyanotype[^\"]*");
    QStringList orders;
    for (const QString &name : stack.cloud.received.keys().filter(QRegularExpression("^POST /(?!auth)"))) {
        const QByteArray body = QJsonDocument::fromJson(stack.cloud.received[name].body).toJson();
        orders.append(name + QString::fromUtf8(body).remove(mark));
    }
    return orders.join(u'\n');
}

} // namespace

class OpenStackMigrationTest : public QObject
{
    Q_OBJECT

private slots:
    void theCloudIsAskedForTheSameThings()
    {
        Stack before(inVersion2);
        Stack after(inVersion2);
        QCOMPARE(after.run({"migrate", after.path("blueprint.yaml"), "--to", "openstack_3"}).status, 0);
        const QByteArray migrated = readFile(after.path("blueprint.yaml"));
        QVERIFY2(!migrated.contains("cloudify.openstack.") && !migrated.contains("compat"),
                 migrated.constData());
        for (Stack *stack : {&before, &after}) {
            const Ran ran = stack->install();
            QVERIFY2(ran.status == 0, qPrintable(ran.err));
        }
        QVERIFY(ordersOf(before).contains(u"port_range_max"));
        QCOMPARE(ordersOf(after), ordersOf(before));
    }
};

CYANO_TEST(OpenStackMigrationTest)

#include "migration_test.moc"
