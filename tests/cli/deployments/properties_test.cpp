#include "tests/cli/deployments/project.h"

#include "core/deployment/store/database.h"

using namespace cyano;
using namespace cyano::test;

namespace {

QByteArray workersJoining(const QByteArray &script)
{
    return R"(
  hub: {type: cloudify.nodes.Root}
  worker:
    type: cloudify.nodes.Root
    capabilities: {scalable: {properties: {default_instances: 4}}}
    relationships:
      - type: cloudify.relationships.connected_to
        target: hub
        source_interfaces: {cloudify.interfaces.relationship_lifecycle: {establish: )"
           + script + "}}";
}

/// Lets no script go on until all four have come this far once.
const QByteArray meet = R"sh(touch "$FLAGS/met $1"
until (($(compgen -G "$FLAGS/met *" | wc -l) == 4)); do sleep 0.02; done
)sh";
const QByteArray pythonPreamble = R"(import os, subprocess
from cloudify import ctx
def meet():
    subprocess.run(["bash", os.environ["MEET"], ctx.source.instance.id], check=True)
hub = getattr(ctx, "target").instance
)";

void alter(const Project &project, const char *sql)
{
    store::Database database(project.home() + "/store.db");
    QVERIFY(database.open());
    database.write(sql);
    QVERIFY(database.commit());
}

void goBackToSchemaTwo(const Project &project)
{
    for (const char *sql : {"DROP TABLE revisions",
                            "ALTER TABLE deployments DROP revision",
                            "ALTER TABLE executions DROP revision",
                            "ALTER TABLE instances DROP revision",
                            "ALTER TABLE instances RENAME sequence TO revision",
                            "ALTER TABLE tasks RENAME sequence TO revision",
                            R"(UPDATE instances SET shape = replace(shape, '"db linked"', '0'))",
                            R"(UPDATE tasks SET definition = replace(definition, '"db linked"', '0'))",
                            "DROP TABLE links",
                            "ALTER TABLE instances DROP generation",
                            "ALTER TABLE instances DROP evaluated",
                            "ALTER TABLE instances DROP changes_from",
                            "ALTER TABLE instances DROP is_created",
                            "ALTER TABLE deployments DROP removed_id",
                            "ALTER TABLE deployments DROP removed_at",
                            "ALTER TABLE deployments DROP leftovers",
                            "DROP TABLE dependencies",
                            "DROP TABLE workflow_records",
                            "ALTER TABLE executions DROP caller",
                            "ALTER TABLE executions DROP caller_task",
                            "PRAGMA user_version = 2"})
        alter(project, sql);
}

} // namespace

class PropertiesTest : public QObject
{
    Q_OBJECT

private slots:
    void noUpdateIsLost_data()
    {
        QTest::addColumn<QByteArray>("name");
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<bool>("runsAgain");
        const auto row = [](const char *title, const char *name, const QByteArray &script, bool runsAgain) {
            QTest::newRow(title) << QByteArray(name) << script << runsAgain;
        };
        row("a plain shell script takes its turn", "join.sh", R"sh(#!/bin/bash -e
count=$(ctx target instance runtime-properties get count 0)
sleep 0.05
ctx target instance runtime-properties count "@$((count + 1))")sh",
            false);
        row("a plain Python script takes its turn", "join.py", R"(import time
from cloudify import ctx
count = ctx.target.instance.runtime_properties.get("count", 0)
time.sleep(0.05)
ctx.target.instance.runtime_properties["count"] = count + 1)",
            false);
        row("a shell script that overlooks the refusal", "join.sh", R"sh(#!/bin/bash
end=target
count=$(ctx $end instance runtime-properties get count 0)
bash "$MEET" "$(ctx source instance id)"
ctx $end instance runtime-properties count "@$((count + 1))"
exit 0)sh",
            true);
        row("an assignment", "join.py", pythonPreamble + R"(count = hub.runtime_properties.get("count", 0)
meet()
hub.runtime_properties["count"] = count + 1)",
            true);
        row("a shell script that reads twice", "join.sh", R"sh(#!/bin/bash
end=target
count=$(ctx $end instance runtime-properties get count 0)
bash "$MEET" "$(ctx source instance id)"
flock "$FLAGS/turn" bash -c "ctx $end instance runtime-properties get count; ctx $end instance runtime-properties count @$((count + 1))")sh",
            true);
        row("a value from an input",
            "{implementation: join.py, inputs: {count: {get_attribute: [TARGET, count]}}}",
            pythonPreamble + R"(from cloudify.state import ctx_parameters
import fcntl
meet()
turn = open(os.environ["FLAGS"] + "/turn", "w")
fcntl.flock(turn, fcntl.LOCK_EX)
hub.runtime_properties["count"] = (ctx_parameters["count"] or 0) + 1)",
            true);
        row("a handler", "join.py", pythonPreamble + R"(def add(mine, latest):
    meet()
    return dict(latest, count=latest.get("count", 0) + 1)
hub.update(on_conflict=add))",
            false);
        row("a handler after an assignment", "join.py",
            pythonPreamble + R"(properties = hub.runtime_properties
meet()
properties["who"] = [ctx.source.instance.id]
def merge(mine, latest):
    who = sorted({*mine["who"], *latest["who"]})
    return dict(latest, who=who, count=len(who))
hub.update(on_conflict=merge))",
            false);
    }

    void noUpdateIsLost()
    {
        QFETCH(QByteArray, name);
        QFETCH(QByteArray, script);
        QFETCH(bool, runsAgain);
        Project project(workersJoining(name));
        project.write(name.contains(".py") ? QString("join.py") : QString("join.sh"), script + '\n');
        project.environment.insert("MEET", writeFile(project.temporary() + "/meet", meet));
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.instance("hub")["runtime_properties"]["count"], Value(4));
        QCOMPARE(project.log().contains("runs again"), runsAgain);
    }

    void scriptsThatOnlyReadStillRunTogether()
    {
        Project project(workersJoining("join.sh"));
        project.write("join.sh", R"sh(#!/bin/bash -e
address=$(ctx target instance runtime-properties get ip none)
bash "$MEET" "$(ctx source instance id)"
ctx source instance runtime-properties hub "$address"
)sh");
        project.environment.insert("MEET", writeFile(project.temporary() + "/meet", meet));
        VERIFY_EXIT(project.install(), 0);
        QCOMPARE(project.instance("worker")["runtime_properties"], yamlValue("{hub: none}"));
    }

    void writesOutliveADeadRunnerExactly()
    {
        const Project project(
            "\n  db: {type: Part, interfaces: {cloudify.interfaces.lifecycle: {configure: die.py}}}");
        project.write("die.py", R"(import os
from cloudify import ctx
properties = ctx.instance.runtime_properties
properties["gone"] = 1
properties["serial"] = 10 ** 30 + 1
properties["\ue002t"] = {"\ue002f": "\ue000"}
del properties["gone"]
ctx.instance.update()
os.system("bash " + ctx.download_resource("step.sh"))
)");
        project.hold("db configure");
        const auto command = project.launch(Project::installation);
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db configure") != 0, patience);
        QVERIFY(QProcess::execute("sh", {"-c", QString("kill -ABRT %1").arg(runnerOf(*command))}) == 0);
        VERIFY_FAILS(Project::finish(*command), "crashed with SIGABRT", project.home() + "/runners/");
        const Value properties = project.instance("db")["runtime_properties"];
        QCOMPARE(properties.map().names(), (QStringList{"serial", QString::fromUtf8("\ue002t")}));
        QCOMPARE(properties["serial"].toPythonString(), "1000000000000000000000000000001");
        QCOMPARE(properties.map().at(1).value[QString::fromUtf8("\ue002f")], Value("\ue000"));

        project.hold("db configure", false);
        const QString id = project.lastExecution()["id"].string();
        VERIFY_EXIT(project.start("install"), 0);
        QVERIFY(project.query({"executions", "get", id})["error"].string().contains("SIGABRT"));
        QCOMPARE(QDir(project.home() + "/runners").entryList(QDir::Files), QStringList(id + ".log"));
    }

    void everyAcceptedInputReadsBack()
    {
        const Project project(R"(
  db: {type: Part, properties: {setting: {get_input: odd}}}
inputs:
  day: {constraints: [{valid_values: [2026-01-02]}]}
  odd: {})");
        project.write("inputs.yaml", "day: 2026-01-02\nodd: {1: .inf, true: -.inf, '1x': 2026-01-03}\n");
        project.write("step.sh", "ctx node properties setting >> \"$FLAGS/trace\"; echo >> \"$FLAGS/trace\"");
        VERIFY_EXIT(project.install({"-i", "inputs.yaml"}), 0);
        QCOMPARE(project.trace().first(), "{1: inf, true: -inf, '1x': 2026-01-03}");
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
    }

    void damageIsAnError_data()
    {
        QTest::addColumn<QByteArray>("sql");
        for (const char *sql :
             {"UPDATE instances SET runtime_properties = '{\"id\": \"vol'",
              "UPDATE instances SET runtime_properties = NULL",
              "UPDATE instances SET runtime_properties = '[]'", "UPDATE instances SET notes = '{'",
              "UPDATE instances SET state = 'sta'", "UPDATE instances SET shape = '{}'",
              "UPDATE instances SET changes_from = 99999", "UPDATE links SET state = ''",
              "UPDATE deployments SET inputs = ''", "UPDATE deployments SET scaling = '{'",
              "UPDATE executions SET status = 'term'", "UPDATE deployments SET revision = 'one'"})
            QTest::newRow(sql) << QByteArray(sql);
    }

    void damageIsAnError()
    {
        QFETCH(QByteArray, sql);
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        alter(project, sql.constData());
        VERIFY_FAILS(project.run({"uninstall", "demo"}), "is damaged");
        QCOMPARE(project.trace(), QStringList());
        VERIFY_EXIT(project.run({"deployments", "delete", "demo"}), 1);
        VERIFY_EXIT(project.run({"deployments", "delete", "demo", "--force"}), 0);
        QCOMPARE(project.query({"deployments", "list"}), Value(ValueList()));
        QVERIFY(project.run({"deployments", "list", "--removed"}).out.contains("Something may remain"));
    }

    void linksOfSchemaTwoAreLearntFromItsTasks()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        project.fail("app establish");
        VERIFY_EXIT(project.start("scale", {"scalable_entity_name=db", "rollback_if_failed=false"}), 1);
        project.fail("app establish", false);
        goBackToSchemaTwo(project);
        project.takeTrace();
        VERIFY_EXIT(project.start("install"), 0);
        QCOMPARE(project.trace(), QStringList("app establish"));
    }

    void stoppedInstanceOfSchemaTwoIsNotCreatedAgain()
    {
        const Project project("\n  db: {type: Part}");
        VERIFY_EXIT(project.install(), 0);
        project.fail("db stop");
        VERIFY_EXIT(project.start("uninstall"), 1);
        goBackToSchemaTwo(project);
        project.takeTrace();
        VERIFY_EXIT(project.start("install"), 0);
        QCOMPARE(project.trace(), (QStringList{"db configure", "db start"}));
    }

    void removedDeploymentExpiresUnlessItLeftSomething()
    {
        const Project project(twoTiers);
        VERIFY_EXIT(project.install(), 0);
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        VERIFY_EXIT(project.install(), 0);
        project.fail("db delete");
        VERIFY_EXIT(project.run({"uninstall", "demo", "-p", "ignore_failure=true"}), 0);
        alter(project, "UPDATE deployments SET removed_at = removed_at - 29 * 86400000");
        QCOMPARE(project.query({"deployments", "list", "--removed"}).list().size(), 2);
        alter(project, "UPDATE deployments SET removed_at = removed_at - 2 * 86400000");
        const ValueList kept = project.query({"deployments", "list", "--removed"}).list();
        QCOMPARE(kept.size(), 1);
        QVERIFY(kept.first()["leftovers"].list().value(0).string().contains("delete failed"));
    }
};

CYANO_TEST(PropertiesTest)

#include "properties_test.moc"
