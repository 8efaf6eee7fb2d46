#include "tests/core/deployment/debugger/run.h"

#include "core/deployment/debugger/relations.h"
#include "core/deployment/debugger/why_null.h"
#include "tests/support/files.h"

using namespace cyano;
using namespace cyano::debugger;
using namespace cyano::test;
using model::TaskStatus;

class ExplainingTest : public QObject
{
    Q_OBJECT

    inline static const QByteArray stack = R"(
  host: {type: cloudify.nodes.Compute, properties: {agent_config: {install_method: none}}}
  db:
    type: cloudify.nodes.Root
    relationships: [{type: cloudify.relationships.contained_in, target: host}]
    interfaces:
      cloudify.interfaces.lifecycle:
        create: {implementation: run.sh, inputs: {code: 'ctx instance runtime-properties address.port @1; sleep 0.01'}}
        start:
          implementation: run.sh
          inputs: {code: 'sleep 0.01; test ! -e broken && test $(ctx operation retry_number) = 1 && ctx instance runtime-properties up yes'}
          max_retries: 1
          retry_interval: 0.01
  disk:
    type: Disk
    properties: {use_external_resource: true}
  gap: {type: cloudify.nodes.Root, relationships: [{type: cloudify.relationships.depends_on, target: db}]}
  app:
    type: cloudify.nodes.Root
    interfaces:
      cloudify.interfaces.lifecycle:
        create:
          implementation: run.sh
          inputs:
            code: sleep 0.01
            fine: {get_attribute: [db, address, port]}
            misspelt: {concat: [a, {get_attribute: [db, adress]}]}
            inner: {deep: {get_attribute: [db, address, name]}}
            nothing: null
        delete: {implementation: run.sh, inputs: {code: 'true'}}
    relationships:
      - type: cloudify.relationships.connected_to
        target: gap
        properties: {connection_type: all_to_one}
        target_interfaces:
          cloudify.interfaces.relationship_lifecycle:
            unlink: {implementation: run.sh, inputs: {code: 'true'}}
            preconfigure: {implementation: run.sh, inputs: {code: 'true'}}
node_types:
  Disk: {derived_from: cloudify.nodes.Root, properties: {use_external_resource: {}}}
outputs:
  up: {value: {get_attribute: [db, up]}}
)";

    static Trace named(const QList<Trace> &traces, const QString &name)
    {
        const auto found = std::ranges::find(traces, name, &Trace::name);
        return found == traces.end() ? Trace{.verdict = "absent"} : *found;
    }

private slots:
    void waitingLeadsToTheFailure()
    {
        Run run(stack);
        writeFile(run.path("broken"), {});
        QVERIFY(run.install());
        const TaskGraph graph(run.view().tasks);
        const int next = run.task("app create");
        QVERIFY(graph.isBlocked(next) && !graph.isBlocked(run.task("db start")));

        const Waiting waiting = whyWaiting(run.view(), run.execution(), graph, run.task("app preconfigure"));
        QCOMPARE(waiting.chain.size(), 2);
        QCOMPARE(waiting.chain[0].task, next);
        QCOMPARE(run.nameOf(waiting.chain[1].task), "db start");
        QVERIFY(waiting.chain[1].edges == (QList<Edge>{{"app", 0}, {"gap", 0}}));
        QVERIFY(waiting.chain[1].reason.contains("connected_to")
                && waiting.chain[1].reason.contains("depends_on"));
        QVERIFY2(waiting.verdict.contains("lifecycle.start failed"), qPrintable(waiting.verdict));

        const Trace output =
            traceOutput(run.view(), run.view().blueprint->outputs.at(0), run.recording().history).first();
        QVERIFY2(output.verdict.contains("had not finished starting"), qPrintable(output.verdict));
    }

    void nullIsTracedToItsStep()
    {
        Run run(stack);
        QVERIFY(run.install());
        const QList<Trace> traces = traceTask(run.view(), run.recording(), run.task("app create"));
        QVERIFY(!named(traces, "fine").lacksValue && !named(traces, "fine").fix);
        QCOMPARE(traces.last().value, Value(1));
        QVERIFY(named(traces, "misspelt").verdict.contains("Did you mean 'address'?"));
        QVERIFY(named(traces, "inner.deep").verdict.contains("never held 'name'"));
        QVERIFY(named(traces, "nothing").lacksValue);
        const TraceStep gap = named(traces, "inner.deep").steps.value(2);
        QVERIFY(gap.gaveNothing);
        QCOMPARE(gap.instanceId, run.instance("db").id);
        QCOMPARE(gap.runtimeProperty, "address");
    }

    void exampleReadsTooEarly_data()
    {
        QTest::addColumn<bool>("isRehearsal");
        QTest::newRow("real") << false;
        QTest::newRow("rehearsed") << true;
    }

    void exampleReadsTooEarly()
    {
        QFETCH(const bool, isRehearsal);
        Run run("", isRehearsal);
        QVERIFY(run.install({}, ":/examples/ordering/blueprint.yaml"));
        const Trace trace = traceTask(run.view(), run.recording(), run.task("app start")).first();
        QCOMPARE(trace.name, "database_port");
        QVERIFY(trace.fix && trace.fix->reader == "app" && trace.fix->writer == "database");
        if (!isRehearsal) {
            QCOMPARE(run.tasksThatAre(TaskStatus::Failed), QStringList("app start"));
            QVERIFY(trace.writtenLater);
            QCOMPARE(run.nameOf(trace.writtenLater->task), "database start");
            QVERIFY2(trace.verdict.contains("read too early"), qPrintable(trace.verdict));
        }
    }

    void replayPassesThroughEveryState()
    {
        Run run(stack);
        QVERIFY(run.install());
        const Recording install = run.recording();
        const int start = run.task("db start");
        QStringList path;
        for (const int task : TaskGraph(install.tasks).criticalPath())
            path.append(run.nameOf(task));
        QCOMPARE(path, (QStringList{"db create", "db start", "app create", "app preconfigure"}));
        QVERIFY(run.start("scale", {{"scalable_entity_name", "app"}}));
        const Recording recording{install.execution, install.tasks, install.attempts,
                                  run.recording().history};

        QStringList seen;
        for (const qint64 moment : momentsOf(recording)) {
            const model::DeploymentView view = viewAt(run.view(), recording, moment);
            QCOMPARE(view.instances.size(), 5);
            seen.append(model::taskStatusName(view.tasks[start].status) + u' '
                        + Value(view.outputs)["up"].toPythonString());
            QCOMPARE(view.executions.last().isActive(), moment < install.execution.endedAt);
        }
        seen.erase(std::unique(seen.begin(), seen.end()), seen.end());
        // The write and the end of its operation may fall in one millisecond.
        seen.removeAll("running yes");
        QCOMPARE(seen, (QStringList{"pending None", "running None", "retrying None", "running None",
                                    "succeeded yes"}));
    }

    void relationshipsAreExplained()
    {
        Run run(stack, true);
        QVERIFY(run.install());
        const dsl::Blueprint &blueprint = *run.view().blueprint;
        const EdgeFacts edge = factsOf(blueprint, {"app", 0}, run.view().instances);
        QCOMPARE(edge.ancestry,
                 (QStringList{"cloudify.relationships.depends_on", "cloudify.relationships.connected_to"}));
        QCOMPARE(edge.steps.size(), 2);
        QCOMPARE(edge.steps[0].operation.shortName(), "preconfigure");
        QCOMPARE(edge.steps[1].when, "after app is stopped");
        QVERIFY(edge.linking.startsWith("all_to_one"));
        QCOMPARE(edge.links, (QList{std::pair(run.instance("app").id, run.instance("gap").id)}));

        const NodeFacts node = factsOf(blueprint, "db");
        QCOMPARE(node.needs.size(), 1);
        QCOMPARE(node.blocks.last().node, "app");
        QCOMPARE(node.blocks.last().distance, 2);
        QCOMPARE(node.reinstalled, (QStringList{"host", "db"}));
        QVERIFY(node.relinked == (QList<Edge>{{"gap", 0}}));

        const Result<Removal> all = previewRemoval(run.view(), "uninstall", {});
        QCOMPARE(all->deleted.size(), 4);
        QCOMPARE(all->borrowed.first().node, "disk");
        const Result<Removal> some =
            previewRemoval(run.view(), "scale", {{"scalable_entity_name", "app"}, {"delta", -1}});
        QCOMPARE(some->deleted.size(), 1);
        QCOMPARE(some->deleted.first().node, "app");
    }
};

CYANO_TEST(ExplainingTest)

#include "explaining_test.moc"
