#include "tests/cli/agentless/plugin_project.h"
#include "tests/cli/deployments/desktop.h"
#include "tests/cli/deployments/updating.h"

using namespace cyano;
using namespace cyano::test;

class UtilitiesTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsAKeyThroughAnUpdateOfSomethingElse()
    {
        const PluginProject project(
            "\n  db: {type: Part}"
            "\n  key: {type: cloudify.keys.nodes.RSAKey, relationships: [{type: linked, target: db}],"
            " properties: {resource_config: {private_key_path: ~/made, comment: first}}}");
        VERIFY_EXIT(project.install(), 0);
        const QByteArray key = readFile(project.path("user/made"));
        replaceIn(project, "properties: {resource_config",
                  "properties: {use_secrets_if_exist: true, resource_config");
        const QStringList anew = {"--reinstall-list", project.instance("db")["id"].string()};
        QCOMPARE(actionsIn(previewedChanges(project, anew)), "replace db");
        VERIFY_EXIT(project.run(updateWords + anew), 0);
        QCOMPARE(readFile(project.path("user/made")), key);

        replaceIn(project, "comment: first", "comment: second");
        const Value changes = previewedChanges(project);
        QCOMPARE(actionsIn(changes), "replace key");
        QVERIFY(changes["key"]["warning"].string().contains("private key is deleted"));
    }

    void putsAMadeKeyInACloudConfig()
    {
        const PluginProject project(R"(
  key:
    type: cloudify.keys.nodes.RSAKey
    properties: {resource_config: {comment: made here, private_key_path: ~/keys/made}}
    interfaces:
      cloudify.interfaces.lifecycle: {create: {inputs: {store_private_key_material: true}}}
  init:
    type: cloudify.nodes.CloudInit.CloudConfig
    properties:
      resource_config:
        users: [{name: "yes", ssh-authorized-keys: [{get_attribute: [key, public_key_export]}]}]
        packages: [replaced]
        write_files:
          - {path: /a, permissions: '0644', content: "plain: é\n"}
          - {path: /b, content: {resource_type: file_resource, resource_name: motd, template_variables: {who: Zoë}}}
    interfaces:
      cloudify.interfaces.lifecycle: {create: {inputs: {resource_config: {packages: [nginx]}}}}
    relationships: [{type: cloudify.relationships.depends_on, target: key}])");
        project.write("motd", "\xEF\xBB\xBFHello {{ who }}\r\nfrom {{ ctx.deployment.id }}\r\n");
        project.write("user/.ssh/id_rsa.pub", "mine");
        VERIFY_EXIT(project.install(), 0);

        const Value key = project.propertiesOf("key");
        const QString &line = key["public_key_export"].string();
        QVERIFY(line.startsWith("ssh-rsa AAAA") && line.endsWith(" made here"));
        const QString file = project.path("user/keys/made");
        QCOMPARE(readFile(file), key["private_key_export"].string().toUtf8());
        QVERIFY(!QFile::permissions(file).testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        QVERIFY(project.log().contains("_private' cannot be made"));
        QCOMPARE(project.filesWith(readFile(file).split('\n').at(3)).filter(".db"), QStringList());

        const QString text = project.propertiesOf("init")["cloud_config"].string();
        QVERIFY(text.startsWith("#cloud-config\n"));
        QCOMPARE(yamlValue(text), yamlValue(QString(R"(
users: [{name: "yes", ssh-authorized-keys: [%1]}]
packages: [nginx]
write_files: [{path: /a, permissions: '0644', content: "plain: é\n"}, {path: /b, content: "Hello Zoë\nfrom demo"}])")
                                                .arg(line)));
        QCOMPARE(yamlValue(project.propertiesOf("init")["json_config"].string()), yamlValue(text));

        VERIFY_EXIT(project.start("uninstall"), 0);
        QVERIFY(!QFile::exists(file));
        QCOMPARE(readFile(project.path("user/.ssh/id_rsa.pub")), "mine");
        QCOMPARE(project.propertiesOf("key"), Value(ValueMap()));
        QCOMPARE(project.propertiesOf("init"), Value(ValueMap()));
    }

    void keepsAnEncodedSecretOutOfTheStore()
    {
        PluginProject project(R"(
  init:
    type: cloudify.nodes.CloudInit.CloudConfig
    properties: {header: '', encode_base64: true, resource_config: {password: {get_secret: password}}})");
        project.environment.insert("CYANO_SECRET_password", "correct-horse");
        VERIFY_EXIT(project.install(), 0);
        const QByteArray encoded = QByteArray("password: correct-horse\n").toBase64();
        QCOMPARE(project.propertiesOf("init")["cloud_config"].string().toUtf8(), encoded);
        QCOMPARE(project.filesWith(encoded).filter(".db"), QStringList());
        QCOMPARE(project.filesWith("correct-horse").filter(".db"), QStringList());
    }

    void sharesAKeyThroughSecrets()
    {
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        PluginProject project(R"(
  maker:
    type: cloudify.nodes.keys.RSAKey
    properties: {resource_config: {key_name: team, algorithm: ed25519}}
  taker:
    type: cloudify.nodes.keys.RSAKey
    properties: {key_name: team, use_secrets_if_exist: true}
    relationships: [{type: cloudify.relationships.depends_on, target: maker}])");
        project.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        VERIFY_EXIT(project.install(), 0);
        const Value maker = project.propertiesOf("maker");
        QVERIFY(maker["public_key_export"].string().startsWith("ssh-ed25519 "));
        QCOMPARE(project.propertiesOf("taker"), maker.with("secrets_key_owner", false));
        QCOMPARE(project.query({"secrets", "list"}).list().size(), 2);

        VERIFY_FAILS(project.run({"install", "blueprint.yaml", "-d", "second"}),
                     "'team_private' exists already");
        VERIFY_EXIT(project.run({"uninstall", "second"}), 0);
        QCOMPARE(project.query({"secrets", "list"}).list().size(), 2);
        VERIFY_EXIT(project.start("uninstall"), 0);
        QCOMPARE(project.query({"secrets", "list"}), Value(ValueList()));
    }

    void refusesAnAlgorithmBeforeAnythingRuns()
    {
        const PluginProject project(
            "\n  key: {type: cloudify.nodes.keys.RSAKey, properties: {resource_config: {algorithm: DSA}}}");
        VERIFY_FAILS(project.install(), "not 'DSA'", "Nothing was run");
    }

    void refusesWhatWouldLoseAKey_data()
    {
        QTest::addColumn<QString>("properties");
        QTest::addColumn<QString>("message");
        QTest::newRow("kept nowhere") << "use_secret_store: false" << "kept nowhere";
        QTest::newRow("no keychain") << "resource_config: {bits: 1024}" << "cannot be made";
        QTest::newRow("another's file")
            << "resource_config: {bits: 1024, private_key_path: ~/mine}" << "exists already";
        QTest::newRow("size") << "resource_config: {bits: 12}" << "not 12";
    }
    void refusesWhatWouldLoseAKey()
    {
        QFETCH(QString, properties);
        QFETCH(QString, message);
        const PluginProject project("\n  key: {type: cloudify.nodes.keys.RSAKey, properties: {"
                                    + properties.toUtf8() + "}}");
        project.write("user/mine", "mine");
        VERIFY_FAILS(project.install(), message);
        VERIFY_EXIT(project.start("uninstall"), 0);
        QCOMPARE(readFile(project.path("user/mine")), "mine");
    }
};

CYANO_TEST(UtilitiesTest)
#include "utilities_test.moc"
