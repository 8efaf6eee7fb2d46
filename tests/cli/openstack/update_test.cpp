#include "core/plugins/cloud/records.h"
#include "tests/cli/deployments/updating.h"
#include "tests/cli/openstack/stack.h"

#include <QSqlDatabase>
#include <QSqlQuery>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray shop = R"(
  net: {type: $Network, properties: {client_config: *cloud, resource_config: {name: net-one}}}
  subnet:
    type: $Subnet
    properties: {client_config: *cloud, resource_config: {cidr: 10.1.0.0/24, dns_nameservers: [192.0.2.53]}}
    relationships: [{type: cloudify.relationships.contained_in, target: net}]
  wall:
    type: $SecurityGroup
    properties:
      client_config: *cloud
      security_group_rules: [{direction: ingress, protocol: tcp, port_range_min: 22, port_range_max: 22}]
  spare: {type: $SecurityGroup, properties: {client_config: *cloud}}
  port:
    type: $Port
    properties: {client_config: *cloud}
    relationships:
      - {type: cloudify.relationships.openstack.port_connected_to_subnet, target: subnet}
      - {type: cloudify.relationships.openstack.port_connected_to_security_group, target: wall}
  key: {type: $KeyPair, properties: {client_config: *cloud, resource_config: {name: key-one}}}
  vm:
    type: $Server
    properties:
      client_config: *cloud
      agent_config: {install_method: none}
      image: debian
      flavor: small
      resource_config: {name: vm-one, metadata: {tier: web, old: x}}
    relationships:
      - {type: cloudify.relationships.depends_on, target: port}
      - {type: cloudify.relationships.openstack.server_connected_to_keypair, target: key})";

Value resourceOf(Stack &stack, const QString &collection, const QString &node)
{
    const Value id = stack.instance(node)["runtime_properties"]["id"];
    for (const Value &each : stack.cloud.collections[collection]) {
        if (each["id"] == id)
            return each;
    }
    return {};
}

QStringList openPorts(Stack &stack)
{
    QStringList numbers = cloud::column(stack.cloud.collections["security-group-rules"], "port_range_min");
    numbers.sort();
    return numbers;
}

QStringList writesTo(const Stack &stack)
{
    static const QRegularExpression writing("^(?!GET|POST /auth)");
    return stack.cloud.requests.filter(writing);
}

/// Leaves the deployment as a version without updates stored it.
bool forgetWishes(const Stack &stack)
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", stack.home());
    database.setDatabaseName(stack.home() + "/store.db");
    const bool isDone = database.open()
                        && QSqlQuery(database).exec(
                            "UPDATE instances SET notes = json_remove(notes, '$.\"openstack.wishes\"') "
                            "WHERE notes LIKE '%openstack.wishes%'");
    database.close();
    return isDone;
}

} // namespace

class OpenStackUpdateTest : public QObject
{
    Q_OBJECT

private slots:
    void changesInPlaceOnlyWhatTheBlueprintHas_data();
    void changesInPlaceOnlyWhatTheBlueprintHas();
    void goesBackAfterAFailure();
    void replacesWhatWasBuiltOnAReplacedResource();
    void aPortFollowsItsGroups();
    void aLoginOrDriftChangesNothing();
    void neverChangesWhatIsBorrowed();
};

void OpenStackUpdateTest::changesInPlaceOnlyWhatTheBlueprintHas_data()
{
    QTest::addColumn<bool>("isOlder");
    QTest::newRow("made by this version") << false;
    QTest::newRow("made by an earlier one") << true;
}

void OpenStackUpdateTest::changesInPlaceOnlyWhatTheBlueprintHas()
{
    QFETCH(bool, isOlder);
    Stack stack(shop);
    VERIFY_EXIT(stack.install(), 0);
    QVERIFY(!isOlder || forgetWishes(stack));
    const QString server = resourceOf(stack, "servers", "vm")["id"].string();
    stack.cloud.change("servers", server, yamlValue("{metadata: {tier: web, old: x, theirs: t}}"));
    stack.cloud.change("networks", resourceOf(stack, "networks", "net")["id"].string(),
                       yamlValue("{shared: true}"));
    stack.cloud.add("security-group-rules", "{direction: ingress, port_range_min: 9, security_group_id: "
                                                + resourceOf(stack, "security-groups", "wall")["id"].string()
                                                + '}');
    replaceIn(stack, "net-one", "net-two");
    replaceIn(stack, "vm-one, metadata: {tier: web, old: x}", "vm-two, metadata: {tier: db}");
    replaceIn(stack, ", dns_nameservers: [192.0.2.53]", "");
    replaceIn(stack, ": 22", ": 443");
    stack.cloud.requests.clear();
    QCOMPARE(actionsIn(previewedChanges(stack)), "update net, update subnet, update vm, update wall");
    QCOMPARE(writesTo(stack), QStringList());

    VERIFY_EXIT(stack.run(updateWords), 0);
    QCOMPARE(cloud::only(resourceOf(stack, "networks", "net"), {"name"}), yamlValue("{name: net-two}"));
    QCOMPARE(resourceOf(stack, "networks", "net")["shared"], Value(true));
    QCOMPARE(resourceOf(stack, "subnets", "subnet")["dns_nameservers"], Value(ValueList()));
    const Value vm = resourceOf(stack, "servers", "vm");
    QCOMPARE(vm["id"], Value(server));
    QCOMPARE(vm["name"], Value("vm-two"));
    QCOMPARE(vm["metadata"], yamlValue("{tier: db, theirs: t}"));
    QCOMPARE(openPorts(stack), (QStringList{"443", "9"}));
    QCOMPARE(actionsIn(previewedChanges(stack)), "");
}

void OpenStackUpdateTest::goesBackAfterAFailure()
{
    Stack stack(shop);
    VERIFY_EXIT(stack.install(), 0);
    replaceIn(stack, ": 22", ": 443");
    stack.cloud.mishaps["DELETE /security-group-rules/ID"] = {{400, "Not today."}};
    VERIFY_FAILS(stack.run(updateWords), "Not today.");
    QCOMPARE(openPorts(stack), (QStringList{"22", "443"}));
    VERIFY_EXIT(stack.run(updateWords + QStringList{"--to-revision", "1"}), 0);
    QCOMPARE(openPorts(stack), {"22"});
}

void OpenStackUpdateTest::replacesWhatWasBuiltOnAReplacedResource()
{
    Stack stack(shop);
    VERIFY_EXIT(stack.install(), 0);
    const Value key = stack.instance("key")["runtime_properties"]["public_key"];
    replaceIn(stack, "10.1.0.0", "10.2.0.0");
    Value changes = previewedChanges(stack);
    QCOMPARE(actionsIn(changes), "replace port, replace subnet, replace vm");
    QVERIFY(changes["subnet"]["reason"].string().contains("cidr"));
    QVERIFY(changes["vm"]["reason"].string().contains("port"));
    QVERIFY(changes["vm"]["warning"].string().contains("data"));
    VERIFY_EXIT(stack.run(updateWords), 0);
    QCOMPARE(resourceOf(stack, "servers", "vm")["networks"].list().value(0)["port"],
             resourceOf(stack, "ports", "port")["id"]);
    QCOMPARE(stack.instance("key")["runtime_properties"]["public_key"], key);

    replaceIn(stack, "key-one", "key-two");
    changes = previewedChanges(stack);
    QCOMPARE(actionsIn(changes), "replace key, replace vm");
    QVERIFY(changes["key"]["warning"].string().contains("private key"));

    // The server is not deleted for the sake of one that cannot be made.
    stack.cloud.requests.clear();
    replaceIn(stack, "image: debian", "image: debain");
    VERIFY_FAILS(stack.run(updateWords), "debain");
    QCOMPARE(writesTo(stack), QStringList());
}

void OpenStackUpdateTest::aPortFollowsItsGroups()
{
    Stack stack(shop);
    VERIFY_EXIT(stack.install(), 0);
    replaceIn(stack, "target: wall", "target: spare");
    QCOMPARE(actionsIn(previewedChanges(stack)), "update port");
    VERIFY_EXIT(stack.run(updateWords), 0);
    const auto spare = [&] { return Value(ValueList{resourceOf(stack, "security-groups", "spare")["id"]}); };
    QCOMPARE(resourceOf(stack, "ports", "port")["security_groups"], spare());

    const QStringList anew = {"--reinstall-list", stack.instance("spare")["id"].string()};
    QCOMPARE(actionsIn(previewedChanges(stack, anew)), "update port, replace spare");
    VERIFY_EXIT(stack.run(updateWords + anew), 0);
    QCOMPARE(resourceOf(stack, "ports", "port")["security_groups"], spare());
}

void OpenStackUpdateTest::aLoginOrDriftChangesNothing()
{
    Stack stack(shop);
    VERIFY_EXIT(stack.install(), 0);
    stack.cloud.change("servers", resourceOf(stack, "servers", "vm")["id"].string(),
                       yamlValue("{name: theirs, key_name: other}"));
    stack.cloud.collections["subnets"].clear();
    stack.cloud.requests.clear();
    stack.useClient(stack.cloud.login().replace("project_name: demo", "project_name: other"));
    VERIFY_FAILS(stack.run(updateWords), "cloud-elsewhere");
    VERIFY_FAILS(stack.run(updateWords + QStringList("--skip-drift-check")), "cloud-elsewhere");

    stack.useClient(stack.cloud.login().replace("username: demo", "username: admin"));
    QCOMPARE(actionsIn(previewedChanges(stack)), "");
    VERIFY_EXIT(stack.run(updateWords), 0);
    QCOMPARE(writesTo(stack), QStringList());
}

void OpenStackUpdateTest::neverChangesWhatIsBorrowed()
{
    Stack stack(R"(
  net:
    type: $Network
    properties: {client_config: *cloud, use_external_resource: true, resource_config: {name: first}})");
    const QString first = stack.cloud.add("networks", "{name: first}");
    const QString second = stack.cloud.add("networks", "{name: second}");
    VERIFY_EXIT(stack.install(), 0);
    replaceIn(stack, "name: first", "id: " + first.toUtf8() + ", kwargs: {mtu: 1400}");
    QCOMPARE(actionsIn(previewedChanges(stack)), "");
    replaceIn(stack, first.toUtf8(), second.toUtf8());
    QCOMPARE(actionsIn(previewedChanges(stack)), "replace net");
    VERIFY_EXIT(stack.run(updateWords), 0);
    QCOMPARE(resourceOf(stack, "networks", "net")["id"], Value(second));
    QCOMPARE(writesTo(stack), QStringList());
}

CYANO_TEST(OpenStackUpdateTest)
#include "update_test.moc"
