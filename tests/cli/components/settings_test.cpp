#include "tests/cli/components/family.h"
#include "tests/cli/deployments/desktop.h"

using namespace cyano;
using namespace cyano::test;

class ComponentSettingsTest : public QObject
{
    Q_OBJECT

    /// `reader.yaml`, whose create traces its input `password` and the file compose.yml, which nothing names.
    static void addReader(const Family &family)
    {
        family.add("reader", R"(
  db:
    type: cloudify.nodes.Root
    interfaces: {cloudify.interfaces.lifecycle: {create: {implementation: read.sh, inputs: {word: {get_input: password}}}}}
inputs: {password: {}})");
        family.write("compose.yml", "image: postgres:16\n");
        family.write("read.sh", R"sh(#!/bin/sh
echo "$word $(cat "$(ctx download-resource "$(echo compose).yml")")" | tee -a "$FLAGS/trace"
)sh");
    }

private slots:
    void passwordThatIsWrittenInTheBlueprintIsNoSecret()
    {
        const Family family(
            component("part", "reader", "id: one, inputs: {password: {get_input: password}}")
            + "\ninputs: {password: {default: postgres}, api_key: {type: string, default: 00000016}}");
        addReader(family);
        const Ran install = family.install();
        VERIFY_EXIT(install, 0);
        QVERIFY2(!install.err.contains("secret"), install.said());
        QCOMPARE(family.trace(), QStringList("postgres image: postgres:16"));
        QCOMPARE(family.preview()["changes"], Value(ValueList()));

        const Ran typed = family.update({"--preview", "-i", "password=postgres"});
        QVERIFY2(typed.err.count("secret-in-file") == 1 && typed.err.count("compose.yml") == 1, typed.said());
        QVERIFY2(typed.err.contains("<secret:password>") && typed.err.contains("another value"),
                 typed.said());
    }

    void shortSecretInALongerTextIsNotStored()
    {
        const Family family(
            component("part", "leaf", "inputs: {size: {concat: [pin-, {get_input: password}]}}")
            + "\ninputs: {password: {}}");
        VERIFY_EXIT(family.install({"-i", "password=q7z"}), 0);
        // With no keyring, this is where a deployment keeps its secrets.
        const QStringList holders = family.filesWith("pin-q7z");
        QVERIFY2(!holders.isEmpty() && holders == holders.filter("generated.json"),
                 qPrintable(holders.join(u' ')));
        QCOMPARE(family.preview()["changes"], Value(ValueList()));
    }

    void childRunsOnAfterTheTimeout()
    {
        const Family family(
            component("part", "leaf", "id: one",
                      "interfaces: {cloudify.interfaces.lifecycle: {start: {inputs: {timeout: 1}}}}"));
        family.hold("db configure");
        const Ran install = family.install({"--task-retries", "0"});
        VERIFY_FAILS(install, "within the timeout of 1 s");
        QVERIFY2(!install.err.contains("After editing a script"), install.said());
        family.hold("db configure", false);
        QTRY_COMPARE_WITH_TIMEOUT(family.runsOf("one"), QStringList("install terminated"), patience);
        VERIFY_EXIT(family.resume(), 0);
        QCOMPARE(family.trace(), dbUp);
    }

    void logsFalseKeepsTheChildsLogOut()
    {
        const Family family(component("loud", "leaf", "id: one")
                            + component("quiet", "leaf", "id: two, logs: false"));
        for (const Ran &ran : {family.install(), family.run({"uninstall", "demo"})}) {
            VERIFY_EXIT(ran, 0);
            const QString log = ran.out + ran.err;
            QVERIFY2(log.contains("[one db_") && !log.contains("[two db_"), ran.said());
        }
    }

    void startArgumentsReachOnlyTheInstall()
    {
        const Family family(component("part", "leaf", "id: one"));
        family.change("leaf", "  db:", "  cache: {type: Part}\n  db:");
        family.change("blueprint", "deployment: {",
                      "executions_start_args: {parameters: {node_ids: [db], extra: 1}}, deployment: {");
        VERIFY_FAILS(family.install(), "extra");
        QCOMPARE(family.trace(), QStringList());
        family.run({"uninstall", "demo"});
        family.change("blueprint", "{parameters:", "{allow_custom_parameters: true, parameters:");
        VERIFY_EXIT(family.install(), 0);
        QCOMPARE(family.trace(), dbUp);
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.deployments(), QStringList());
    }

    void refreshCopiesTheSharedCapabilitiesAgain()
    {
        const Family family(sharedResource("used", "base")
                            + "\noutputs: {size: {value: {get_attribute: [used, capabilities, size]}}}");
        VERIFY_EXIT(family.run({"install", "leaf.yaml", "-d", "base"}), 0);
        VERIFY_EXIT(family.install(), 0);
        VERIFY_EXIT(family.run({"deployments", "update", "base", "-i", "size=large", "--force"}), 0);
        QCOMPARE(family.outputs()["size"], Value("small"));
        VERIFY_EXIT(family.start("execute_operation", {"operation=cloudify.interfaces.lifecycle.refresh"}),
                    0);
        QCOMPARE(family.outputs()["size"], Value("large"));
    }

    void existingSecretIsUsedAndLeft()
    {
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        Family family(
            R"(
  made: {type: cloudify.nodes.PasswordSecret, properties: {length: 12, secret_name: pin, use_secret_if_exists: true}})"
            + component("part", "reader", "inputs: {password: {get_attribute: [made, password]}}",
                        "relationships: [{type: cloudify.relationships.depends_on, target: made}]"));
        addReader(family);
        family.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        VERIFY_EXIT(family.run({"secrets", "create", "pin", "-s", "open-sesame"}), 0);
        VERIFY_EXIT(family.install(), 0);
        QCOMPARE(family.trace(), QStringList("open-sesame image: postgres:16"));
        QCOMPARE(family.filesWith("open-sesame"), QStringList());
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.query({"secrets", "list"}).list().size(), 1);
    }

    void restoredTreeIsWhole()
    {
        Family family(component("outer", "middle", "id: mid, inputs: {password: {get_input: password}}")
                      + "\ninputs: {password: {}}");
        family.add("middle",
                   component("inner", "reader", "id: deep, inputs: {password: {get_input: password}}")
                       + "\ninputs: {password: {}}");
        addReader(family);
        VERIFY_EXIT(family.install({"-i", "password=open-sesame"}), 0);
        const QString backup = family.temporary() + "/backup";
        VERIFY_EXIT(family.run({"backup", "create", backup}), 0);
        QVERIFY(QDir(family.home()).removeRecursively() && QFile::remove(family.path("reader.yaml")));
        family.environment.insert("CYANO_HOME", family.temporary() + "/restored");
        VERIFY_EXIT(family.run({"backup", "restore", backup}), 0);
        QCOMPARE(family.deployments(), QStringList({"deep", "demo", "mid"}));
        VERIFY_FAILS(family.run({"uninstall", "deep"}), "mid");
        VERIFY_EXIT(family.start("uninstall"), 0);
        QCOMPARE(family.deployments(), QStringList("demo"));
        VERIFY_EXIT(family.start("install"), 0);
        QCOMPARE(family.trace(), QStringList(2, "open-sesame image: postgres:16"));
    }
};

CYANO_TEST(ComponentSettingsTest)

#include "settings_test.moc"
