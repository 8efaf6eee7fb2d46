// Pausing, cancelling, killing and resuming a custom workflow.

#include "tests/cli/python/workflow_project.h"

#include <csignal>

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray controlledFlows = R"py(
def build():
    held("workflow")
    lifecycle.install_node_instances(wctx.graph_mode(), set(wctx.node_instances))

@workflow(resumable=True)
def resumable(**_):
    build()

@workflow
def unmarked(**_):
    build()

@workflow(resumable=True)
def unstored(**_):
    one("db").execute_operation(LIFE + "create").get()

def forgive(task):
    return HandlerResult.ignore()

@make_or_get_graph
def forgiving_graph(key):
    graph = wctx.graph_mode()
    doomed = one("db").execute_operation(LIFE + "stop")
    doomed.on_failure = forgive
    graph.sequence().add(doomed, one("app").execute_operation(LIFE + "stop", {"key": key}))
    return graph

@workflow(resumable=True)
def forgiving(password, **_):
    forgiving_graph(password, name="forgiving").execute()
)py";

class Uninstalled : public WorkflowProject
{
public:
    Uninstalled()
        : WorkflowProject(
              twoTiers, controlledFlows,
              "\n  forgiving: {mapping: demo.demo_plugin.tasks.forgiving, parameters: {password: {}}}")
    {
    }

    Ran create() const
    {
        const Ran added = addPlugin();
        return added.status == 0 ? run({"deployments", "create", "demo", "-b", "blueprint.yaml"}) : added;
    }
};

const QStringList afterDbCreate = {"db configure",  "db start",  "app create",
                                   "app configure", "app start", "app establish"};

} // namespace

class WorkflowControlTest : public QObject
{
    Q_OBJECT

private slots:
    void resumeAfterAFailureRepeatsNothingThatEnded()
    {
        const Uninstalled project;
        VERIFY_EXIT(project.create(), 0);
        project.fail("app configure");
        VERIFY_FAILS(project.start("resumable"), "lifecycle.configure failed", "cyano executions resume");
        project.takeTrace();
        VERIFY_FAILS(project.onLastExecution("resume"), "lifecycle.configure failed");
        project.fail("app configure", false);
        VERIFY_EXIT(project.onLastExecution("resume"), 0);
        QCOMPARE(project.trace(),
                 (QStringList{"app configure", "app configure", "app start", "app establish"}));
        QCOMPARE(project.states(), (QStringList{"app started", "db started"}));
    }

    void ignoredFailureIsNotRepeatedAndTheGraphHoldsNoSecret()
    {
        Uninstalled project;
        project.environment.insert("CYANO_SECRET_word", "open sesame");
        VERIFY_EXIT(project.create(), 0);
        project.fail("db stop");
        project.fail("app stop");
        VERIFY_EXIT(project.start("forgiving", {"{password: {get_secret: word}}"}), 1);
        QCOMPARE(project.takeTrace(), (QStringList{"db stop", "app stop"}));
        project.fail("app stop", false);
        VERIFY_EXIT(project.onLastExecution("resume"), 0);
        QCOMPARE(project.trace(), QStringList("app stop"));
        QCOMPARE(project.filesWith("open sesame").filter("store.db"), QStringList());
    }

    void privateKeyThatItMakesStaysOutOfTheStore()
    {
        const WorkflowProject project(
            "\n  db: {type: Part, interfaces: {upkeep: {use: demo.demo_plugin.tasks.use}}}",
            R"py(
def key_of(letter):
    return "\n".join(["-----BEGIN RSA PRIVATE KEY-----", ("MII" + letter) * 16, "-----END RSA PRIVATE KEY-----"])

def use(key, **_):
    if os.path.exists(flag("fail use")):
        raise NonRecoverableError("Not now")
    trace(key == key_of("B"))

@make_or_get_graph
def graph_with(key):
    graph = wctx.graph_mode()
    graph.add_task(one("db").execute_operation("upkeep.use", {"key": key}))
    return graph

@workflow(resumable=True)
def rekey(**_):
    one("db").execute_operation(LIFE + "stop", {"key": key_of("A")}).get()
    graph_with(key_of("C" if wctx.resume else "B"), name="rekey").execute()
)py");
        VERIFY_EXIT(project.prepare(), 0);
        project.fail("use");
        VERIFY_FAILS(project.start("rekey"), "Not now");
        project.fail("use", false);
        VERIFY_EXIT(project.onLastExecution("resume"), 0);
        QCOMPARE(project.trace(), (QStringList{"db stop", "db stop", "True"}));
        for (const char *text : {"MIIAMIIA", "MIIBMIIB"})
            QCOMPARE(project.filesWith(text).filter("store.db"), QStringList());
    }

    void passwordThatItMakesStaysOutOfTheStore()
    {
        const WorkflowProject project(
            "\n  db: {type: Part, interfaces: {upkeep: {use: demo.demo_plugin.tasks.use}}}",
            R"py(
def use(login, **_):
    ctx.logger.info("given %s", login["password"])
    trace(login["password"])

@make_or_get_graph
def graph_with(login):
    graph = wctx.graph_mode()
    graph.add_task(one("db").execute_operation("upkeep.use", {"login": login}))
    return graph

@workflow
def rotate(**_):
    one("db").execute_operation("upkeep.use", {"login": {"password": "tsrif-hsuh"[::-1]}}).get()
    graph_with({"password": "dnoces-hsuh"[::-1]}, name="rotate").execute()
)py");
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_EXIT(project.start("rotate"), 0);
        QCOMPARE(project.trace(), (QStringList{"hush-first", "hush-second"}));
        QVERIFY(project.log().contains("given <secret:rotate.password>"));
        VERIFY_EXIT(project.run({"uninstall", "demo"}), 0);
        QCOMPARE(project.filesWith("hush-"), QStringList());
    }

    void adviceToStartAgainKeepsTheParameters()
    {
        const WorkflowProject project(
            "\n  db: {type: Part}", R"py(
@workflow
def make(**_):
    one("db").execute_operation(LIFE + "create").get()
)py",
            "\n  make:\n    mapping: demo.demo_plugin.tasks.make\n"
            "    parameters: {size: {default: 1}, zone: {default: a}, password: {}}");
        VERIFY_EXIT(project.prepare(), 0);
        project.fail("db create");
        VERIFY_FAILS(project.start("make", {"zone=b c", "password=hush-typed"}),
                     "start make -d demo -p 'password=VALUE' -p '{\"zone\": \"b c\"}' --reload");
    }

    void resumeIsRefusedWithTheReason()
    {
        const Uninstalled project;
        VERIFY_EXIT(project.create(), 0);
        project.fail("db create");
        VERIFY_FAILS(project.start("unmarked"), "not marked @workflow(resumable=True)");
        VERIFY_FAILS(project.onLastExecution("resume"), "not marked @workflow(resumable=True)");
        VERIFY_FAILS(project.start("unstored"), "lifecycle.create failed");
        VERIFY_FAILS(project.onLastExecution("resume"), "has stored no graph");
        QCOMPARE(project.trace(), (QStringList{"db create", "db create"}));
    }

    void cancelLetsTheOperationFinishAndKeepsItsState()
    {
        const Uninstalled project;
        VERIFY_EXIT(project.create(), 0);
        project.hold("db create");
        const auto running = project.launchWorkflow("resumable");
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db create") != 0, patience);
        VERIFY_EXIT(project.onLastExecution("cancel"), 0);
        QTRY_VERIFY_WITH_TIMEOUT(!isAlive(project.heldProcess("workflow")), patience);
        project.hold("db create", false);
        VERIFY_FAILS(Project::finish(*running), "was cancelled");
        QCOMPARE(project.takeTrace(), QStringList("db create"));
        QCOMPARE(project.states(), (QStringList{"app uninitialized", "db created"}));
        VERIFY_EXIT(project.onLastExecution("resume"), 0);
        QCOMPARE(project.trace(), afterDbCreate);
    }

    void killOrDeadRunnerEndsItsProcessAndResumeGoesOn()
    {
        for (const bool runnerDies : {false, true}) {
            const Uninstalled project;
            VERIFY_EXIT(project.create(), 0);
            project.hold("db create");
            const auto running = project.launchWorkflow("resumable");
            QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db create") != 0, patience);
            if (runnerDies)
                QCOMPARE(::kill(pid_t(runnerOf(*running)), SIGKILL), 0);
            else
                VERIFY_EXIT(project.onLastExecution("cancel", {"--kill"}), 0);
            VERIFY_EXIT(Project::finish(*running), 1);
            QTRY_VERIFY_WITH_TIMEOUT(!isAlive(project.heldProcess("workflow")), patience);
            project.hold("db create", false);
            VERIFY_EXIT(project.onLastExecution("resume"), 0);
            QCOMPARE(project.trace(), QStringList(2, "db create") + afterDbCreate);
        }
    }

    void killEndsCodeThatTakesNoNotice()
    {
        const Uninstalled project;
        VERIFY_EXIT(project.create(), 0);
        project.hold("workflow");
        const auto running = project.launchWorkflow("unmarked");
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("workflow") != 0, patience);
        VERIFY_EXIT(project.onLastExecution("cancel", {"--kill"}), 0);
        VERIFY_FAILS(Project::finish(*running), "was cancelled");
        QVERIFY(!isAlive(project.heldProcess("workflow")));
    }
};

CYANO_TEST(WorkflowControlTest)
#include "workflow_control_test.moc"
