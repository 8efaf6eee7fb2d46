// What a custom workflow can do, and what becomes of its failures.

#include "tests/cli/python/workflow_project.h"

using namespace cyano;
using namespace cyano::test;

namespace {

const QByteArray asker = R"(
  db:
    type: Part
    interfaces:
      upkeep:
        ask: {implementation: demo.demo_plugin.tasks.ask, inputs: {key: {get_secret: key}, word: usual}}
        falter: demo.demo_plugin.tasks.falter)";

const QByteArray askerOperations = R"py(
def ask(key, word, **_):
    trace(f"asked {word!r} with a key of {len(key)}")
    return {"next": "start", "key": key}

def falter(**_):
    trace("falter")
    raise RecoverableError("Not today")
)py";

const QByteArray removal = R"py(
@workflow
def remove(**_):
    lifecycle.uninstall_node_instances(wctx.graph_mode(), {one("db")}, True, related_nodes={one("app")})

@workflow
def restore(**_):
    lifecycle.install_node_instances(wctx.graph_mode(), {one("db")}, related_nodes={one("app")})
)py";

const QByteArray scaling = R"py(
def parts(nodes, modification):
    everything = list(nodes.node_instances)
    changed = {each for each in everything if each.modification == modification}
    return changed, set(everything) - changed

@workflow
def resize(count, undo, **_):
    change, graph = wctx.deployment.start_modification({"db": {"instances": count}}), wctx.graph_mode()
    added, linking = parts(change.added, "added")
    removed, unlinking = parts(change.removed, "removed")
    try:
        if added:
            lifecycle.install_node_instances(graph, added, related_nodes=linking)
        if removed:
            lifecycle.uninstall_node_instances(graph, removed, False, related_nodes=unlinking)
    except Exception:
        if undo:
            for task in graph.tasks:
                graph.remove_task(task)
            lifecycle.uninstall_node_instances(graph, added, True)
        change.rollback()
        raise
    change.finish()
)py";

const QByteArray omitting = R"py(
@workflow
def misspell(**_):
    one("db").execute_operation(LIFE + "strat")

@workflow
def abbreviate(**_):
    one("db").execute_operation("start")

@workflow
def forget(**_):
    wctx.graph_mode().sequence().add(one("db").execute_operation(LIFE + "start"))

@workflow
def half(**_):
    graph = wctx.graph_mode()
    one("db").execute_operation(LIFE + "stop")
    graph.sequence().add(*(one("db").execute_operation(LIFE + name) for name in ("strat", "start")))
    graph.execute()

@workflow
def idle(**_):
    graph = wctx.graph_mode()
    withdrawn = one("db").execute_operation(LIFE + "stop")
    graph.add_task(withdrawn)
    graph.remove_task(withdrawn)
    graph.add_task(one("app").execute_operation(LIFE + "prestop"))
    graph.add_task(one("app").execute_operation("upkeep.start"))
    graph.execute()
)py";

const QByteArray inDialect = R"py(
from dell.workflows import ctx as aliased

@workflow
def cycle(**_):
    assert {"dell.nodes.Root", "cloudify.nodes.Root"} <= set(aliased.get_node("db").type_hierarchy)
    graph = aliased.graph_mode()
    graph.sequence().add(one("db").execute_operation("dell.interfaces.lifecycle.stop"),
                         one("db").execute_operation(LIFE + "start"))
    graph.execute()
)py";

const QByteArray resizeDeclared = R"(
  resize:
    mapping: demo.demo_plugin.tasks.resize
    parameters: {count: {type: integer}, undo: {type: boolean, default: true}})";

} // namespace

class CustomWorkflowsTest : public QObject
{
    Q_OBJECT

private slots:
    void resultChoosesTheNextOperationAndSecretsStayHidden()
    {
        WorkflowProject project(asker, askerOperations + R"py(
@workflow
def follow(count, token, **_):
    print("printed by the workflow")
    wctx.logger.info(f"count {count + 1}, token {token}")
    answer = one("db").execute_operation("ask", {"word": {"get_secret": "key"}}, allow_kwargs_override=True).get()
    wctx.logger.info(f"heard {answer['key']}")
    one("db").send_event("Half-way").get()
    one("db").execute_operation(LIFE + answer["next"])
    one("db").set_state("stopped")
)py",
                                R"(
  follow:
    mapping: demo.demo_plugin.tasks.follow
    parameters: {count: {type: integer}, token: {default: {get_secret: token}}})");
        project.environment.insert("CYANO_SECRET_key", "open sesame");
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_FAILS(project.start("follow", {"count=2"}), "cyano secrets create token", "Nothing was run");
        project.environment.insert("CYANO_SECRET_token", "a long token");
        VERIFY_FAILS(project.start("follow", {"count=many"}), "'count'", "Nothing was run");

        VERIFY_EXIT(project.start("follow", {"count=2"}), 0);
        QCOMPARE(project.trace(), (QStringList{"asked {'get_secret': 'key'} with a key of 11", "db start"}));
        QCOMPARE(project.states(), QStringList("db stopped"));
        const QString log = project.log();
        for (const char *line : {"count 3, token <secret:token>", "heard <secret:key>", "Half-way"})
            QVERIFY2(log.contains(QLatin1StringView(line)), line);
        QVERIFY(!log.contains("printed by"));
        QCOMPARE(project.filesWith("a long token"), QStringList());
    }

    void whatWasAskedForAndNeverRanIsReported()
    {
        const WorkflowProject project(
            "\n  db: {type: Part, interfaces: {upkeep: {start: step.sh}}}\n  app: {type: Part}", omitting);
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_FAILS(project.start("misspell"), "No operation was run", "lifecycle.strat",
                     "Did you mean 'cloudify.interfaces.lifecycle.start'?");
        VERIFY_FAILS(project.start("abbreviate"), "No operation was run", "upkeep.start", "in full");
        VERIFY_FAILS(project.start("forget"), "No operation was run", "graph.execute()");
        QCOMPARE(project.trace(), QStringList());

        const Ran half = project.start("half");
        QVERIFY2(half.status == 0 && half.err.contains("lifecycle.strat")
                     && half.err.contains("lifecycle.stop, but never executed"),
                 half.said());
        QCOMPARE(project.takeTrace(), QStringList("db start"));

        const Ran idle = project.start("idle");
        QVERIFY2(idle.status == 0 && !idle.err.contains("The workflow "), idle.said());
        QCOMPARE(project.trace(), QStringList());
    }

    void eitherSpellingWorksInDellsDialect()
    {
        const WorkflowProject project(twoTiers, inDialect);
        project.write("blueprint.yaml", readFile(project.path("blueprint.yaml"))
                                            .replace("cloudify_dsl_1_5", "dell_1_1")
                                            .replace("cloudify", "dell"));
        VERIFY_EXIT(project.prepare(), 0);
        const Ran ran = project.start("cycle");
        QVERIFY2(ran.status == 0 && !ran.err.contains("The workflow "), ran.said());
        QCOMPARE(project.trace(), (QStringList{"db stop", "db start"}));
        QVERIFY(!project.log().contains("cloudify.interfaces"));
    }

    void handlersIgnoreAndRetry()
    {
        const WorkflowProject project(asker + "\n  app: {type: Part}", askerOperations + R"py(
def twice_more(task):
    return HandlerResult.retry() if task.current_retries < 2 else HandlerResult.ignore()

@workflow
def forgive(**_):
    graph = wctx.graph_mode()
    doomed = one("db").execute_operation("upkeep.falter")
    doomed.on_failure = twice_more
    graph.subgraph("all").sequence().add(doomed, one("app").execute_operation(LIFE + "start"))
    graph.execute()

@workflow
def insist(**_):
    graph = wctx.graph_mode()
    graph.sequence().add(one("db").execute_operation(LIFE + "stop"), one("app").execute_operation(LIFE + "start"))
    graph.execute()

@workflow
def catch(**_):
    try:
        one("db").execute_operation(LIFE + "stop").get()
    except NonRecoverableError as error:
        trace(error)
)py");
        VERIFY_EXIT(project.prepare(), 0);
        const QStringList quickly = {"--task-retry-interval", "0"};
        VERIFY_EXIT(Project::finish(*project.launchWorkflow("forgive", quickly)), 0);
        QCOMPARE(project.takeTrace(), (QStringList{"falter", "falter", "falter", "app start"}));
        QVERIFY(project.log().contains("goes on past this failure"));

        // Only the runner retries.
        project.fail("db stop");
        VERIFY_FAILS(
            Project::finish(*project.launchWorkflow("insist", quickly + QStringList{"--task-retries", "1"})),
            "lifecycle.stop failed: step.sh exited with status 3");
        QCOMPARE(project.takeTrace(), (QStringList{"db stop", "db stop"}));

        VERIFY_EXIT(project.start("catch"), 0);
        QCOMPARE(project.takeTrace(), (QStringList{"db stop", "step.sh exited with status 3."}));
    }

    void lifecycleModuleLeavesStatesAndLinksRight()
    {
        const WorkflowProject project(twoTiers, removal);
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_EXIT(project.start("remove"), 0);
        QCOMPARE(project.takeTrace(), (QStringList{"app unlink", "db stop", "db delete"}));
        QCOMPARE(project.states(), (QStringList{"app started", "db deleted"}));
        VERIFY_EXIT(project.start("install"), 0);
        QCOMPARE(project.takeTrace(),
                 (QStringList{"db create", "db configure", "db start", "app establish"}));

        project.fail("db delete");
        VERIFY_EXIT(project.start("remove"), 0);
        QVERIFY(project.lastExecution()["leftovers"].toPythonString().contains("lifecycle.delete failed"));
        project.takeTrace();
        VERIFY_EXIT(project.start("restore"), 0);
        QCOMPARE(project.takeTrace().last(), "app establish");
        QVERIFY(project.log().contains("Creating node instance"));
        VERIFY_EXIT(project.start("install"), 0);
        QCOMPARE(project.trace(), QStringList());
    }

    void targetsSideRunsWithAPluginThatTheTargetLacks()
    {
        const WorkflowProject project(R"(
  db: {type: Part}
  app:
    type: Part
    relationships:
      - {type: linked, target: db, target_interfaces: {upkeep: {greet: demo.demo_plugin.tasks.greet}}})",
                                      R"py(
def greet(word, **_):
    trace(f"{word} from {ctx.source.node.id} to {ctx.target.node.id}")

@workflow
def meet(**_):
    next(iter(one("app").relationships)).execute_target_operation("upkeep.greet", {"word": "hello"})
)py");
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_EXIT(project.start("meet"), 0);
        QCOMPARE(project.trace(), QStringList("hello from app to db"));
    }

    void graphIsRefusedWholeBeforeAnyOfItRuns()
    {
        const WorkflowProject project(asker, askerOperations + R"py(
def run(last):
    graph = wctx.graph_mode()
    first, second = one("db").execute_operation(LIFE + "stop"), last()
    graph.sequence().add(first, second)
    return graph, first, second

@workflow
def lacking(**_):
    run(lambda: one("db").execute_operation("upkeep.ask"))[0].execute()

@workflow
def fancy(**_):
    run(lambda: one("db").set_state("polished"))[0].execute()

@workflow
def circle(**_):
    graph, first, second = run(lambda: one("db").execute_operation(LIFE + "start"))
    graph.add_dependency(first, second)
    graph.execute()
)py");
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_FAILS(project.start("lacking"), "cyano secrets create key");
        VERIFY_FAILS(project.start("fancy"), "'polished' is not a state");
        VERIFY_FAILS(project.start("circle"), "wait for each other in a circle");
        QCOMPARE(project.trace(), QStringList());
    }

    void faultInItsOwnCodeEndsTheRunWithTheCause()
    {
        WorkflowProject project(twoTiers, R"py(
@workflow
def slip(**_):
    return {}["absent"]

@workflow
def crash(**_):
    os.abort()

@workflow
def hang(**_):
    time.sleep(600)
)py",
                                "\n  unwritten: demo.demo_plugin.tasks.unwritten");
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_FAILS(project.start("unwritten"), "has no function unwritten", "Nothing was run");
        VERIFY_FAILS(project.start("slip"), "KeyError: 'absent'", "in slip");
        VERIFY_FAILS(project.start("crash"), "was ended by signal 6", "in crash");
        project.environment.insert("CYANO_WORKFLOW_SILENCE", "3");
        VERIFY_FAILS(project.start("hang"), "did nothing for 3 s");
    }

    void scriptRunsHoweverItWasSaved()
    {
        const WorkflowProject project(twoTiers, {}, R"(
  bounce: {mapping: flows/bounce.py, parameters: {node: {default: db}}})");
        project.write("flows/bounce.py",
                      "\xef\xbb\xbf"
                      "from cloudify.workflows import ctx, parameters\r\n"
                      "for each in ctx.get_node(parameters['node']).instances:\r\n"
                      "    each.execute_operation('cloudify.interfaces.lifecycle.stop').get()");
        VERIFY_EXIT(project.install(), 0);
        project.takeTrace();
        VERIFY_FAILS(project.start("bounce"), "cloudify-common", "Nothing was run");
        VERIFY_EXIT(project.run({"plugins", "install", "cloudify-common", "--python", project.python()}), 0);
        VERIFY_EXIT(project.start("bounce", {"node=app"}), 0);
        QCOMPARE(project.trace(), QStringList("app stop"));
        VERIFY_FAILS(Project::finish(*project.launchWorkflow("bounce", {"--dry-run"})),
                     "cannot be rehearsed");
    }

    void modificationScalesOutAndIn()
    {
        const WorkflowProject project(twoTiers, scaling, resizeDeclared);
        VERIFY_EXIT(project.prepare(), 0);
        const Value first = project.instance("db")["id"];
        VERIFY_EXIT(project.start("resize", {"count=2"}), 0);
        QCOMPARE(project.takeTrace(),
                 (QStringList{"db create", "db configure", "db start", "app establish"}));
        QCOMPARE(project.states(), (QStringList{"app started", "db started", "db started"}));
        VERIFY_EXIT(project.start("install"), 0);
        QCOMPARE(project.trace(), QStringList());

        VERIFY_EXIT(project.start("resize", {"count=1"}), 0);
        QCOMPARE(project.takeTrace(), (QStringList{"app unlink", "db stop", "db delete"}));
        QCOMPARE(project.states(), (QStringList{"app started", "db started"}));
        QCOMPARE(project.instance("db")["id"], first);
        VERIFY_FAILS(project.start("resize", {"count=-1"}), "must be a whole number");
    }

    void rollbackForgetsOnlyWhatWasUninstalled()
    {
        const WorkflowProject project(twoTiers, scaling, resizeDeclared);
        VERIFY_EXIT(project.prepare(), 0);
        project.fail("db start");
        VERIFY_FAILS(project.start("resize", {"count=2"}), "lifecycle.start failed");
        QCOMPARE(project.takeTrace().last(), "db delete");
        QCOMPARE(project.states(), (QStringList{"app started", "db started"}));

        VERIFY_FAILS(project.start("resize", {"count=2", "undo=false"}), "which is still starting");
        QCOMPARE(project.states(), (QStringList{"app started", "db started", "db starting"}));
        VERIFY_FAILS(project.start("resize", {"count=3"}), "An earlier scale-out of 'db' did not finish");
        VERIFY_EXIT(project.start("scale", {"scalable_entity_name=db", "delta=0", "abort_started=true"}), 0);
        QCOMPARE(project.states(), (QStringList{"app started", "db started"}));
    }

    void instanceThatWasMadeAgainIsNotForgotten()
    {
        const WorkflowProject project(twoTiers, R"py(
@workflow
def shrink(**_):
    change = wctx.deployment.start_modification({"app": {"instances": 0}})
    for operation in "delete", "create":
        one("app").execute_operation(LIFE + operation).get()
    change.finish()
)py");
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_FAILS(project.start("shrink"), "which is still started");
        QCOMPARE(project.states(), (QStringList{"app started", "db started"}));
    }

    void recordedRequestsOfTheRealLibraryAreAnswered()
    {
        WorkflowProject project("\n  web: {type: Part}",
                                readFile(sourcePath("tests/cli/python/workflow_replay.py")));
        project.environment.insert("RECORDED", sourcePath("tests/cli/python/workflow_requests.jsonl"));
        VERIFY_EXIT(project.prepare(), 0);
        VERIFY_EXIT(project.start("replay"), 0);
        QCOMPARE(project.trace(), QStringList(15, "[]"));
        QCOMPARE(project.states(), QStringList("web stopping"));
    }

    void availabilityRulesRefuseItAndLeaveNoExecution()
    {
        const WorkflowProject project(twoTiers, "\ndef idle(**_):\n    trace('ran')\n", R"(
  whole: {mapping: demo.demo_plugin.tasks.idle, availability_rules: {node_instances_active: [all]}}
  partly: {mapping: demo.demo_plugin.tasks.idle, availability_rules: {node_instances_active: [partial]}}
  empty: {mapping: demo.demo_plugin.tasks.idle, availability_rules: {node_instances_active: [none]}}
  never: {mapping: demo.demo_plugin.tasks.idle, availability_rules: {available: false}}
  rooted: {mapping: demo.demo_plugin.tasks.idle, availability_rules: {node_types_required: [cloudify.nodes.Root]}}
  hosted: {mapping: demo.demo_plugin.tasks.idle, availability_rules: {node_types_required: [cloudify.nodes.Compute]}}
  alias: {mapping: default_workflows.cloudify.plugins.workflows.install, availability_rules: {available: false}})");
        const auto unavailable = [&] {
            QStringList names;
            const Value workflows = project.query({"workflows", "list", "-d", "demo"});
            for (const Value &workflow : workflows.list()) {
                if (!workflow["is_available"].toBool())
                    names.append(workflow["name"].string());
            }
            names.sort();
            return names.join(u' ');
        };
        const Ran installed = project.prepare();
        VERIFY_EXIT(installed, 0);
        QVERIFY2(!installed.err.contains("warning"), installed.said());
        QCOMPARE(unavailable(), "alias empty hosted never partly");
        VERIFY_FAILS(project.start("partly"), "workflow-unavailable",
                     "only while the deployment is partly installed");
        VERIFY_FAILS(project.start("hosted"), "one of these types: cloudify.nodes.Compute");
        QCOMPARE(project.query({"executions", "list"}).list().size(), 1);
        VERIFY_EXIT(Project::finish(*project.launchWorkflow("never", {"--force"})), 0);
        QCOMPARE(project.trace(), QStringList("ran"));

        VERIFY_EXIT(project.start("uninstall", {"node_ids=app"}), 0);
        QCOMPARE(unavailable(), "alias empty hosted never whole");
        VERIFY_EXIT(project.start("uninstall"), 0);
        QCOMPARE(unavailable(), "alias hosted never partly whole");
    }
};

CYANO_TEST(CustomWorkflowsTest)
#include "workflows_test.moc"
