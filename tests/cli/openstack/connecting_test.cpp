#include "core/base/json.h"
#include "core/system/transport/crypto.h"
#include "tests/cli/openstack/stack.h"

#include <QSslConfiguration>
#include <QSslKey>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray networks = R"(
  net: {type: $Network, properties: {client_config: *cloud}, capabilities: {scalable: {properties: {default_instances: 3}}}})";

const QByteArray server = R"(
  vm:
    type: $Server
    properties:
      {client_config: *cloud, agent_config: {install_method: none}, image: debian, flavor: small,
       resource_config: {name: web, networks: [{uuid: 00000000-0000-4000-8000-000000000099}]}})";

} // namespace

class OpenStackConnectingTest : public QObject
{
    Q_OBJECT

    static Value lastLogin(const Stack &stack)
    {
        return (*fromJson(stack.cloud.received["POST /auth/tokens"].body))["auth"];
    }

private slots:
    void oneTokenServesARun()
    {
        Stack stack(networks);
        VERIFY_EXIT(stack.install(), 0);
        stack.cloud.requests.clear();
        VERIFY_EXIT(stack.uninstall(), 0);
        // Once before the run, and once in it.
        QCOMPARE(stack.cloud.requests.count("POST /auth/tokens"), 2);
        QCOMPARE(stack.cloud.requests.size(), 5);
    }

    void aWrongPasswordIsTriedOnce()
    {
        Stack stack(networks);
        stack.useClient(stack.cloud.login().replace("open-sesame-1", "open-barley-2"));
        VERIFY_FAILS(stack.install(), "credentials in client_config were refused");
        // Once before the run, and once in it.
        QCOMPARE(stack.cloud.requests, QStringList(2, "POST /auth/tokens"));
    }

    void takesAnApplicationCredentialARegionAndAnInterface()
    {
        Stack stack(networks);
        stack.useClient(
            "auth_url: '" + stack.cloud.authUrl().toUtf8()
            + "/', region_name: Two, kwargs: {interface: "
              "internal, application_credential_id: app, application_credential_secret: open-sesame-1}");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(lastLogin(stack), yamlValue("identity: {methods: [application_credential], "
                                             "application_credential: {id: app, secret: open-sesame-1}}"));
        QCOMPARE(stack.cloud.received["POST /networks"].target, "/network-two-internal/v2.0/networks");
    }

    void fallsBackOnCloudsYaml()
    {
        Stack stack(networks);
        stack.useClient({});
        VERIFY_FAILS(stack.install(), "No OpenStack cloud is named");
        stack.write("clouds.yaml", "\xef\xbb\xbf"
                                   "clouds:\r\n  other: {}\r\n  caf\xc3\xa9:\r\n    auth: {auth_url: '"
                                       + stack.cloud.authUrl().toUtf8()
                                       + "', username: filed, project_id: p}");
        stack.write("secure.yaml", "clouds: {caf\xc3\xa9: {auth: {password: open-sesame-1}}}");
        VERIFY_FAILS(stack.install(), "OS_CLOUD", "other, café");
        stack.environment.insert("OS_CLOUD", "café");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(lastLogin(stack)["identity"]["password"]["user"]["name"], "filed");
        QCOMPARE(lastLogin(stack)["scope"], yamlValue("project: {id: p}"));
    }

    void fallsBackOnTheEnvironmentOnlyForItsOwnCloud()
    {
        Stack stack(networks);
        for (const auto &[name, value] : {std::pair<QString, QString>{"OS_AUTH_URL", stack.cloud.authUrl()},
                                          {"OS_USERNAME", "env"},
                                          {"OS_PASSWORD", FakeOpenStack::password},
                                          {"OS_TENANT_NAME", "demo"}})
            stack.environment.insert(name, value);
        stack.useClient("auth_url: '" + stack.cloud.authUrl().toUtf8() + "'");
        VERIFY_FAILS(stack.install(), "neither a username and password");
        QCOMPARE(stack.cloud.requests, QStringList());
        stack.useClient("region_name: Two");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(lastLogin(stack)["identity"]["password"]["user"]["name"], "env");
        QCOMPARE(stack.cloud.received["POST /networks"].target, "/network-two/v2.0/networks");
    }

    void checksCertificates()
    {
        const transport::Certificate own = *transport::selfSignedCertificate({"127.0.0.1"});
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(own.certificate));
        tls.setPrivateKey(QSslKey(own.privateKey, QSsl::Ec));
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
        Stack stack(networks, &tls);
        const auto installAs = [&](const QString &id) {
            return stack.run({"install", "blueprint.yaml", "-d", id});
        };
        VERIFY_FAILS(installAs("plain"), "No secure connection");
        QCOMPARE(stack.cloud.requests, QStringList());
        stack.useClient(stack.cloud.login() + ", ca_cert: '" + stack.path("our ca.pem").toUtf8() + "'");
        VERIFY_FAILS(installAs("missing"), "our ca.pem cannot be read");
        stack.write("our ca.pem", own.certificate);
        VERIFY_EXIT(installAs("trusted"), 0);
        stack.useClient(stack.cloud.login() + ", insecure: true");
        VERIFY_EXIT(installAs("insecure"), 0);
    }

    void showsAClientCertificate()
    {
        const transport::Certificate own = *transport::selfSignedCertificate({"127.0.0.1"});
        const transport::Certificate client = *transport::selfSignedCertificate({"deployer"});
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setLocalCertificate(QSslCertificate(own.certificate));
        tls.setPrivateKey(QSslKey(own.privateKey, QSsl::Ec));
        tls.setCaCertificates({QSslCertificate(client.certificate)});
        tls.setPeerVerifyMode(QSslSocket::VerifyPeer);
        Stack stack(networks, &tls);
        stack.write("client.pem", client.certificate);
        stack.write("client.key", client.privateKey);
        const QByteArray login = stack.cloud.login() + ", insecure: true, kwargs: {cert: '"
                                 + stack.path("client.pem").toUtf8() + "'";
        stack.useClient(login + "}");
        VERIFY_FAILS(stack.install(), "needs a key");
        stack.useClient(login + ", key: '" + stack.path("client.key").toUtf8() + "'}");
        VERIFY_EXIT(stack.install(), 0);
        stack.useClient(stack.cloud.login() + ", insecure: true");
        stack.cloud.requests.clear();
        VERIFY_EXIT(stack.run({"install", "blueprint.yaml", "-d", "anonymous"}), 1);
        QCOMPARE(stack.cloud.requests, QStringList());
    }

    void signsOnThroughAProvider()
    {
        Stack stack(networks);
        stack.useClient({});
        stack.write(
            "clouds.yaml",
            QString("clouds: {campus: {auth_type: v3oidcpassword, auth: {auth_url: '%1', username: ada, "
                    "project_id: lab, identity_provider: campus, protocol: openid, client_id: cli, "
                    "discovery_endpoint: '%2'}}}")
                .arg(stack.cloud.authUrl(), stack.cloud.url("/provider/campus/openid-configuration"))
                .toUtf8());
        stack.environment.insert("OS_PASSWORD", "not-the-password");
        VERIFY_FAILS(stack.install(), "OpenID Connect", "Invalid user credentials");
        QCOMPARE(stack.cloud.requests.count("POST /token"), 2);
        QVERIFY(!stack.cloud.requests.contains("POST /auth/tokens"));

        stack.environment.insert("OS_PASSWORD", FakeOpenStack::providerPassword);
        VERIFY_EXIT(stack.resume(), 0);
        QCOMPARE(lastLogin(stack)["identity"]["methods"], yamlValue("[token]"));
        QCOMPARE(stack.cloud.collections["networks"].first()["project_id"], "lab");
        QCOMPARE(stack.filesWith(FakeOpenStack::accessToken.toLatin1()), QStringList());
    }

    void refusesALoginThatItCannotHonour_data()
    {
        QTest::addColumn<QString>("entry");
        QTest::addColumn<QByteArray>("client");
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("named");
        const auto row = [](const char *named, const char *entry, const char *client = "",
                            const char *variable = "") {
            QTest::newRow(named) << QString::fromUtf8(entry) << QByteArray(client)
                                 << QString::fromUtf8(variable) << QString::fromUtf8(named);
        };
        row("auth_type 'v3samlpassword'", "LOGIN, auth_type: v3samlpassword");
        row("passcode", "LOGIN, auth: {passcode: '123456'}");
        row("identity_provider", "LOGIN, identity_provider: campus");
        row("trust_id", "LOGIN, trust_id: t");
        row("profile 'elsewhere'", "profile: elsewhere");
        row("{region_name}", "LOGIN, compute_endpoint_override: 'http://127.0.0.1:1/{region_name}'");
        row("no region 'Three'", "LOGIN, regions: [One, Two]", "", "OS_REGION_NAME=Three");
        row("OS_PROJECT_NAME", "LOGIN", "", "OS_PROJECT_NAME=other");
        row("OS_PROJECT_ID", "LOGIN", "", "OS_PROJECT_ID=other");
        row("Did you mean 'project_id'", "LOGIN", "kwargs: {projectid: other}");
        row("network_endpoint_override", "LOGIN",
            "kwargs: {network_endpoint_override: 'http://127.0.0.1:1'}");
    }

    void refusesALoginThatItCannotHonour()
    {
        QFETCH(QString, entry);
        QFETCH(QByteArray, client);
        QFETCH(QString, variable);
        QFETCH(QString, named);
        Stack stack(networks);
        stack.useClient(client);
        stack.write("clouds.yaml",
                    "clouds: {mine: {" + entry.toUtf8().replace("LOGIN", stack.cloud.login()) + "}}");
        stack.environment.insert("OS_CLOUD", "mine");
        if (!variable.isEmpty())
            stack.environment.insert(variable.section(u'=', 0, 0), variable.section(u'=', 1));
        VERIFY_FAILS(stack.install(), named);
        QCOMPARE(stack.cloud.requests, QStringList());
    }

    void aBrokenCloudsYamlIsNotQuoted()
    {
        Stack stack(networks);
        stack.useClient({});
        stack.write("clouds.yaml", "clouds:\n  mine:\n    password: !Tr0ub4dor-3\n");
        const Ran ran = stack.install();
        VERIFY_FAILS(ran, "Line 3");
        QVERIFY(!ran.err.contains(u"Tr0ub4dor"));
    }

    void anApplicationCredentialMustBeForTheNamedProject()
    {
        Stack stack(networks);
        stack.useClient("auth_url: '" + stack.cloud.authUrl().toUtf8()
                        + "', kwargs: {project_id: sandbox, application_credential_id: app, "
                          "application_credential_secret: open-sesame-1}");
        VERIFY_FAILS(stack.install(), "project_id is 'sandbox'", "id-of-demo");
        QCOMPARE(stack.cloud.namesIn("networks"), QStringList());
    }

    void findsAHiddenImageUnlessAVisibleOneHasItsName()
    {
        Stack stack(server);
        const Value visible = stack.cloud.collections["images"].first()["id"];
        const QString hidden = stack.cloud.add("images", "{name: debian, status: active, os_hidden: true}");
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.collections["servers"].last()["imageRef"], visible);
        stack.cloud.collections["images"].removeFirst();
        VERIFY_EXIT(stack.run({"install", "blueprint.yaml", "-d", "later"}), 0);
        QCOMPARE(stack.cloud.collections["servers"].last()["imageRef"], hidden);
    }

    void aLimitOfZeroInNovaIsOnlyAWarning()
    {
        Stack stack(server);
        stack.cloud.quotas = {{"cores", 0}};
        const Ran ran = stack.install();
        VERIFY_EXIT(ran, 0);
        QVERIFY2(ran.err.contains(u"unified limits"), ran.said());
    }

    void asksForNoMicroversionThatTheCloudLacks()
    {
        Stack stack(server);
        stack.cloud.newestNova = "2.60";
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.received["POST /servers"].headers["openstack-api-version"], "compute 2.60");
        stack.cloud.newestNova = "2.96";
        VERIFY_EXIT(stack.run({"install", "blueprint.yaml", "-d", "newer"}), 0);
        QCOMPARE(stack.cloud.received["POST /servers"].headers["openstack-api-version"], "compute 2.90");
    }

    void followsPages()
    {
        Stack stack(networks + "\n  image: {type: $Image, properties: {client_config: *cloud}}");
        VERIFY_EXIT(stack.install(), 0);
        stack.cloud.pageSize = 1;
        VERIFY_EXIT(stack.start("execute_operation", {"operation=cloudify.interfaces.operations.list"}), 0);
        QCOMPARE(stack.instance("net")["runtime_properties"]["network_list"].list().size(), 3);
        QCOMPARE(stack.instance("image")["runtime_properties"]["image_list"].list().size(), 2);
    }

    void obeysTheLoggingDirective_data()
    {
        QTest::addColumn<QByteArray>("directive");
        QTest::addColumn<bool>("showsRequests");
        QTest::addColumn<bool>("showsRetries");
        QTest::newRow("default") << QByteArray("{}") << true << true;
        QTest::newRow("off") << QByteArray("{use_cfy_logger: false}") << false << false;
        QTest::newRow("group") << QByteArray("{groups: {openstack: info}}") << false << true;
        QTest::newRow("logger") << QByteArray("{groups: {openstack: ERROR}, loggers: {keystoneauth: debug}}")
                                << true << false;
    }

    void obeysTheLoggingDirective()
    {
        QFETCH(QByteArray, directive);
        Stack stack(networks);
        stack.useClient(stack.cloud.login() + ", logging: " + directive);
        stack.cloud.mishaps["POST /networks"] = {{429}};
        VERIFY_EXIT(stack.install(), 0);
        const QByteArray log = toJson(stack.query({"events", "list", "-d", "demo"}));
        QTEST(log.contains("/v2.0/networks: 201"), "showsRequests");
        QTEST(log.contains("Trying again"), "showsRetries");
    }

    void addsTheBlueprintUpAgainstTheQuotas()
    {
        Stack stack(networks + server);
        stack.cloud.add("networks", "{name: old}");
        stack.cloud.quotas = {{"network", 3}, {"cores", 1}, {"ram", -1}, {"port", 0}};
        VERIFY_FAILS(stack.install(), "'network' has no room for 3 more: 1 of 3",
                     "'cores' has no room for 2 more", "'port' has no room for 1 more");
        QCOMPARE(stack.cloud.namesIn("networks"), QStringList("old"));
        stack.cloud.quotas = {{"network", 4}, {"cores", 2}};
        VERIFY_EXIT(stack.install(), 0);
    }

    void reportsWhatChangedBehindItsBack()
    {
        Stack stack(
            server
            + "\n  net: {type: $Network, properties: {client_config: *cloud, resource_config: {name: shop}}}");
        const auto finding = [&](const QString &node, const QString &kind) {
            return stack.instance(node)["system_properties"][kind];
        };
        VERIFY_EXIT(stack.install(), 0);
        stack.write("update.yaml", "{operation: cloudify.interfaces.operations.update, node_ids: [net], "
                                   "operation_kwargs: {args: {name: ours}}, allow_kwargs_override: true}");
        VERIFY_EXIT(stack.start("execute_operation", {"update.yaml"}), 0);
        VERIFY_EXIT(stack.start("check_status"), 0);
        VERIFY_EXIT(stack.start("check_drift"), 0);
        QCOMPARE(finding("net", "configuration_drift")["result"], Value(ValueMap()));

        stack.cloud.change("networks", stack.instance("net")["runtime_properties"]["id"].string(),
                           yamlValue("name: theirs"));
        stack.cloud.collections["servers"].clear();
        VERIFY_EXIT(stack.start("check_drift"), 0);
        QCOMPARE(finding("net", "configuration_drift")["result"],
                 yamlValue("name: {expected: ours, actual: theirs}"));
        QCOMPARE(finding("vm", "configuration_drift")["result"],
                 yamlValue("exists: {expected: true, actual: false}"));
        VERIFY_FAILS(stack.start("check_status"), "no longer exists");
        VERIFY_EXIT(stack.start("heal"), 0);
        QCOMPARE(stack.cloud.namesIn("servers"), QStringList("web"));
        QCOMPARE(stack.cloud.namesIn("networks"), QStringList("theirs"));
    }

    void startsWhatStopStopped()
    {
        Stack stack(server);
        VERIFY_EXIT(stack.install(), 0);
        VERIFY_EXIT(stack.start("stop"), 0);
        QCOMPARE(stack.cloud.collections["servers"].first()["status"], "SHUTOFF");
        VERIFY_EXIT(stack.start("start"), 0);
        QCOMPARE(stack.cloud.collections["servers"].first()["status"], "ACTIVE");
    }

    void uploadsAnImage()
    {
        HttpServer mirror;
        Stack stack("\n  image: {type: $Image, properties: {client_config: *cloud, image_url: '"
                    + mirror.serve("/disk.raw", "sectors").toUtf8() + "'}}");
        stack.cloud.mishaps["PUT /images/ID/file"] = {{503}};
        VERIFY_EXIT(stack.install(), 0);
        QCOMPARE(stack.cloud.collections["images"].last()["contents"], "sectors");
        QVERIFY(!mirror.lastRequest().headers.contains("x-auth-token"));
    }

    void refusesAFunctionThatThePluginLacks()
    {
        Stack stack(R"(
  net:
    type: $Network
    interfaces: {cloudify.interfaces.lifecycle: {create: openstack.openstack_plugin.resources.network.network.craete}})");
        VERIFY_FAILS(stack.install(), "Did you mean 'network.network.create'?");
    }
};

CYANO_TEST(OpenStackConnectingTest)
#include "connecting_test.moc"
