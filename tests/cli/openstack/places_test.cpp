#include "core/deployment/store/store.h"
#include "tests/cli/openstack/stack.h"

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray keyPair = R"(
  key: {type: $KeyPair, properties: {client_config: *cloud, resource_config: {name: deploy, public_key: ssh-rsa OURS}}})";

const QByteArray nodes = keyPair + R"(
  net: {type: $Network, properties: {client_config: *cloud, resource_config: {name: shop}}}
  vm:
    type: $Server
    properties: {client_config: *cloud, agent_config: {install_method: none}, image: debian, flavor: small}
    relationships: [{type: cloudify.relationships.depends_on, target: net}])";

qsizetype countOf(Stack &stack)
{
    return stack.cloud.collections["networks"].size() + stack.cloud.collections["servers"].size()
           + stack.cloud.collections["os-keypairs"].size();
}

/// As a version that recorded no places would have stored them.
bool forgetPlaces(const Stack &stack)
{
    const auto store = store::Store::open(stack.home());
    const model::Deployment deployment = *(*store)->deployment("demo");
    const auto instances = (*store)->instances(deployment);
    for (model::Instance instance : instances->records) {
        instance.notes.remove("openstack.place");
        (*store)->saveNotes(deployment, instance);
    }
    return bool((*store)->commit());
}

} // namespace

class OpenStackPlacesTest : public QObject
{
    Q_OBJECT

private slots:
    void anotherPlaceIsRefused_data()
    {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("there");
        QTest::newRow("project") << "OS_PROJECT_NAME" << "staging" << "project staging (id-of-staging)";
        QTest::newRow("region") << "OS_REGION_NAME" << "Two" << "region Two";
        QTest::newRow("endpoint") << "OS_AUTH_URL" << "URL/other/v3" << "/other/v3";
        QTest::newRow("override") << "OS_NETWORK_ENDPOINT_OVERRIDE" << "URL/network-two"
                                  << "network_endpoint_override";
    }

    void anotherPlaceIsRefused()
    {
        QFETCH(QString, variable);
        QFETCH(QString, value);
        QFETCH(QString, there);
        Stack stack(nodes);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        const QProcessEnvironment own = stack.environment;
        stack.environment.insert(variable, value.replace("URL", stack.cloud.url({})));
        stack.cloud.requests.clear();
        VERIFY_FAILS(stack.uninstall(), "/identity/v3, region One, project demo (id-of-demo)", there,
                     "cloud-elsewhere");
        VERIFY_FAILS(stack.start("heal"), there);
        VERIFY_FAILS(stack.start("scale", {"scalable_entity_name=net"}), there);
        QCOMPARE(stack.cloud.requests, QStringList(3, "POST /auth/tokens"));
        stack.environment = own;
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }

    void theOperationRefusesWhatThePreflightCouldNotSee()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        stack.environment.insert("OS_PROJECT_NAME", "staging");
        stack.cloud.mishaps["POST /auth/tokens"] = {{403}};
        const Ran ran = stack.uninstall();
        VERIFY_FAILS(ran, "project demo", "project staging");
        QVERIFY(!ran.err.contains(u"cloud-elsewhere"));
        QCOMPARE(countOf(stack), 3);
    }

    void anInterruptedInstallIsNotResumedElsewhere()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        QVERIFY(stack.killDuring("POST /networks"));
        stack.environment.insert("OS_PROJECT_NAME", "staging");
        VERIFY_FAILS(stack.resume(), "project demo", "project staging");
        QCOMPARE(stack.cloud.collections["networks"].size(), 1);
    }

    void whatHasNoResourceMayGoElsewhere()
    {
        Stack stack("\n  net: {type: $Network}");
        stack.useEnvironment();
        stack.cloud.mishaps["POST /networks"] = {{403}};
        VERIFY_EXIT(stack.install(), 1);
        stack.environment.insert("OS_PROJECT_NAME", "staging");
        VERIFY_EXIT(stack.resume(), 0);
        VERIFY_EXIT(stack.start("uninstall"), 0);
        stack.environment.insert("OS_PROJECT_NAME", "third");
        VERIFY_EXIT(stack.start("install"), 0);
        QCOMPARE(stack.cloud.collections["networks"].first()["project_id"], "id-of-third");
    }

    void aMovedCloudIsAcceptedOnce()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        stack.environment.insert("OS_AUTH_URL", stack.cloud.url("/moved/v3"));
        VERIFY_EXIT(stack.run({"executions", "start", "check_status", "-d", "demo", "--accept-moved-cloud"}),
                    0);
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }

    void aSecretThatNamesTheProjectIsComparedByItsValue()
    {
        Stack stack(nodes);
        stack.useClient(
            stack.cloud.login().replace("project_name: demo", "project_name: {get_secret: project}"));
        stack.environment.insert("CYANO_SECRET_project", "production");
        VERIFY_EXIT(stack.install(), 0);
        stack.environment.insert("CYANO_SECRET_project", "experiments");
        VERIFY_FAILS(stack.uninstall(), "cloud-elsewhere");
        stack.environment.insert("CYANO_SECRET_project", "production");
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }

    void aLoginWithNoRegionKeepsToOne()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.collections["networks"].first()["region"], "One");
        QCOMPARE(stack.cloud.collections["servers"].first()["region"], "One");
        VERIFY_EXIT(stack.uninstall(), 0);

        stack.environment.insert("OS_REGION_NAME", "Two");
        VERIFY_EXIT(stack.install(), 0);
        stack.environment.remove("OS_REGION_NAME");
        VERIFY_EXIT(stack.start("scale", {"scalable_entity_name=net"}), 0);
        QCOMPARE(stack.cloud.collections["networks"].last()["region"], "Two");
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }

    void anotherUserOfTheProjectLeavesTheKeyPair()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        stack.cloud.add("os-keypairs", "{name: deploy, user_id: colleague, fingerprint: theirs}");
        stack.environment.insert("OS_USERNAME", "colleague");
        VERIFY_EXIT(stack.start("check_status"), 0);
        const Ran ran = stack.uninstall();
        VERIFY_EXIT(ran, 0);
        QVERIFY2(ran.err.contains(u"deploy stays") && !ran.err.contains(u"Deleted the keypair"), ran.said());
        QCOMPARE(stack.cloud.collections["os-keypairs"].size(), 2);
        QCOMPARE(countOf(stack), 2);
    }

    void anAdministratorDeletesTheMakersKeyPair()
    {
        Stack stack(keyPair);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        stack.environment.insert("OS_USERNAME", "admin");
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }

    void aReplacedKeyIsLeftAlone()
    {
        Stack stack(keyPair);
        VERIFY_EXIT(stack.install(), 0);
        stack.cloud.change("os-keypairs", "deploy",
                           yamlValue("{public_key: ssh-rsa THEIRS, fingerprint: theirs}"));
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 1);
    }

    void anOlderDeploymentLearnsItsPlace()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        QVERIFY(forgetPlaces(stack));
        // Neither the key pair nor an administrator's view of the rest says that this is their project.
        stack.environment.insert("OS_PROJECT_NAME", "staging");
        VERIFY_FAILS(stack.uninstall(), "no record", "project staging");
        stack.environment.insert("OS_USERNAME", "admin");
        VERIFY_FAILS(stack.uninstall(), "no record");

        stack.useEnvironment();
        stack.cloud.collections["servers"].clear();
        VERIFY_EXIT(stack.start("check_drift"), 0);
        stack.environment.insert("OS_PROJECT_NAME", "staging");
        VERIFY_FAILS(stack.uninstall(), "was made at", "project demo");
        stack.useEnvironment();
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }

    void anOlderDeploymentThatHasGoneNeedsTheFlag()
    {
        Stack stack(nodes);
        VERIFY_EXIT(stack.install(), 0);
        QVERIFY(forgetPlaces(stack));
        stack.cloud.collections.clear();
        VERIFY_FAILS(stack.uninstall(), "--accept-moved-cloud");
        VERIFY_EXIT(stack.run({"uninstall", "demo", "--accept-moved-cloud"}), 0);
    }

    void whatIsMissingAtAnAcceptedPlaceIsALeftover()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        stack.environment.insert("OS_REGION_NAME", "Oen");
        VERIFY_FAILS(stack.run({"uninstall", "demo", "--accept-moved-cloud"}), "cannot have moved");
        stack.environment.remove("OS_REGION_NAME");
        VERIFY_EXIT(stack.start("check_status"), 0);
        stack.environment.insert("OS_PROJECT_NAME", "staging");
        const Ran ran = stack.run({"uninstall", "demo", "--accept-moved-cloud"});
        VERIFY_EXIT(ran, 0);
        QVERIFY2(ran.err.contains(u"may remain where") && !ran.err.contains(u"Deleted the network"),
                 ran.said());
    }

    void anOlderOrderIsNotGivenUpFromElsewhere()
    {
        Stack stack("\n  net: {type: $Network}");
        stack.useEnvironment();
        QVERIFY(stack.killDuring("POST /networks"));
        QVERIFY(forgetPlaces(stack));
        stack.environment.insert("OS_PROJECT_NAME", "staging");
        VERIFY_FAILS(stack.uninstall(), "no record");
        stack.useEnvironment();
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }

    void anOlderDeploymentKeepsToWhatItsLoginMeant()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        stack.useClient("kwargs: {project_id: ignored}");
        VERIFY_EXIT(stack.install(), 0);
        QVERIFY(forgetPlaces(stack));
        for (const QString &collection : QStringList{"networks", "servers"}) {
            Value &resource = stack.cloud.collections[collection].first();
            resource = resource.with("project_id", "id-of-demo");
        }
        VERIFY_EXIT(stack.start("check_status"), 0);
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }

    void anOlderDeploymentInTwoRegionsIsFoundInBoth()
    {
        Stack stack(nodes);
        stack.useEnvironment();
        VERIFY_EXIT(stack.install(), 0);
        QVERIFY(forgetPlaces(stack));
        stack.cloud.change("networks", stack.instance("net")["runtime_properties"]["id"].string(),
                           yamlValue("region: Two"));
        stack.environment.insert("OS_REGION_NAME", "One");
        VERIFY_FAILS(stack.uninstall(), "is in the region Two");
        stack.environment.remove("OS_REGION_NAME");
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(countOf(stack), 0);
    }
};

CYANO_TEST(OpenStackPlacesTest)
#include "places_test.moc"
