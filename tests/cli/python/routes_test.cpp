#include "tests/cli/deployments/desktop.h"

namespace cyano::test {

namespace {

/// The node `app`, whose `create` is this script.
QByteArray appRunning(const QByteArray &script)
{
    return "\n  app:\n    type: cloudify.nodes.Root\n    interfaces: {cloudify.interfaces.lifecycle: {create: "
           + script + "}}";
}

void addRestScript(const Project &project, const QString &name)
{
    project.write(name, readFile(sourcePath("tests/fixtures/rest_scripts/" + name)));
}

const QByteArray withClient = R"py(import os, time
from cloudify import ctx, manager
from cloudify_rest_client.exceptions import CloudifyClientError
client = manager.get_rest_client()
)py";

/// `app` queues `upkeep.run` of `db`, and `last` is installed after both.
class QueueingProject : public Project
{
public:
    QueueingProject()
        : Project(appRunning("queue.py") + R"(
    relationships: [{type: cloudify.relationships.depends_on, target: db}]
  db: {type: Part, interfaces: {upkeep: {run: step.sh}}}
  last: {type: Part, relationships: [{type: cloudify.relationships.depends_on, target: app}]})")
    {
        write("queue.py", withClient + R"py(
queued = client.executions.start("demo", "execute_operation", {"operation": "upkeep.run", "node_ids": []}, force=True)
try:
    while True:
        assert client.executions.get(queued.id).status == queued.QUEUED
except CloudifyClientError as error:
    assert "would never end" in str(error))py");
    }

    QStringList executions() const
    {
        const Value all = query({"executions", "list", "-d", "demo"});
        QStringList lines;
        for (const Value &each : all.list())
            lines.append(each["workflow_id"].string() + u' ' + each["status"].string());
        return lines;
    }
    QString executionId(int position) const
    {
        return query({"executions", "list", "-d", "demo"}).list().value(position)["id"].string();
    }
};

} // namespace

class RestRoutesTest : public QObject
{
    Q_OBJECT

private slots:
    void scriptReadsWhatAManagerWouldTell();
    void refusalNamesItsCauseAndChangesNothing();
    void ctxAndClientDoNotConflictInOneScript();
    void operationLearnsOfTheUpdateThatRunsIt();
    void noUpdateIsLost_data();
    void noUpdateIsLost();
    void secretsJoinTheMask();
    void queuedWorkflowRunsAfterTheOneThatAsked();
    void queuedWorkflowWaitsForAFailedOneToBeResumed();
    void queuedWorkflowCanBeCancelled();
    void uninstallDropsWhatIsQueued();
    void queuedParameterKeepsItsSecret();
    void clientWithAHostCallsThatHost();
    void packageHasUtilitiesAndPrivateNames();
    void preflightSeesImportedNames();
};

// Apart from the class, because moc trips over the scripts.

void RestRoutesTest::scriptReadsWhatAManagerWouldTell()
{
    const Project project(appRunning("reading.py") + R"(
    relationships: [{type: cloudify.relationships.depends_on, target: db}]
  db: {type: Part, properties: {setting: {get_attribute: [SELF, node_instance_id]}}}
inputs: {size: {default: 3}}
outputs: {size: {value: {get_input: size}}}
capabilities: {twice: {value: {concat: [{get_input: size}, {get_input: size}]}}})");
    project.write("notes/a b.txt", "\xFF\r\n");
    project.write("reading.py", "pass");
    VERIFY_EXIT(project.run({"install", "blueprint.yaml", "-d", "other"}), 0);
    addRestScript(project, "reading.py");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.instance("app")["runtime_properties"], yamlValue("{done: true}"));
}

void RestRoutesTest::refusalNamesItsCauseAndChangesNothing()
{
    const Project project(appRunning("refused.py"));
    addRestScript(project, "refused.py");
    project.write("../outside", "not the blueprint's");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.instance("app")["runtime_properties"], yamlValue("{status: 400, named: true}"));
    QCOMPARE(project.lastExecution()["workflow_id"], Value("install"));
}

void RestRoutesTest::ctxAndClientDoNotConflictInOneScript()
{
    const Project project(appRunning("writing.py"));
    addRestScript(project, "writing.py");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.instance("app")["runtime_properties"],
             yamlValue("{both: by REST, later: 1, new: 1.0, private: [1]}"));
}

void RestRoutesTest::operationLearnsOfTheUpdateThatRunsIt()
{
    const Project project(appRunning("ask.py"));
    project.write("ask.py", R"py(import json
from cloudify import ctx
from cloudify.wire import rest
updates = json.loads(rest("GET", "deployment-updates", "deployment_id=demo&_sort=created_at").body)["items"]
for update in updates:
    assert json.loads(rest("GET", "deployment-updates/" + update["id"]).body)["new_blueprint_id"] == ctx.blueprint.id
ctx.instance.runtime_properties["updates"] = len(updates))py");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.instance("app")["runtime_properties"], yamlValue("{updates: 0}"));
    const QString id = project.instance("app")["id"].string();
    VERIFY_EXIT(project.run({"deployments", "update", "demo", "--reinstall-list", id}), 0);
    QCOMPARE(project.instance("app")["runtime_properties"], yamlValue("{updates: 1}"));
}

void RestRoutesTest::noUpdateIsLost_data()
{
    QTest::addColumn<QByteArray>("ending");
    QTest::newRow("the script is run again") << QByteArray("join()");
    QTest::newRow("the script tries again") << QByteArray(R"py(while True:
    try:
        join()
        break
    except CloudifyClientError as error:
        assert error.status_code == 409)py");
}

void RestRoutesTest::noUpdateIsLost()
{
    QFETCH(QByteArray, ending);
    const Project project(appRunning("join.py") + R"(
    capabilities: {scalable: {properties: {default_instances: 3}}}
    relationships: [{type: cloudify.relationships.depends_on, target: hub}]
  hub: {type: cloudify.nodes.Root})");
    // None writes until all three have read.
    project.write("join.py", withClient + R"py(
def join():
    hub = client.node_instances.list(deployment_id="demo", node_id="hub").one()
    open(f"{os.environ['FLAGS']}/met {ctx.instance.index}", "w").close()
    while sum(name.startswith("met") for name in os.listdir(os.environ["FLAGS"])) < 3:
        time.sleep(0.02)
    values = hub.runtime_properties
    values["all"] = sorted(values.get("all", []) + [ctx.instance.index])
    values[f"own {ctx.instance.index}"] = True
    client.node_instances.update(hub.id, runtime_properties=values, version=hub.version)
)py" + ending);
    VERIFY_EXIT(project.install(), 0);
    const Value properties = project.instance("hub")["runtime_properties"];
    QCOMPARE(properties["all"], yamlValue("[1, 2, 3]"));
    QCOMPARE(properties.map().size(), 4);
}

void RestRoutesTest::secretsJoinTheMask()
{
    Desktop desktop;
    QVERIFY(desktop.startKeyring(true));
    Project project(appRunning("keep.py"));
    project.environment.insert("DBUS_SESSION_BUS_ADDRESS", desktop.address());
    project.environment.insert("CYANO_SECRET_given", "hush-given");
    VERIFY_EXIT(project.run({"secrets", "create", "kept", "-s", "hush-kept"}), 0);
    project.write("keep.py", withClient + R"py(
def status(call, *arguments):
    try:
        call(*arguments)
    except CloudifyClientError as error:
        return error.status_code

secrets = client.secrets
first, second, third = ("hush" + ending for ending in ("-first", "-second", "-third"))
secrets.create("made", first)
secrets.update("made", second)
assert status(secrets.create, "made", third) == 409 and secrets.get("made").value == second
assert sorted(each.key for each in secrets.list()) == ["given", "kept", "made"]
assert status(secrets.delete, "given") == 400
values = [secrets.get("kept").value, secrets.get("given").value, first, second]
secrets.delete("kept")
assert status(secrets.get, "kept") == 404
print(values, third)
ctx.instance.runtime_properties["values"] = values)py");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.instance("app")["runtime_properties"]["values"],
             yamlValue("['<secret:kept>', '<secret:given>', '<secret:made>', '<secret:made>']"));
    QVERIFY2(project.log().contains("'<secret:made>'] <secret:made>"), qPrintable(project.log()));
    QCOMPARE(project.filesWith("hush-"), QStringList());
}

void RestRoutesTest::queuedWorkflowRunsAfterTheOneThatAsked()
{
    const QueueingProject project;
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.trace().mid(5), QStringList({"last start", "db run"}));
    QCOMPARE(project.executions(), QStringList({"install terminated", "execute_operation terminated"}));
}

void RestRoutesTest::queuedWorkflowWaitsForAFailedOneToBeResumed()
{
    const QueueingProject project;
    project.fail("last start");
    VERIFY_EXIT(project.install(), 1);
    QCOMPARE(project.executions(), QStringList({"install failed", "execute_operation queued"}));

    project.fail("last start", false);
    project.fail("db run");
    const Ran resumed = project.run({"executions", "resume", project.executionId(0)});
    QVERIFY2(resumed.status == 1 && resumed.err.contains("had queued, has not succeeded"), resumed.said());
    QCOMPARE(project.executions(), QStringList({"install terminated", "execute_operation failed"}));

    project.fail("db run", false);
    VERIFY_EXIT(project.run({"executions", "resume", project.executionId(1)}), 0);
    QCOMPARE(project.executions().last(), "execute_operation terminated");
}

void RestRoutesTest::queuedWorkflowCanBeCancelled()
{
    const QueueingProject project;
    project.hold("last start");
    const auto install = project.launch(Project::installation);
    QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("last start") != 0, patience);
    VERIFY_EXIT(project.run({"executions", "cancel", project.executionId(1)}), 0);
    project.hold("last start", false);
    VERIFY_EXIT(Project::finish(*install), 0);
    QCOMPARE(project.executions(), QStringList({"install terminated", "execute_operation cancelled"}));
    QVERIFY(!project.trace().contains("db run"));
}

void RestRoutesTest::uninstallDropsWhatIsQueued()
{
    const QueueingProject project;
    project.fail("last start");
    VERIFY_EXIT(project.install(), 1);
    VERIFY_EXIT(project.start("uninstall"), 0);
    QCOMPARE(project.executions(),
             QStringList({"install failed", "execute_operation cancelled", "uninstall terminated"}));
    QVERIFY(!project.trace().contains("db run"));
}

void RestRoutesTest::queuedParameterKeepsItsSecret()
{
    QueueingProject project;
    project.environment.insert("CYANO_SECRET_given", "hush-given");
    project.write("queue.py", withClient + R"py(
word = {"word": "is " + client.secrets.get("given").value}
client.executions.start("demo", "execute_operation", {"operation": "upkeep.run", "operation_kwargs": word}))py");
    project.write("step.sh", R"(echo "$word"; echo "$word" >> "$FLAGS/trace")");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.trace(), QStringList("is hush-given"));
    QVERIFY2(project.log().contains("<secret:given>") && !project.log().contains("<secret:parameter>"),
             qPrintable(project.log()));
    // With no keyring, that is where a deployment keeps its own secrets.
    const QStringList files = project.filesWith("hush-");
    QCOMPARE(files, files.filter("generated.json"));
}

void RestRoutesTest::clientWithAHostCallsThatHost()
{
    const Project project(appRunning("remote.py"));
    addRestScript(project, "remote.py");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.instance("app")["runtime_properties"],
             yamlValue("{'yes': /api/v3.1/secrets/a%20b, 'no': 401}"));
}

void RestRoutesTest::packageHasUtilitiesAndPrivateNames()
{
    const Project project(appRunning("package.py"));
    addRestScript(project, "package.py");
    VERIFY_EXIT(project.install(), 0);
    QCOMPARE(project.instance("app")["runtime_properties"], yamlValue("{done: true}"));
}

void RestRoutesTest::preflightSeesImportedNames()
{
    const Project project(appRunning("main.py"));
    project.write("main.py", R"py(from cloudify import ctx, manager, almanac
from cloudify.utils import LocalCommandRunner, divine
from cloudify_rest_client.exceptions import CloudifyClientError
from os.path import join, sunder
from helper import present, absent
try:
    from cloudify import optional
except ImportError:
    pass)py");
    project.write("helper.py", "from cloudify.state import nowhere\npresent = 1");
    const Ran refused = project.install();
    VERIFY_FAILS(refused, "main.py imports cloudify.almanac", "cloudify.utils.divine", "os.path.sunder",
                 "helper.absent", "helper.py imports cloudify.state.nowhere", "Nothing was run");
    QCOMPARE(refused.err.count(".py imports "), 5);
}

CYANO_TEST(RestRoutesTest)

} // namespace cyano::test

#include "routes_test.moc"
