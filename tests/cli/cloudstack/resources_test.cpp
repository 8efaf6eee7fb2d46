#include "core/base/json.h"
#include "tests/cli/cloudstack/stack.h"

namespace cyano::test {

namespace {

QString idOf(CloudStackServer &cloud, const QString &kind, const QString &name)
{
    return cloud.named(kind, name)["id"].string();
}

QString addNetwork(CloudStackServer &cloud, const QString &name)
{
    return cloud
        .call("createNetwork", QString("{name: %1, displaytext: theirs, zoneid: %2, networkofferingid: %3}")
                                   .arg(name, idOf(cloud, "zone", "north"),
                                        cloud.all("networkoffering").first()["id"].string()))["id"]
        .string();
}

} // namespace

class CloudStackResourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void otherClientsAgreeWithTheFake_data();
    void otherClientsAgreeWithTheFake();
    void everyTypeComesAndGoes();
    void aProjectOwnsEverything();
    void whatIsBorrowedStays();
    void healAndScaleLeaveNothing();
    void keysComeFromTheSettingsFile();
    void badSettingsAreNamed_data();
    void badSettingsAreNamed();
};

// Apart from the class, because moc trips over raw strings.

void CloudStackResourcesTest::otherClientsAgreeWithTheFake_data()
{
    QTest::addColumn<QString>("client");
    QTest::newRow("cs") << "cs";
    QTest::newRow("libcloud") << "libcloud";
}

void CloudStackResourcesTest::otherClientsAgreeWithTheFake()
{
    QFETCH(QString, client);
    Stack stack;
    stack.cloud.set("{needs_timestamps: false}");
    QProcess process;
    process.setProcessEnvironment(stack.environment);
    process.start("/usr/bin/python3", {"-B", sourcePath("tests/fixtures/cloudstack/clients.py"), client});
    VERIFY_EXIT(Project::finish(process), 0);
    QVERIFY(stack.cloud.calls().contains("deployVirtualMachine"));
    QCOMPARE(stack.cloud.leftovers(), QStringList());
}

void CloudStackResourcesTest::everyTypeComesAndGoes()
{
    Stack stack;
    CloudStackServer &cloud = stack.cloud;
    VERIFY_EXIT(stack.install(), 0);
    QCOMPARE(cloud.refusals(), QStringList());

    const Value web = cloud.named("virtualmachine", "web-1");
    QCOMPARE(table({web}, "state zonename serviceofferingname keypair details"),
             {"Running south Medium Instance key {'cpuNumber': '2'}"});
    QCOMPARE(table(web["nic"].list(), "networkname isdefault"),
             QStringList({"front True", "management False"}));
    const Value runtime = stack.runtime("web");
    QCOMPARE(table({runtime}, "external_name external_type networking_type"), {"web-1 VM network"});
    QCOMPARE(runtime["external_id"], web["id"]);
    QCOMPARE(runtime["ip"], web["nic"].list().last()["ipaddress"]);
    QCOMPARE(runtime["networks"]["front"], yamlValue("[127.1.1.7]"));
    QCOMPARE(cloud.named("network", "management")["networkdomain"], Value("shop.test"));

    QCOMPARE(table(cloud.all("firewallrule"), "protocol startport endport"),
             QStringList({"tcp 443 443", "tcp 80 80", "udp 90 92"}));
    QCOMPARE(table(cloud.all("egressrule"), "protocol cidrlist startport endport"),
             QStringList({"udp 127.1.1.0/24 53 53", "udp 127.1.1.0/24 6000 6010"}));
    QCOMPARE(table(cloud.all("networkacl"), "number traffictype protocol startport"),
             QStringList({"1 Ingress tcp 3389", "2 Egress all -"}));
    QCOMPARE(cloud.named("network", "tier")["aclid"], cloud.all("networkacllist").first()["id"]);
    const QString front = stack.runtime("front_ip")["floating_ip_address"].string();
    const QString east = stack.runtime("east_ip")["floating_ip_address"].string();
    QCOMPARE(table(cloud.all("portforwardingrule"), "virtualmachinename publicport privateendport ipaddress"),
             QStringList({"desktop 3389 3389 " + east, "web-1 80 8080 " + front, "web-1 90 92 " + front}));

    const Value group = cloud.named("securitygroup", "group");
    QCOMPARE(group["description"], Value("Café ~ *[1] & 2+2=4/1 %3"));
    QCOMPARE(table(group["ingressrule"].list(), "protocol cidr endport icmptype"),
             QStringList({"icmp 0.0.0.0/0 - -1", "tcp 10.0.0.0/8 8080 -"}));
    QCOMPARE(table(group["egressrule"].list(), "cidr"), {"127.0.0.1/32"});
    const Value worker = stack.runtime("worker");
    QCOMPARE(worker["networking_type"], Value("security_group"));
    QVERIFY(worker["external_name"].string().startsWith("VM-demo-worker-"));
    const QString workerId = worker["external_id"].string();
    QCOMPARE(table(cloud.all("volume"), "name diskofferingname virtualmachineid"),
             QStringList({"data Custom " + workerId, "logs Small " + workerId}));

    const Value tunnel = cloud.all("vpnconnection").value(0);
    QCOMPARE(table({tunnel}, "cidrlist ipsecpsk passive dpd ikepolicy"),
             {"127.3.0.0/16 a-shared-word True True 3des-md5;modp2048"});
    QCOMPARE(tunnel["gateway"], stack.runtime("west_gateway")["public_ip"]);
    QCOMPARE(tunnel["publicip"], stack.runtime("east_gateway")["public_ip"]);

    const QString key = stack.path("my keys/shop.pem");
    QVERIFY(readFile(key).contains("PRIVATE KEY"));
    QVERIFY(!(QFile::permissions(key) & (QFile::ReadGroup | QFile::ReadOther)));
    QCOMPARE(cloud.named("sshkeypair", "key")["_publickey"], stack.runtime("key")["public_key"]);

    VERIFY_EXIT(stack.start("uninstall"), 0);
    QCOMPARE(cloud.leftovers(), QStringList());
    // The first address of a network is its source NAT, and goes with it.
    QCOMPARE(cloud.refusals(), {"disassociateIpAddress: The address is used for source nat purposes"});
    QCOMPARE(cloud.ignored(), QStringList());
    QVERIFY(!QFileInfo::exists(key));
    const Value instances = stack.query({"node-instances", "list", "-d", "demo"});
    for (const Value &instance : instances.list())
        QCOMPARE(instance["runtime_properties"], Value(ValueMap()));
}

void CloudStackResourcesTest::aProjectOwnsEverything()
{
    Stack stack;
    stack.cloud.set("{page_size: 1}");
    // The types that have no cloudstack_config must find this one through their relationships.
    for (const char *name : {"CS_API_URL", "CS_API_KEY", "CS_API_SECRET"})
        stack.environment.remove(QString::fromLatin1(name));
    stack.write("inputs.yaml", "config: " + toJson(stack.cloud.config().with("project", "shop")));
    const Ran installed = stack.install({"-i", "inputs.yaml"});
    VERIFY_EXIT(installed, 0);
    QVERIFY(installed.err.contains("first of these is used: north, south"));
    const QString project = idOf(stack.cloud, "project", "shop");
    for (const QString &leftover : stack.cloud.leftovers()) {
        for (const Value &record : stack.cloud.all(leftover.section(u' ', 0, 0)))
            QCOMPARE(leftover + record["projectid"].string(), leftover + project);
    }
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(stack.cloud.leftovers(), QStringList());
}

void CloudStackResourcesTest::whatIsBorrowedStays()
{
    Stack owner;
    VERIFY_EXIT(owner.install(), 0);
    const QStringList before = owner.cloud.leftovers();
    const Value web = owner.cloud.named("virtualmachine", "web-1");
    const ValueList volumes = owner.cloud.all("volume");

    Stack guest(QString(R"(
  key: {type: cloudify.cloudstack.nodes.KeyPair, properties: {<<: &external {use_external_resource: true}, resource_id: key, private_key_path: '%1'}}
  group: {type: cloudify.cloudstack.nodes.SecurityGroup, properties: {<<: *external, resource_id: group}}
  front: {type: Net, properties: {<<: *external, resource_id: %2}}
  east: {type: cloudify.cloudstack.nodes.VPC, properties: {<<: *external, network: {name: east}}}
  address: {type: cloudify.cloudstack.nodes.FloatingIP, properties: {<<: *external, resource_id: %3}}
  own_net: {type: Net}
  own_disk: {type: cloudify.cloudstack.nodes.Volume, properties: {volume: {disk_offering: Medium, zone: south}}}
  web:
    type: Machine
    properties: {<<: *external, resource_id: web-1, portmaps: [{protocol: tcp, public_port: 81, private_port: 81}]}
    relationships:
      - {type: cloudify.cloudstack.virtual_machine_connected_to_network, target: front}
      - {type: cloudify.cloudstack.virtual_machine_connected_to_network, target: own_net}
      - {type: cloudify.cloudstack.virtual_machine_connected_to_floating_ip, target: address}
      - {type: cloudify.cloudstack.volume_connected_to_vm, target: own_disk}
  worker: {type: Machine, properties: {<<: *external, resource_id: %4}}
  data:
    type: cloudify.cloudstack.nodes.Volume
    properties: {<<: *external, resource_id: data, volume: {}}
    relationships: [{type: cloudify.cloudstack.volume_connected_to_vm, target: worker}]
  gateway:
    type: cloudify.cloudstack.nodes.VpnGateway
    properties: *external
    relationships: [{type: cloudify.cloudstack.vpn_gateway_connected_to_vpc, target: east}]
  far_end: {type: cloudify.cloudstack.nodes.VpnCustomerGateway, properties: {<<: *external, resource_id: far_end}}
  tunnel:
    type: cloudify.cloudstack.nodes.VpnConnection
    properties: *external
    relationships:
      - {type: cloudify.relationships.depends_on, target: gateway}
      - {type: cloudify.relationships.depends_on, target: far_end})")
                    .arg(owner.path("my keys/shop.pem"), idOf(owner.cloud, "network", "front"),
                         owner.runtime("front_ip")["floating_ip_address"].string(),
                         owner.runtime("worker")["external_id"].string())
                    .toUtf8());
    owner.cloud.addTo(guest.environment);
    VERIFY_EXIT(guest.install(), 0);
    QCOMPARE(guest.runtime("tunnel")["external_id"], owner.runtime("tunnel")["external_id"]);
    QCOMPARE(guest.runtime("web")["networks"].map().size(), 3);
    QCOMPARE(owner.cloud.leftovers().size(), before.size() + 3);

    VERIFY_EXIT(guest.uninstall(), 0);
    QCOMPARE(owner.cloud.leftovers(), before);
    QCOMPARE(owner.cloud.named("virtualmachine", "web-1"), web);
    QCOMPARE(owner.cloud.all("volume"), volumes);
    QVERIFY(QFileInfo::exists(owner.path("my keys/shop.pem")));
}

void CloudStackResourcesTest::healAndScaleLeaveNothing()
{
    Stack stack(R"(
  net: {type: Net}
  vm: {type: Machine, relationships: [{type: cloudify.cloudstack.virtual_machine_connected_to_network, target: net}]})");
    VERIFY_EXIT(stack.install(), 0);
    const Value first = stack.instance("vm");
    stack.cloud.call("destroyVirtualMachine",
                     "{expunge: true, id: " + first["runtime_properties"]["external_id"].string() + '}');
    VERIFY_EXIT(stack.start("heal", {"node_instance_id=" + first["id"].string()}), 0);
    VERIFY_EXIT(stack.start("scale", {"scalable_entity_name=vm", "delta=2"}), 0);
    QCOMPARE(table(stack.cloud.all("virtualmachine"), "state"), QStringList(3, "Running"));
    VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(stack.cloud.leftovers(), QStringList());
}

void CloudStackResourcesTest::keysComeFromTheSettingsFile()
{
    Stack stack("\n  net: {type: Net}");
    stack.environment.remove("CS_API_URL");
    stack.environment.insert("CS_API_SECRET", "overruled");
    VERIFY_FAILS(stack.install(), "has no cs_api_url");
    stack.write("cloudstack_config.json", "{oops");
    VERIFY_FAILS(stack.install(), "cloudstack_config.json should hold a JSON object");
    const Value config = stack.cloud.config();
    const Value file =
        ValueMap{{"cs_api_url", config["cs_api_url"]}, {"cs_api_secret", config["cs_secret_key"]}};
    stack.write("cloudstack_config.json",
                "\xEF\xBB\xBF" + toJson(file, JsonStyle::Indented).replace("\n", "\r\n"));
    VERIFY_EXIT(stack.install(), 0);
}

void CloudStackResourcesTest::badSettingsAreNamed_data()
{
    QTest::addColumn<QByteArray>("node");
    QTest::addColumn<QString>("message");
    const auto row = [](const char *name, const QByteArray &type, const QByteArray &properties,
                        const QString &message) {
        QTest::newRow(name) << QByteArray("\n  it: {type: " + type + ", properties: {" + properties + "}}")
                            << message;
    };
    row("no size", "Machine", "server: {image_id: x}", "it needs the property server.size");
    row("misspelt", "Machine", "server: {image_id: Debian 12, size: Smal Instance}",
        "Did you mean 'Small Instance'?");
    row("no network", "Machine", "", "deployVirtualMachine: Specify networkIds");
    row("half a port map", "Machine", "portmaps: [{protocol: tcp, public_port: 1}]", "needs a private_port");
    row("ambiguous", "Net", "use_external_resource: true, resource_id: twin",
        "More than one network is called 'twin'");
    row("absent", "Net", "use_external_resource: true, resource_id: twi", "has no network 'twi'");
    row("unnamed", "Net", "use_external_resource: true", "as its resource_id");
    row("project", "Net", "cloudstack_config: {project: shoq}", "has no project 'shoq'");
    row("address", "Net", "cloudstack_config: {cs_api_url: here}", "cs_api_url should be like");
    row("path", "Net", "cloudstack_config: {cs_api_url: 'URL/..', cs_api_key: a, cs_secret_key: b}",
        "usually ends in /client/api");
    row("key file", "cloudify.cloudstack.nodes.KeyPair", "private_key_path: ~/step.sh", "is not overwritten");
    row("taken name", "cloudify.cloudstack.nodes.SecurityGroup", "resource_id: theirs",
        "theirs already exists");
}

void CloudStackResourcesTest::badSettingsAreNamed()
{
    QFETCH(QByteArray, node);
    QFETCH(QString, message);
    Stack stack(node);
    stack.write("blueprint.yaml", readFile(stack.path("blueprint.yaml"))
                                      .replace("URL", stack.cloud.config()["cs_api_url"].string().toUtf8()));
    addNetwork(stack.cloud, "twin");
    addNetwork(stack.cloud, "twin");
    stack.cloud.call("createSecurityGroup", "{name: theirs}");
    const QStringList before = stack.cloud.leftovers();
    VERIFY_FAILS(stack.install(), message);
    QCOMPARE(stack.cloud.leftovers(), before);
    if (stack.lastExecution().isMap())
        VERIFY_EXIT(stack.uninstall(), 0);
    QCOMPARE(stack.cloud.leftovers(), before);
    QVERIFY(QFileInfo::exists(stack.path("step.sh")));
}

CYANO_TEST(CloudStackResourcesTest)

} // namespace cyano::test

#include "resources_test.moc"
