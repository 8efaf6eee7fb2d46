#include "core/base/json.h"
#include "tests/cli/cloudstack/stack.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace cyano::test {

namespace {

const QByteArray nodes =
    "\n  key: {type: cloudify.cloudstack.nodes.KeyPair, properties: {resource_id: key, private_key_path: ~/key.pem}}"
    "\n  net: {type: Net}"
    "\n  vm: {type: Machine, relationships: [{type: after, target: net}, {type: after, target: key}]}";

/// Leaves the deployment as a version that recorded no places stored it. Gives the number of instances
/// changed.
int forgetPlaces(const Stack &stack)
{
    QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", stack.home());
    database.setDatabaseName(stack.home() + "/store.db");
    if (!database.open())
        return -1;
    QSqlQuery query(database);
    query.exec("UPDATE instances SET notes = json_remove(notes, '$.\"cloudstack.place\"') "
               "WHERE notes LIKE '%cloudstack.place%'");
    const int changed = query.numRowsAffected();
    database.close();
    return changed;
}

void addKey(CloudStackServer &cloud, const QString &apiKey)
{
    cloud.call("registerSSHKeyPair", "{name: key, publickey: ssh-rsa AAAA, apikey: " + apiKey + '}');
}

} // namespace

class CloudStackPlacesTest : public QObject
{
    Q_OBJECT

private slots:
    void anotherAccountIsRefusedAndAColleagueIsNot()
    {
        Stack stack(nodes);
        VERIFY_EXIT(stack.install(), 0);
        addKey(stack.cloud, "stranger-key");
        const QStringList changes = stack.cloud.changes();
        stack.environment.insert("CS_API_KEY", "stranger-key");
        VERIFY_FAILS(stack.uninstall(), "account tester", "account stranger", "cloud-elsewhere");
        VERIFY_FAILS(stack.start("uninstall", {"ignore_failure=true"}), "cloud-elsewhere");
        VERIFY_FAILS(stack.start("scale", {"scalable_entity_name=vm", "delta=1"}), "cloud-elsewhere");
        QCOMPARE(stack.cloud.changes(), changes);

        stack.environment.insert("CS_API_KEY", "colleague-key");
        VERIFY_EXIT(stack.start("uninstall"), 0);
        QCOMPARE(table(stack.cloud.all("sshkeypair"), "account"), {"stranger"});
        QCOMPARE(stack.cloud.leftovers(), {"sshkeypair key"});
    }

    void whatHoldsNothingMayGoElsewhere()
    {
        Stack stack("\n  net: {type: Net}");
        VERIFY_EXIT(stack.install(), 0);
        VERIFY_EXIT(stack.start("uninstall"), 0);
        stack.environment.insert("CS_API_KEY", "stranger-key");
        VERIFY_EXIT(stack.start("install"), 0);
        QCOMPARE(table(stack.cloud.all("network"), "account"), {"stranger"});
    }

    void aResumeFromAnotherProjectIsRefused()
    {
        Stack stack(nodes);
        stack.cloud.set("{fail: [deployVirtualMachine]}");
        VERIFY_FAILS(stack.install(), "out of order");
        const QStringList changes = stack.cloud.changes();
        stack.environment.remove("CS_API_URL");
        stack.write("cloudstack_config.json", toJson(stack.cloud.config().with("project", "shop")));
        VERIFY_FAILS(stack.run(stack.resumption()), "account tester", "project shop");
        QCOMPARE(stack.cloud.changes(), changes);
    }

    void aCloudThatHasMovedMustBeAccepted()
    {
        Stack stack(nodes);
        VERIFY_EXIT(stack.install(), 0);
        const QString before = stack.environment.value("CS_API_URL");
        const QString after = QString(before).replace("127.0.0.1", "localhost");
        stack.environment.insert("CS_API_URL", after);
        VERIFY_FAILS(stack.uninstall(), before, after, "--accept-moved-cloud");
        VERIFY_EXIT(stack.run({"uninstall", "demo", "--accept-moved-cloud"}), 0);
        QCOMPARE(stack.cloud.leftovers(), QStringList());
    }

    void acceptingAMoveAbandonsNothingSilently()
    {
        Stack stack(nodes);
        VERIFY_EXIT(stack.install(), 0);
        const QStringList accepting = {"uninstall", "demo", "--accept-moved-cloud"};
        stack.environment.insert("CS_API_KEY", "stranger-key");
        VERIFY_FAILS(stack.run(accepting), "the cloud has not moved there");

        stack.environment.insert("CS_API_KEY", "tester-key");
        stack.environment.insert("CS_API_URL",
                                 stack.environment.value("CS_API_URL").replace("127.0.0.1", "localhost"));
        stack.cloud.call("deleteSSHKeyPair", "{name: key}");
        VERIFY_EXIT(stack.run(accepting), 0);
        QVERIFY(
            stack.run({"deployments", "list", "--removed"}).out.contains("The key pair key was not found"));
        QVERIFY(QFileInfo::exists(stack.path("key.pem")));
    }

    void anOlderDeploymentLearnsItsPlaceWhereItIsFound()
    {
        Stack stack(nodes);
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(forgetPlaces(stack), 3);
        addKey(stack.cloud, "stranger-key");
        stack.environment.insert("CS_API_KEY", "stranger-key");
        VERIFY_FAILS(stack.uninstall(), "no record of where");

        // The machine is believed to be gone, since its network is here.
        stack.cloud.call("destroyVirtualMachine",
                         "{expunge: true, id: " + stack.runtime("vm")["external_id"].string() + '}');
        stack.environment.insert("CS_API_KEY", "tester-key");
        VERIFY_EXIT(stack.start("scale", {"scalable_entity_name=vm", "delta=-1"}), 0);
        stack.environment.insert("CS_API_KEY", "stranger-key");
        VERIFY_FAILS(stack.uninstall(), "account tester", "account stranger");
        stack.environment.insert("CS_API_KEY", "tester-key");
        VERIFY_EXIT(stack.uninstall(), 0);
        QCOMPARE(stack.cloud.leftovers(), {"sshkeypair key"});
    }

    void anotherKeyOfTheSameNameIsLeftAlone()
    {
        Stack stack(nodes);
        VERIFY_EXIT(stack.install(), 0);
        stack.cloud.call("deleteSSHKeyPair", "{name: key}");
        addKey(stack.cloud, "colleague-key");
        const Ran uninstalled = stack.uninstall();
        VERIFY_EXIT(uninstalled, 0);
        QVERIFY(uninstalled.err.contains("another key of the same name"));
        QCOMPARE(stack.cloud.leftovers(), {"sshkeypair key"});
    }

    void aProxysPageDoesNotMeanGone()
    {
        for (const QString &command : QStringList{"listNetworks", "deleteNetwork", "queryAsyncJobResult"}) {
            Stack stack("\n  net: {type: Net}");
            VERIFY_EXIT(stack.install(), 0);
            stack.cloud.set("{misrouted: [" + command + "]}");
            VERIFY_FAILS(stack.uninstall(), "HTTP status 404, and is not CloudStack's");
            stack.cloud.set("{misrouted: []}");
            VERIFY_EXIT(stack.uninstall(), 0);
            QCOMPARE(stack.cloud.leftovers(), QStringList());
        }
    }

    void theUsersKeysSignOnlyForTheUsersAddress()
    {
        CloudStackServer other;
        const auto at = [](const CloudStackServer &cloud) -> QByteArray {
            return "\n  net: {type: Net, properties: {cloudstack_config: {cs_api_url: '"
                   + cloud.config()["cs_api_url"].string().toUtf8() + "'}}}";
        };
        Stack stack(at(other));
        VERIFY_FAILS(stack.install(), "your own keys are used only");
        stack.environment.remove("CS_API_URL");
        VERIFY_FAILS(stack.install(), "your own keys are used only");
        stack.write("cloudstack_config.json", toJson(stack.cloud.config()));
        VERIFY_FAILS(stack.install(), "your own keys are used only");
        QCOMPARE(other.signatures(), QStringList());

        // The file's keys are for another address, and so do not overrule these.
        stack.write("cloudstack_config.json",
                    toJson(stack.cloud.config().with("cs_api_key", "stranger-key")));
        other.addTo(stack.environment);
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(table(other.all("network"), "account"), {"tester"});
    }
};

CYANO_TEST(CloudStackPlacesTest)

} // namespace cyano::test

#include "places_test.moc"
