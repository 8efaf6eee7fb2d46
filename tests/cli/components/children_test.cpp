#include "core/system/transport/archive.h"
#include "tests/cli/components/family.h"
#include "tests/cli/deployments/desktop.h"
#include "tests/fixtures/http_server.h"

using namespace cyano;
using namespace cyano::test;

namespace {

/// `demo`, `mid` and `deep`, each inside the one before.
class ThreeLevels : public Family
{
public:
    ThreeLevels()
        : Family(component("outer", "middle", "id: mid")
                 + "\noutputs: {size: {value: {get_attribute: [outer, capabilities, size]}}}")
    {
        add("middle", component("inner", "leaf", "id: deep, inputs: {size: large}")
                          + "\ncapabilities: {size: {value: {get_attribute: [inner, capabilities, size]}}}");
    }
};

} // namespace

class ChildrenTest : public QObject
{
    Q_OBJECT

private slots:
    void failureGivesItsDeepestCauseAndResumeGoesOnThere()
    {
        const ThreeLevels family;
        family.fail("db configure");
        VERIFY_FAILS(family.install(), "db configure is out of order", "After editing a script");
        const QString error = family.lastExecution()["error"].string();
        QVERIFY2(
            error.contains(QRegularExpression(
                R"(^outer_\w+: lifecycle.start failed: In the deployment 'mid/deep': db_\w+: lifecycle.configure)")),
            qPrintable(error));
        family.fail("db configure", false);
        VERIFY_EXIT(family.resume(), 0);
        QCOMPARE(family.takeTrace(), QStringList({"db create", "db configure", "db configure", "db start"}));
        QCOMPARE(family.runsOf("deep"), QStringList("install terminated"));
        QCOMPARE(family.outputs()["size"], Value("large"));

        // Nothing of the folder is needed any more.
        QVERIFY(QFile::remove(family.path("leaf.yaml")) && QFile::remove(family.path("step.sh")));
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.trace(), dbDown);
        QCOMPARE(family.deployments(), QStringList());
    }

    void cancelReachesTheChildren_data()
    {
        QTest::addColumn<bool>("kills");
        QTest::newRow("cancel") << false;
        QTest::newRow("kill") << true;
    }

    void cancelReachesTheChildren()
    {
        QFETCH(bool, kills);
        const ThreeLevels family;
        family.hold("db configure");
        const auto install = family.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(family.heldProcess("db configure") != 0, patience);
        VERIFY_EXIT(family.run(QStringList{"executions", "cancel", family.lastExecution()["id"].string()}
                               + QStringList(kills ? 1 : 0, "--kill")),
                    0);
        if (kills)
            QTRY_VERIFY_WITH_TIMEOUT(!isAlive(family.heldProcess("db configure")), patience);
        else
            QTRY_COMPARE_WITH_TIMEOUT(family.runsOf("deep"), QStringList("install cancelling"), patience);
        family.hold("db configure", false);
        VERIFY_EXIT(Project::finish(*install), 1);
        for (const char *id : {"demo", "mid", "deep"})
            QCOMPARE(family.runsOf(QString::fromLatin1(id)), QStringList("install cancelled"));
        QCOMPARE(family.takeTrace(), dbUp.mid(0, 2));
        VERIFY_EXIT(family.resume(), 0);
        QCOMPARE(family.trace(), dbUp.mid(kills ? 1 : 2));
    }

    void reloadReachesTheChildren()
    {
        const ThreeLevels family;
        const QByteArray script = readFile(family.path("step.sh"));
        family.write("step.sh", "#!/bin/sh\nexit 3\n");
        VERIFY_EXIT(family.install(), 1);
        family.write("step.sh", script);
        VERIFY_EXIT(family.resume(), 1);

        family.change("leaf", "  db:", "  cache: {type: Part}\n  db:");
        VERIFY_FAILS(family.resume({"--reload"}), "outer", "inner", "cyano deployments update demo");
        family.change("leaf", "  cache: {type: Part}\n", "");
        VERIFY_EXIT(family.resume({"--reload"}), 0);
        QCOMPARE(family.trace(), dbUp);
        QCOMPARE(family.runsOf("deep"), QStringList("install terminated"));
        QCOMPARE(family.preview()["changes"], Value(ValueList()));
    }

    void updateAndItsPreviewReachTheChildren()
    {
        const ThreeLevels family;
        VERIFY_EXIT(family.install(), 0);
        family.takeTrace();
        family.change("middle", "large", "huge");
        const Value preview = family.preview();
        QVERIFY2(preview["destroys"].toBool(), toJson(preview));
        const Value deep = preview["children"].list().value(0)["children"].list().value(0);
        QCOMPARE(deep["deployment_id"], Value("deep"));
        QCOMPARE(deep["changes"].list().value(0)["action"], Value("replace"));
        QVERIFY(!family.update({"--preview"}).out.contains("destroyed:"));
        QCOMPARE(family.trace(), QStringList());

        VERIFY_EXIT(family.update({"--fingerprint", preview["fingerprint"].string()}), 0);
        QCOMPARE(family.takeTrace(), dbDown + dbUp);
        QCOMPARE(family.outputs()["size"], Value("huge"));
        VERIFY_EXIT(family.update(), 0);
        QCOMPARE(family.runsOf("deep"), QStringList({"install terminated", "update terminated"}));

        VERIFY_EXIT(family.update({"--to-revision", "1"}), 0);
        QCOMPARE(family.outputs()["size"], Value("large"));
        const ValueList revisions = family.query({"deployments", "revisions", "demo"}).list();
        QCOMPARE(revisions.last()["return_to"], Value(1));
        QCOMPARE(revisions.value(1)["return_to"], Value());
    }

    void fingerprintCoversTheChildrensFiles()
    {
        const Family family(component("outer", "middle", "id: mid"));
        family.add("middle", component("inner", "deep", "id: deep"));
        family.add("deep", "\n  db: {type: Part, properties: {setting: small},"
                           " interfaces: {cloudify.interfaces.lifecycle: {start: own.sh}}}");
        family.write("own.sh", "#!/bin/sh\n");
        VERIFY_EXIT(family.install(), 0);
        family.change("deep", "small", "large");
        QString fingerprint = family.preview()["fingerprint"].string();
        family.write("own.sh", "#!/bin/sh\ntrue\n");
        VERIFY_FAILS(family.update({"--fingerprint", fingerprint}), "changed since the preview");
        fingerprint = family.preview()["fingerprint"].string();
        family.change("deep", "large", "huge");
        VERIFY_FAILS(family.update({"--fingerprint", fingerprint}), "changed since the preview");
        QCOMPARE(family.runsOf("demo"), QStringList("install terminated"));
        VERIFY_EXIT(family.update({"--fingerprint", family.preview()["fingerprint"].string()}), 0);
    }

    void updateFromAStoredRevisionKeepsWhatAChildHasReloaded()
    {
        const Family family(component("outer", "middle", "id: mid, inputs: {size: {get_input: size}}")
                            + "\ninputs: {size: {default: small}}");
        family.add("middle", component("inner", "leaf", "id: deep, inputs: {size: {get_input: size}}")
                                 + "\ninputs: {size: {}}");
        const QByteArray script = readFile(family.path("step.sh"));
        family.write("step.sh", "#!/bin/sh\nexit 3\n");
        VERIFY_EXIT(family.install(), 1);
        family.write("step.sh", script);
        const Value failed = family.query({"executions", "list", "-d", "deep"}).list().value(0);
        VERIFY_EXIT(family.run({"executions", "resume", failed["id"].string(), "--reload"}), 0);
        VERIFY_EXIT(family.resume(), 0);
        QCOMPARE(family.takeTrace(), dbUp);

        const QStringList change = {"--to-revision", "1", "-i", "size=large"};
        const Value preview = family.query(Family::updating + change + QStringList("--preview"));
        const Value deep = preview["children"].list().value(0)["children"].list().value(0);
        QCOMPARE(deep["deployment_id"], Value("deep"));
        QVERIFY2(!toJson(deep["notes"]).contains("step.sh"), toJson(deep));
        VERIFY_EXIT(family.update(change + QStringList{"--fingerprint", preview["fingerprint"].string()}), 0);
        QCOMPARE(family.takeTrace(), dbDown + dbUp);
        VERIFY_EXIT(family.update({"--to-revision", "2", "-i", "size=huge"}), 0);
        QCOMPARE(family.trace(), dbDown + dbUp);
    }

    void whatAChildsUpdateLeavesBehindIsTheParentsRunsToo()
    {
        const ThreeLevels family;
        VERIFY_EXIT(family.install(), 0);
        family.change("middle", "large", "huge");
        family.fail("db delete");
        VERIFY_EXIT(family.update({"--ignore-failure"}), 0);
        const ValueList leftovers = family.lastExecution()["leftovers"].list();
        QCOMPARE(leftovers.size(), 1);
        QVERIFY2(leftovers[0].string().contains("In the deployment 'deep': db_"), toJson(leftovers));
        family.fail("db delete", false);
        family.change("middle", "huge", "large");
        VERIFY_EXIT(family.update(), 0);
        QCOMPARE(family.lastExecution()["leftovers"], Value(ValueList()));
    }

    void updateMendsAChildWhoseInstallFailed()
    {
        const ThreeLevels family;
        family.change("leaf", "  db:", "  cache: {type: Part}\n  db:");
        family.change(
            "leaf", "size}}}\ninputs",
            "size}}, relationships: [{type: cloudify.relationships.depends_on, target: cache}]}\ninputs");
        family.fail("db configure");
        VERIFY_EXIT(family.install(), 1);
        family.fail("db configure", false);
        family.takeTrace();
        family.change("leaf", "{get_input: size}", "mended");
        const Value preview = family.preview();
        QVERIFY2(preview["destroys"].toBool(), toJson(preview));
        const ValueList changes =
            preview["children"].list().value(0)["children"].list().value(0)["changes"].list();
        QCOMPARE(changes.size(), 1);
        QCOMPARE(changes[0]["action"], Value("replace"));

        VERIFY_EXIT(family.update({"--fingerprint", preview["fingerprint"].string()}), 0);
        QCOMPARE(family.trace(), dbDown + dbUp);
        QCOMPARE(family.outputs()["size"], Value("mended"));
        QCOMPARE(family.preview()["changes"], Value(ValueList()));
    }

    void oneUpdateCarriesACapabilityToTheNextChild()
    {
        const Family family(
            component("first", "leaf", "id: one, inputs: {size: large}")
            + component("second", "leaf",
                        "id: two, inputs: {size: {get_attribute: [first, capabilities, size]}}",
                        "relationships: [{type: cloudify.relationships.depends_on, target: first}]")
            + "\noutputs: {size: {value: {get_attribute: [second, capabilities, size]}}}");
        VERIFY_EXIT(family.install(), 0);
        family.change("blueprint", "large", "huge");
        VERIFY_EXIT(family.update(), 0);
        QCOMPARE(family.outputs()["size"], Value("huge"));
        QCOMPARE(family.preview()["changes"], Value(ValueList()));
    }

    void anotherIdReplacesTheChild()
    {
        const Family family(component("part", "leaf", "id: one"));
        VERIFY_EXIT(family.install(), 0);
        family.change("blueprint", "id: one", "id: two");
        const ValueList children = family.preview()["children"].list();
        QCOMPARE(children.size(), 2);
        QCOMPARE(children[0]["changes"].list().value(0)["action"], Value("remove"));
        QCOMPARE(children[1]["deployment_id"], Value("two"));
        VERIFY_EXIT(family.update(), 0);
        QCOMPARE(family.trace(), dbUp + dbDown + dbUp);
        QCOMPARE(family.deployments(), QStringList({"demo", "two"}));
    }

    void healMakesAgainAChildThatWasRemovedByForce()
    {
        const Family family(component("part", "leaf", "id: one"));
        VERIFY_EXIT(family.install(), 0);
        VERIFY_EXIT(family.start("check_status"), 0);
        VERIFY_EXIT(family.run({"uninstall", "one", "--force"}), 0);
        VERIFY_FAILS(family.start("check_status"), "has no child");
        VERIFY_EXIT(family.start("heal"), 0);
        QCOMPARE(family.trace(), dbUp + dbDown + dbUp);
        QCOMPARE(family.deployments(), QStringList({"demo", "one"}));
    }

    void whatAChildLeavesBehindIsTheParentsToo()
    {
        const Family family(component("part", "leaf", "id: one"));
        VERIFY_EXIT(family.install(), 0);
        family.fail("db delete");
        VERIFY_FAILS(family.run({"uninstall", "demo"}), "db delete is out of order");
        QCOMPARE(family.deployments(), QStringList({"demo", "one"}));
        const Ran uninstall = family.run({"uninstall", "demo", "-p", "ignore_failure=true"});
        VERIFY_EXIT(uninstall, 0);
        QVERIFY2(uninstall.err.contains("left behind. In the deployment 'one': db_"), uninstall.said());
        QCOMPARE(family.deployments(), QStringList());
    }

    void adviceAfterAFailedDeleteNamesTheOutermostComponent()
    {
        const ThreeLevels family;
        VERIFY_EXIT(family.install(), 0);
        family.fail("db delete");
        VERIFY_EXIT(family.start("uninstall"), 1);
        family.fail("db delete", false);
        const QString chosen = "node_instance_ids=" + family.instance("outer")["id"].string();
        VERIFY_FAILS(family.start("install"), chosen, "on the deployment 'demo'");
        VERIFY_FAILS(family.run({"executions", "start", "install", "-d", "deep"}), chosen,
                     "on the deployment 'demo'");
        family.takeTrace();
        VERIFY_EXIT(family.start("uninstall", {chosen}), 0);
        VERIFY_EXIT(family.start("install"), 0);
        QCOMPARE(family.trace().mid(family.trace().size() - 4), QStringList("db delete") + dbUp);
    }

    void adoptedDeploymentOutlivesItsComponent()
    {
        const Family family(component("part", "leaf", "id: base, external_resource: true"));
        VERIFY_EXIT(family.run({"deployments", "create", "base", "-b", "leaf.yaml"}), 0);
        VERIFY_EXIT(family.install(), 0);
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.trace(), dbUp);
        QCOMPARE(family.deployments(), QStringList("base"));
    }

    void healReinstallsNothingInAnAdoptedDeployment()
    {
        const Family family(component("part", "sick", "id: base, external_resource: true"));
        family.add(
            "sick",
            "\n  db: {type: Part, interfaces: {cloudify.interfaces.validation: {check_status: sick.sh}}}");
        family.write("sick.sh", "#!/bin/sh\nexit 1\n");
        VERIFY_EXIT(family.run({"install", "sick.yaml", "-d", "base"}), 0);
        VERIFY_EXIT(family.install(), 0);
        family.start("heal");
        QVERIFY(family.runsOf("base").contains("heal failed"));
        QCOMPARE(family.trace(), dbUp);
    }

    void cascadingWorkflowRunsInTheChildrenFirst()
    {
        const QByteArray workflow = R"(
workflows:
  pause: {mapping: default_workflows.cloudify.plugins.workflows.execute_operation, is_cascading: true,
          parameters: {operation: {default: cloudify.interfaces.lifecycle.stop}, type_names: {default: [Part]}}})";
        const Family family("\n  app: {type: Part}" + component("part", "child") + workflow);
        family.add("child", "\n  db: {type: Part}" + workflow);
        VERIFY_EXIT(family.install(), 0);
        family.takeTrace();
        VERIFY_EXIT(family.start("pause"), 0);
        QCOMPARE(family.trace(), QStringList({"db stop", "app stop"}));
    }

    void childAtAUrlIsFetchedOnce()
    {
        Family family(
            component("part", "leaf", {}, "capabilities: {scalable: {properties: {default_instances: 2}}}"));
        const QString archive = family.temporary() + "/child.zip";
        QVERIFY(transport::writeArchive(archive, family.path(), "child"));
        HttpServer server;
        const QString url = server.serve("/child.zip", readFile(archive));
        family.change("blueprint", "blueprint_archive: .", "blueprint_archive: '" + url.toUtf8() + '\'');
        VERIFY_FAILS(family.install(), "child-not-fetched");

        family.prelude = "exec \"$@\"";
        const auto install = family.launch(Project::installation);
        QTRY_COMPARE_WITH_TIMEOUT(install->state(), QProcess::NotRunning, patience);
        VERIFY_EXIT(Project::finish(*install), 0);
        server.stop();
        VERIFY_EXIT(family.start("scale", {"scalable_entity_name=part", "delta=1"}), 0);
        QCOMPARE(family.trace().count("db start"), 3);
        QCOMPARE(server.requests(), QStringList("/child.zip"));
    }

    void blueprintNodeLendsItsBlueprintToTheLibraryAndToComponents()
    {
        const Family family(R"(
  upload:
    type: cloudify.nodes.Blueprint
    properties: {resource_config: {id: lent, blueprint_archive: ., main_file_name: leaf.yaml}}
  part:
    type: cloudify.nodes.Component
    properties: {resource_config: {blueprint: {id: lent, external_resource: true}, deployment: {}}})");
        VERIFY_EXIT(family.install(), 0);
        QCOMPARE(family.trace(), dbUp);
        QCOMPARE(family.query({"blueprints", "list"}).list().value(0)["id"], Value("lent"));
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.query({"blueprints", "list"}), Value(ValueList()));
    }

    void secretThatTwoDeploymentsListStaysForTheLast()
    {
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        Family family(component("part", "leaf"));
        family.change("blueprint", "{resource_config:", "{secrets: {lent: open-sesame}, resource_config:");
        family.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        VERIFY_EXIT(family.install(), 0);
        VERIFY_EXIT(family.run({"install", "blueprint.yaml", "-d", "second"}), 0);
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.query({"secrets", "list"}).list().size(), 1);
        VERIFY_EXIT(family.run({"uninstall", "second"}), 0);
        QCOMPARE(family.query({"secrets", "list"}), Value(ValueList()));
    }

    void secretsCrossTheBorderWithoutBeingStored()
    {
        Desktop desktop;
        QVERIFY(desktop.startKeyring(true));
        Family family(R"(
  made:
    type: cloudify.nodes.PasswordSecret
    properties: {length: 20, digits: 20, secret_name: pin}
  part:
    type: cloudify.nodes.Component
    properties:
      secrets: {lent: {get_input: password}}
      resource_config:
        blueprint: {blueprint_archive: ., main_file_name: reader.yaml}
        deployment: {inputs: {words: {concat: [{get_input: password}, " ", {get_attribute: [made, password]}]}}}
    relationships: [{type: cloudify.relationships.depends_on, target: made}]
inputs: {password: {}})");
        family.add("reader", R"(
  db:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: read.sh, inputs: {words: {get_input: words}, lent: {get_secret: lent}, pin: {get_secret: pin}}}
inputs: {words: {}})");
        family.write("read.sh", "#!/bin/sh\necho \"$words $lent $pin\" | tee -a \"$FLAGS/trace\"\n");
        family.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
        VERIFY_EXIT(family.install({"-i", "password=open-sesame"}), 0);
        const QStringList words = family.trace().value(0).split(u' ');
        QCOMPARE(words, QStringList({"open-sesame", words.value(1), "open-sesame", words.value(1)}));
        QVERIFY(words[1].contains(QRegularExpression(R"(^\d{20}$)")));
        QCOMPARE(family.filesWith("open-sesame"), QStringList());
        QCOMPARE(family.filesWith(words[1].toUtf8()), QStringList());
        QCOMPARE(family.preview()["changes"], Value(ValueList()));
        QCOMPARE(family.query({"secrets", "list"}).list().size(), 2);
        VERIFY_EXIT(family.run({"uninstall", "demo"}), 0);
        QCOMPARE(family.query({"secrets", "list"}), Value(ValueList()));
    }
};

CYANO_TEST(ChildrenTest)

#include "children_test.moc"
