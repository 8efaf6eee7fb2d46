#include "tests/cli/deployments/project.h"

#include <QTcpSocket>

using namespace cyano;
using namespace cyano::test;

namespace {

QStringList steps(const char *text)
{
    return QString::fromUtf8(text).split(", ");
}

} // namespace

class WorkflowsTest : public QObject
{
    Q_OBJECT

private slots:
    void exampleAnswersAndLeavesNothing()
    {
        const Project project("");
        const Ran installed = project.run(
            {"install", ":/examples/hello/blueprint.yaml", "-d", "demo", "-i", "greeting=Grüß <dich>"});
        VERIFY_EXIT(installed, 0);
        QVERIFY2(!installed.err.contains("warning"), installed.said());
        const QUrl url(project.query({"deployments", "outputs", "demo"})["url"].string());
        QVERIFY(installed.out.contains(url.toString()));
        QTcpSocket browser;
        browser.connectToHost(url.host(), url.port());
        browser.write("GET / HTTP/1.0\r\n\r\n");
        QTRY_COMPARE_WITH_TIMEOUT(browser.state(), QAbstractSocket::UnconnectedState, patience);
        const QByteArray page = browser.readAll();
        QVERIFY2(page.contains("Grüß &lt;dich&gt;") && page.contains("visit number 1"), page.constData());

        const qint64 web = project.instance("web")["runtime_properties"]["pid"].toInteger();
        const qint64 database = project.instance("database")["runtime_properties"]["pid"].toInteger();
        QVERIFY(isAlive(web) && isAlive(database));
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(web) && !isAlive(database), patience);
        QVERIFY(QDir(project.temporary()).isEmpty());
        QVERIFY(QDir(project.home() + "/deployments").isEmpty());
        VERIFY_FAILS(project.run({"deployments", "outputs", "demo"}), "no deployment 'demo'");
    }

    void uninstallNeedsNoWorkingFolder()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(
            project.takeTrace(),
            steps("db create, db configure, db start, app create, app configure, app start, app establish"));
        VERIFY_FAILS(project.install(), "already exists");
        VERIFY_FAILS(project.run({"deployments", "delete", "demo"}), "live instances");
        QVERIFY(QFile::remove(project.path("step.sh")) && QFile::remove(project.path("blueprint.yaml")));
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QCOMPARE(project.takeTrace(), steps("app stop, app unlink, app delete, db stop, db delete"));
    }

    void reinstallRelinksWhatStays()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        VERIFY_EXIT(project.start("reinstall", {"node_ids=db"}), 0);
        QCOMPARE(project.takeTrace(),
                 steps("app unlink, db stop, db delete, db create, db configure, db start, app establish"));
        QCOMPARE(project.states(), steps("app started, db started"));
    }

    void rollbackUndoesWhatIsStuck()
    {
        const Project project(twoTiers + "\n  cache: {type: Part}");
        project.fail("app start");
        project.fail("cache configure");
        VERIFY_FAILS(project.install(), "is out of order", "status 3", "Other operations that failed: 1");
        project.takeTrace();
        VERIFY_EXIT(project.start("rollback"), 0);
        QStringList trace = project.takeTrace();
        trace.sort();
        QCOMPARE(trace, steps("app stop, cache delete"));
        QCOMPARE(project.states(), steps("app configured, cache uninitialized, db started"));
        VERIFY_EXIT(project.start("rollback", {"full_rollback=true"}), 0);
        QCOMPARE(project.takeTrace(), steps("app unlink, app delete, db stop, db delete"));
        QCOMPARE(project.states(), steps("app deleted, cache deleted, db deleted"));
    }

    void checksKeepWhatTheyFind()
    {
        const Project project(R"(
  db:
    type: Part
    interfaces:
      cloudify.interfaces.validation: {check_status: step.sh}
      cloudify.interfaces.lifecycle: {check_drift: drift.sh, pull: pull.sh}
  app:
    type: Part
    relationships:
      - type: linked
        target: db
        source_interfaces: {cloudify.interfaces.relationship_lifecycle: {check_drift: drift.sh}})");
        project.write("drift.sh", "ctx returns '@{\"size\": 2}'");
        project.write("pull.sh", "ctx instance runtime-properties pulled \"$depth\"");
        VERIFY_EXIT(project.install(), 0);
        VERIFY_EXIT(project.start("check_status"), 0);
        QCOMPARE(project.instance("db")["system_properties"]["status"]["ok"], Value(true));
        project.fail("db check_status");
        project.takeTrace();
        VERIFY_EXIT(project.run({"executions", "start", "check_status", "-d", "demo", "--task-retries", "5"}),
                    1);
        QCOMPARE(project.takeTrace(), steps("db check_status"));
        QCOMPARE(project.instance("db")["system_properties"]["status"]["ok"], Value(false));

        VERIFY_EXIT(project.start("check_drift"), 0);
        const Value db = project.instance("db");
        QCOMPARE(db["system_properties"]["configuration_drift"]["result"], yamlValue("{size: 2}"));
        QCOMPARE(project.instance("app")["system_properties"]["source_relationships_configuration_drift"]
                                        [db["id"].string()]["result"],
                 yamlValue("{size: 2}"));
        VERIFY_EXIT(project.start("pull", {"{operation_parms: {depth: deep}}"}), 0);
        QCOMPARE(project.instance("db")["runtime_properties"], yamlValue("{pulled: deep}"));

        // With no instance named, heal touches only what fails its check.
        VERIFY_FAILS(project.start("heal", {"allow_reinstall=false"}), "allow_reinstall", db["id"].string());
        project.takeTrace();
        VERIFY_EXIT(project.start("heal"), 0);
        QCOMPARE(
            project.takeTrace(),
            steps(
                "db check_status, app unlink, db stop, db delete, db create, db configure, db start, app establish"));
    }

    void unfinishedScaleOutIsNeverForgotten()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.fail("db start");
        project.fail("db delete");
        VERIFY_FAILS(project.start("scale", {"scalable_entity_name=db"}), "may remain");
        QCOMPARE(project.states(), steps("app started, db deleting, db started"));
        project.fail("db start", false);
        project.fail("db delete", false);
        VERIFY_FAILS(project.start("scale", {"scalable_entity_name=app"}), "abort_started");
        VERIFY_EXIT(project.start("scale", {"scalable_entity_name=app", "abort_started=true"}), 0);
        QCOMPARE(project.states(), steps("app started, app started, db started"));

        project.fail("db start");
        VERIFY_FAILS(project.start("scale", {"scalable_entity_name=db"}), "rolled back");
        VERIFY_FAILS(project.run({"executions", "resume", project.lastExecution()["id"].string()}),
                     "nothing left");
    }

    void failedUninstallSaysWhatMayRemain()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        const QString app = project.instance("app")["id"].string();
        const QString db = project.instance("db")["id"].string();
        project.fail("app delete");
        VERIFY_FAILS(project.run({"uninstall", "demo"}), app + ": lifecycle.delete failed",
                     db + ": it is still started", "ignore_failure=true");
        const Ran forced = project.run({"uninstall", "demo", "-p", "ignore_failure=true"});
        VERIFY_EXIT(forced, 0);
        QVERIFY2(forced.err.trimmed().endsWith(app + ": lifecycle.delete failed."), forced.said());
        QVERIFY(project.trace().contains("db delete"));
    }

    void functionsReachAcrossInstancesAndDeployments()
    {
        const Project project(R"(
  worker: {type: Part, instances: {deploy: 2}, properties: {setting: {deep: [x, y]}}}
outputs:
  list: {value: {get_attributes_list: [worker, node_instance_index]}}
  dict: {value: {get_attributes_dict: [worker, [setting, deep]]}}
  capability: {value: {get_capability: [base, address, port]}}
  inherited: {value: {get_environment_capability: [address, port]}}
  label: {value: {get_label: [stage, 0]}}
  name: {value: {get_sys: [deployment, id]}}
  vague: {value: {get_attribute: [worker, setting]}})");
        project.write("base/blueprint.yaml", R"(tosca_definitions_version: cloudify_dsl_1_5
imports: [cloudify/types/types.yaml]
node_templates:
  gate: {type: cloudify.nodes.Root, interfaces: {cloudify.interfaces.lifecycle: {create: open.sh}}}
capabilities:
  address: {value: {port: {get_attribute: [gate, port]}}}
outputs:
  users: {value: {get_consumers: ids}}
)");
        project.write("base/open.sh", "ctx instance runtime-properties port @443");
        VERIFY_EXIT(project.run({"install", "base/blueprint.yaml"}), 0);
        VERIFY_EXIT(project.install({"--labels", "Stage:test,csys-obj-parent:base"}), 0);
        const Value outputs = project.query({"deployments", "outputs", "demo"});
        QCOMPARE(
            outputs.with("dict", {}),
            yamlValue(
                "{list: [1, 2], dict: null, capability: 443, inherited: 443, label: test, name: demo, vague: null}"));
        QCOMPARE(outputs["dict"][project.instance("worker")["id"].string()],
                 yamlValue("{setting.deep: [x, y]}"));
        QVERIFY(project.run({"deployments", "outputs", "demo"}).err.contains("which of the 2 instances"));
        QCOMPARE(project.query({"deployments", "outputs", "base"}), yamlValue("{users: [demo]}"));
        VERIFY_FAILS(project.run({"uninstall", "base"}), "'demo' relies on 'base'");
    }

    void preflightListsEverythingTogether()
    {
        const Project project(R"(
  vm: {type: cloudify.nodes.Compute}
  bucket:
    type: Part
    properties: {setting: {get_secret: token}}
    interfaces:
      cloudify.interfaces.lifecycle:
        create: aws.cloudify_aws.s3.create
        start: {implementation: step.sh, inputs: {a: {get_input: region}, b: {get_capability: [absent, x]}}}
inputs:
  region: {type: string}
  size: {type: integer, constraints: [{less_than: 5}]}
plugins:
  aws: {executor: central_deployment_agent, package_name: cloudify-aws-plugin})");
        VERIFY_FAILS(project.install({"-i", "size=9"}), "'region'", "'size'", "cyano secrets create token",
                     "no version of cloudify-aws-plugin", "bucket (create)", "install_method: none",
                     "no deployment 'absent'", "Nothing was run");
        QVERIFY(project.trace().isEmpty());
        QCOMPARE(project.query({"deployments", "list"}), yamlValue("[]"));
    }

    void preflightOnlyWarnsOfWhatIsNotNeeded()
    {
        const Project project(R"(
  db:
    type: Part
    interfaces:
      upkeep:
        backup: aws.cloudify_aws.s3.upload
        rotate: {implementation: step.sh, inputs: {key: {get_secret: key}}}
plugins:
  aws: {executor: central_deployment_agent, package_name: cloudify-aws-plugin}
workflows:
  migrate: aws.cloudify_aws.workflows.migrate)");
        const Ran installed = project.install();
        VERIFY_EXIT(installed, 0);
        QCOMPARE(installed.err.count("warning:"), 2);
        VERIFY_FAILS(project.start("migrate"), "[plugin-unavailable]", "Nothing was run");
        VERIFY_FAILS(project.start("execute_operation", {"operation=upkeep.backup"}),
                     "error: The library had no version of cloudify-aws-plugin");
        VERIFY_FAILS(project.start("execute_operation", {"operation=rotate"}), "error: The secret 'key'");
        QCOMPARE(project.query({"executions", "list"}).list().size(), 1);
    }

    void hugeFolderKeepsOnlyWhatIsNamed()
    {
        const Project project(
            "\n  db: {type: Part, interfaces: {cloudify.interfaces.lifecycle: {start: read.sh}}}");
        project.write("read.sh",
                      "ctx instance runtime-properties motd \"$(ctx get-resource 'some files/motd')\"");
        project.write("some files/motd", "welcome");
        project.write("diary.txt", "nobody's business");
        QFile film(project.path("film.mkv"));
        QVERIFY(film.open(QIODevice::WriteOnly) && film.resize(qint64(1) << 30));
        const Ran installed = project.install();
        VERIFY_EXIT(installed, 0);
        QVERIFY2(installed.err.contains("large-folder"), installed.said());
        QCOMPARE(project.instance("db")["runtime_properties"]["motd"], Value("welcome"));
        QCOMPARE(project.filesWith("nobody's business"), QStringList());
    }

    void wrongUsageIsStatusTwo()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install({"--task-retries", "many"}), 2);
        VERIFY_EXIT(project.install({"--task-thread-pool-size", "0"}), 2);
        VERIFY_EXIT(project.install({"--labels", "bare"}), 2);
        VERIFY_EXIT(project.run({"executions", "start", "install"}), 2);
        VERIFY_EXIT(project.run({"events", "list"}), 2);
        VERIFY_FAILS(project.run({"install", "blueprint.yaml", "-d", "../up"}),
                     "cannot be a deployment's id");
        VERIFY_FAILS(project.run({"executions", "cancel", "nothing"}), "no execution 'nothing'");
        VERIFY_FAILS(project.run({"events", "list", "-d", "demo"}), "no deployment 'demo'");
    }
};

CYANO_TEST(WorkflowsTest)

#include "workflows_test.moc"
