#include "tests/cli/openstack/stack.h"

using namespace cyano;
using namespace cyano::test;
using Mishap = FakeOpenStack::Mishap;

namespace {

const QByteArray network =
    "\n  net: {type: $Network, properties: {client_config: *cloud, resource_config: {name: shop}}}";
/// Its description is the user's, and so cannot bear a mark.
const QByteArray unmarked = R"(
  net:
    type: $Network
    properties: {client_config: *cloud, resource_config: {name: shop, kwargs: {description: mine}}})";

} // namespace

class OpenStackFaultsTest : public QObject
{
    Q_OBJECT

private slots:
    void aLostReplyMakesNothingTwice_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<int>("status");
        QTest::addColumn<bool>("acts");
        QTest::newRow("dropped") << network << Mishap::drop << true;
        QTest::newRow("dropped on the way") << network << Mishap::drop << false;
        QTest::newRow("dropped, unmarked") << unmarked << Mishap::drop << true;
        QTest::newRow("503 after the fact") << unmarked << 503 << true;
        QTest::newRow("503, unmarked") << unmarked << 503 << false;
    }

    void aLostReplyMakesNothingTwice()
    {
        QFETCH(QByteArray, nodes);
        QFETCH(int, status);
        QFETCH(bool, acts);
        Stack stack(nodes);
        const QString stranger = stack.cloud.add("networks", "{name: shop, description: mine}");
        stack.cloud.mishaps["POST /networks"] = {{status, {}, acts}};
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.collections["networks"].size(), 2);
        QCOMPARE(stack.instance("net")["runtime_properties"]["id"],
                 stack.cloud.collections["networks"].last()["id"]);
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.collections["networks"].size(), 1);
        QCOMPARE(stack.cloud.collections["networks"].first()["id"], stranger);
    }

    void aDoubleThatArrivesLateIsDeletedToo()
    {
        Stack stack(network);
        stack.cloud.mishaps["POST /networks"] = {{503}};
        VERIFY_EXIT(stack.install(), 0);
        ValueList &networks = stack.cloud.collections["networks"];
        networks.append(networks.first().with("id", "late"));
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.namesIn("networks"), QStringList());
    }

    void whatAKilledRunnerMadeIsFound_data()
    {
        QTest::addColumn<QByteArray>("nodes");
        QTest::addColumn<bool>("resumes");
        QTest::newRow("resume") << network << true;
        QTest::newRow("resume, unmarked") << unmarked << true;
        QTest::newRow("uninstall") << network << false;
    }

    void whatAKilledRunnerMadeIsFound()
    {
        QFETCH(QByteArray, nodes);
        QFETCH(bool, resumes);
        Stack stack(nodes);
        stack.cloud.add("networks", "{name: shop, description: mine}");
        QVERIFY(stack.killDuring("POST /networks"));
        if (resumes)
            VERIFY_EXIT(stack.resume(), 0);
        QCOMPARE(stack.cloud.requests.count("POST /networks"), 1);
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.collections["networks"].size(), 1);
    }

    void aDoubtfulNamesakeIsReportedAndNotDeleted()
    {
        Stack stack(unmarked);
        QVERIFY(stack.killDuring("POST /networks"));
        const Ran ran = stack.uninstall();
        VERIFY_EXIT(ran, 0);
        QCOMPARE(stack.cloud.collections["networks"].size(), 1);
        QVERIFY2(
            ran.err.contains(stack.cloud.collections["networks"].first()["id"].string() + " was not deleted"),
            ran.said());
    }

    void anotherDeploymentsNamesakeIsNotTaken()
    {
        Stack stack(unmarked);
        QVERIFY(stack.killDuring("POST /networks"));
        stack.cloud.collections["networks"].clear();
        VERIFY_EXIT(stack.run({"install", "blueprint.yaml", "-d", "other"}), 0);
        const ValueList others = stack.cloud.collections["networks"];
        VERIFY_EXIT(stack.resume(), 0);
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(Value(stack.cloud.collections["networks"]), Value(others));
    }

    void aGeneratedKeySurvivesALostReplyAndStaysHidden()
    {
        Stack stack("\n  key: {type: $KeyPair, properties: {client_config: *cloud}}");
        QVERIFY(stack.killDuring("POST /os-keypairs"));
        VERIFY_EXIT(stack.resume(), 0);
        const Value runtime = stack.instance("key")["runtime_properties"];
        QCOMPARE(stack.cloud.collections["os-keypairs"].size(), 1);
        QCOMPARE(runtime["public_key"], stack.cloud.collections["os-keypairs"].first()["public_key"]);
        const QString line = runtime["private_key"].string().section(u'\n', 3, 3);
        QCOMPARE(line.size(), 64);
        QVERIFY(!stack.log().contains(line));
        QVERIFY(!stack.filesWith(line.toLatin1()).join(u' ').contains(u"store.db"));
    }

    void whatPassesIsTriedAgain()
    {
        Stack stack(network);
        stack.cloud.mishaps["POST /networks"] = {{429}, {409, "The object is being changed."}};
        stack.cloud.mishaps["DELETE /networks/ID"] = {
            {409, "There are one or more ports still in use."}, {401}, {502, {}, true}};
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.namesIn("networks"), QStringList("shop"));
        stack.cloud.mishaps["POST /auth/tokens"] = {{503}};
        stack.cloud.requests.clear();
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.requests.count("POST /auth/tokens"), 4);
        QCOMPARE(stack.cloud.requests.count("DELETE /networks/ID"), 4);
        QCOMPARE(stack.cloud.namesIn("networks"), QStringList());
    }

    void whatLastsFailsAtOnce_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("reason");
        QTest::newRow("400") << 400 << "Invalid input for mtu.";
        QTest::newRow("quota") << 409 << "Quota exceeded for resources: ['network'].";
        QTest::newRow("policy") << 403 << "It is disallowed by policy.";
    }

    void whatLastsFailsAtOnce()
    {
        QFETCH(int, status);
        QFETCH(QString, reason);
        Stack stack(network);
        stack.cloud.mishaps["POST /networks"] = {{status, reason + u' ' + FakeOpenStack::password}};
        VERIFY_FAILS(stack.run(Project::installation + QStringList{"--task-retries", "5"}), reason,
                     "req-fake");
        QCOMPARE(stack.cloud.requests.count("POST /networks"), 1);
        QVERIFY(!stack.log().contains(FakeOpenStack::password));
        QCOMPARE(stack.filesWith("token-number"), QStringList());
        VERIFY_EXIT(stack.uninstall(), 0);
    }

    void anErrorIsNotTakenForAMissingResource()
    {
        Stack stack(R"(
  net:
    type: $Network
    properties:
      {client_config: *cloud, use_external_resource: true, create_if_missing: true, resource_config: {name: shop}})");
        stack.cloud.mishaps["GET /networks"] = {{403, "Not for you."}};
        VERIFY_FAILS(stack.install(), "Not for you.");
        stack.cloud.pageSize = 1;
        const QString first = stack.cloud.add("networks", "{name: shop}");
        const QString second = stack.cloud.add("networks", "{name: shop}");
        VERIFY_FAILS(stack.resume(), first, second);
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.collections["networks"].size(), 2);
    }

    void aProxysPageIsNotTheCloudsWord_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QString>("page");
        QTest::addColumn<int>("exit");
        QTest::newRow("text") << 404 << QByteArray("text/plain") << "404 page not found" << 0;
        QTest::newRow("html") << 410 << QByteArray("text/html") << "<h1>Gone</h1>" << 0;
        QTest::newRow("json") << 404 << QByteArray("application/json") << R"({"message": "no Route matched"})"
                              << 0;
        QTest::newRow("portal") << 200 << QByteArray("text/html") << "<h1>Sign in</h1>" << 1;
    }

    void aProxysPageIsNotTheCloudsWord()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, type);
        QFETCH(QString, page);
        QFETCH(int, exit);
        Stack stack(network);
        VERIFY_EXIT(stack.install(), 0);
        stack.cloud.mishaps["DELETE /networks/ID"] = {{status, page, false, "Content-Type: " + type}};
        VERIFY_EXIT(stack.uninstall(), exit);
        QCOMPARE(stack.cloud.collections["networks"].size(), exit);
    }

    void aRedirectIsFollowedOnlyWithinItsOrigin()
    {
        HttpServer other;
        Stack stack(network);
        stack.cloud.mishaps["POST /networks"] = {{308, {}, false, "Location: /network/v2.0/networks/"}};
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.namesIn("networks"), QStringList("shop"));
        stack.cloud.mishaps["DELETE /networks/ID"] = {
            {308, {}, false, "Location: " + other.url("/there").toUtf8()}};
        VERIFY_FAILS(stack.uninstall(), other.url("/there"));
        QCOMPARE(other.requests(), QStringList());
    }

    void aLongPauseIsKept_data()
    {
        QTest::addColumn<QByteArray>("headers");
        QTest::newRow("seconds") << QByteArray("Retry-After: 300");
        QTest::newRow("date") << QByteArray(
            "Date: Wed, 21 Oct 2015 07:28:00 GMT\r\nRetry-After: Wed, 21 Oct 2015 07:33:00 GMT");
    }

    void aLongPauseIsKept()
    {
        QFETCH(QByteArray, headers);
        Stack stack(network);
        stack.cloud.mishaps["POST /networks"] = {{429, {}, false, headers}};
        const std::unique_ptr<QProcess> command = stack.launch(Project::installation);
        QByteArray heard;
        QVERIFY(QTest::qWaitFor(
            [&] { return hears(heard, command->readAllStandardError(), "pause of 300 s"); }, patience));
        QCOMPARE(stack.lastExecution()["status"], "started");
        QCOMPARE(stack.cloud.requests.count("POST /networks"), 1);
        VERIFY_EXIT(stack.run({"executions", "cancel", "--kill", stack.lastExecution()["id"].string()}), 0);
        QCOMPARE(Project::finish(*command).status, 1);
    }

    void aSoftlyDeletedServerIsNotGone()
    {
        Stack stack(R"(
  vm:
    type: $Server
    properties: {client_config: *cloud, agent_config: {install_method: none}, image: debian, flavor: small})");
        stack.cloud.deletesSoftly = true;
        VERIFY_EXIT(stack.install(), 0);
        stack.cloud.change("servers", stack.instance("vm")["runtime_properties"]["id"].string(),
                           yamlValue("status: SOFT_DELETED"));
        VERIFY_FAILS(stack.start("check_status"), "SOFT_DELETED");
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.namesIn("servers"), QStringList());
    }

    void aFailedServerSaysWhy()
    {
        Stack stack(R"(
  vm:
    type: $Server
    properties:
      client_config: *cloud
      agent_config: {install_method: none}
      image: debian
      flavor: small
      resource_config: {metadata: {fail: No valid host was found.}})");
        VERIFY_FAILS(stack.install(), "is ERROR. No valid host was found.");
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.namesIn("servers"), QStringList());
    }
};

CYANO_TEST(OpenStackFaultsTest)
#include "faults_test.moc"
