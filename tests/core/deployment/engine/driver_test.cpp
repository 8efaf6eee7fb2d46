#include "core/deployment/debugger/replay.h"
#include "core/deployment/model/unknown.h"
#include "core/deployment/workflow/graph_builder.h"
#include "tests/core/deployment/engine/fake_deployment.h"

using namespace cyano;
using namespace cyano::workflow;
using test::endingWith;
using test::FakeDeployment;

namespace {

const QString twoParts = "\n  a: {type: Part}\n  b: {type: Part}";

model::Task taskFor(const Situation &situation, int id, const QString &node, const QString &operation)
{
    return {.id = id,
            .instanceId = situation.topology.instancesOf(node).first(),
            .operation = "test." + operation};
}

/// Probes both parts. As soon as `a` has answered, it goes the way that the answer says, and passes that on.
Decision probeThenChoose(engine::WorkflowCall &call, const Situation &situation)
{
    if (situation.tasks.isEmpty())
        return MoreTasks{{taskFor(situation, 0, "a", "probe"), taskFor(situation, 1, "b", "probe")}};
    if (situation.tasks.size() == 2 && situation.tasks[0].isOver()) {
        const Value answer = *call.resultOf(situation.tasks[0]);
        const bool goesLeft = model::Unknown::is(answer) || answer["way"] == Value("left");
        model::Task chosen = taskFor(situation, 2, "a", QString::fromLatin1(goesLeft ? "left" : "right"));
        chosen.inputs = {{"answer", answer}};
        chosen.waitsFor = {{0}};
        return MoreTasks{{chosen}, answer};
    }
    if (!situation.isIdle)
        return Undecided();
    return progressOf(situation.checkpoint, situation.tasks).failed.isEmpty() ? Decision(Succeeded())
                                                                              : Failed();
}

FakeDeployment::Operation answering(const QString &yaml)
{
    return endingWith(test::yamlValue(yaml));
}

} // namespace

class DriverTest : public QObject
{
    Q_OBJECT

private slots:
    void choosesItsNextTaskFromAResultWhileAnotherRuns()
    {
        for (const QString &way : QStringList{"left", "right"}) {
            FakeDeployment demo(twoParts);
            demo.decide = probeThenChoose;
            demo.operations["a probe"] = answering("{way: " + way + "}");
            demo.hold("b probe");
            QCOMPARE(demo.begin("custom"), "");
            QTRY_COMPARE(demo.started, (QStringList{"a probe", "b probe", "a " + way}));
            demo.held("b probe")->finish(Value());
            QVERIFY(demo.waitForEnd());
            QCOMPARE(demo.status(), "terminated");
            QCOMPARE(demo.execution().operationsDone, 3);
            QCOMPARE(demo.tasks().last().stage.name(), "custom");
        }
    }

    void decidesLaterAndIsResumedFromAStoredResult()
    {
        FakeDeployment demo(twoParts);
        demo.operations["a probe"] = answering("{way: right}");
        demo.decide = [](engine::WorkflowCall &call, const Situation &situation) {
            return situation.tasks.isEmpty() ? probeThenChoose(call, situation) : Undecided();
        };
        QCOMPARE(demo.begin("custom"), "");
        QTRY_COMPARE(demo.execution().operationsDone, 2);

        engine::WorkflowCall *waiting = nullptr;
        bool hasThought = false;
        demo.decide = [&](engine::WorkflowCall &call, const Situation &situation) {
            waiting = &call;
            return hasThought ? probeThenChoose(call, situation) : Undecided();
        };
        QCOMPARE(demo.resume(), "");
        QTRY_VERIFY(waiting);
        hasThought = true;
        waiting->wake();
        QVERIFY(demo.waitForEnd());
        QCOMPARE(demo.started.join(", "), "a probe, b probe, a right");
    }

    void undecidedDriverCanBeCancelled()
    {
        FakeDeployment demo(twoParts);
        int asked = 0;
        demo.decide = [&](engine::WorkflowCall &, const Situation &) {
            ++asked;
            return Undecided();
        };
        QCOMPARE(demo.begin("custom"), "");
        QTRY_VERIFY(asked > 0);
        demo.runner().cancel(false);
        QVERIFY(demo.waitForEnd());
        QCOMPARE(demo.status(), "cancelled");
    }

    void failureWaitsForWhatRunsAndStartsNothingMore()
    {
        FakeDeployment demo(twoParts);
        demo.hold("b probe");
        bool hasFailed = false;
        demo.decide = [&](engine::WorkflowCall &, const Situation &situation) -> Decision {
            if (situation.tasks.isEmpty()) {
                model::Task later = taskFor(situation, 2, "b", "left");
                later.waitsFor = {{1}};
                return MoreTasks{
                    {taskFor(situation, 0, "a", "probe"), taskFor(situation, 1, "b", "probe"), later}};
            }
            hasFailed = situation.ended.contains(0);
            return hasFailed ? Decision(Failed{"Enough."}) : Undecided();
        };
        QCOMPARE(demo.begin("custom"), "");
        QTRY_VERIFY(hasFailed);
        demo.held("b probe")->finish(Value());
        QVERIFY(demo.waitForEnd());
        QCOMPARE(demo.execution().error, "Enough.");
        QCOMPARE(demo.started.join(", "), "a probe, b probe");
    }

    void resultsStayDataAndTheirSecretsAreNotStored()
    {
        qputenv("CYANO_SECRET_word", "open sesame");
        FakeDeployment demo(
            "\n  a: {type: Part, properties: {setting: {get_secret: word}}}\n  b: {type: Part}");
        const Value answer = test::yamlValue("{way: left, said: open sesame, trick: {get_secret: word}}");
        demo.decide = probeThenChoose;
        demo.operations["a probe"] = endingWith(answer);
        Value given;
        demo.operations["a left"] = [&](engine::Call &call) {
            given = call.inputs()["answer"];
            return endingWith(Value())(call);
        };
        QCOMPARE(demo.run("custom"), "terminated");
        QCOMPARE(given, answer);
        for (const Value &stored : {demo.tasks()[0].result, Value(demo.tasks()[2].inputs)["answer"],
                                    demo.store().checkpoint(demo.execution())->memo})
            QCOMPARE(secrets::hide(stored)["said"], Value("<secret:word>"));
    }

    void wrongTasksFailTheRun()
    {
        const QList<std::pair<std::function<void(model::Task &)>, QString>> mistakes = {
            {[](model::Task &task) { task.instanceId = "nobody"; }, "no instance 'nobody'"},
            {[](model::Task &task) { task.operation = "test.up"; }, "test.up, which a"},
            {[](model::Task &task) { task.side = model::Task::Side::Source; }, "asked for a link"},
            {[](model::Task &task) { task.waitsFor = {{0}}; }, "in a circle"},
            {[](model::Task &task) { task.waitsFor = {{7}}; }, "does not exist"}};
        for (const auto &mistake : mistakes) {
            FakeDeployment demo(twoParts);
            demo.decide = [&](engine::WorkflowCall &, const Situation &situation) {
                model::Task task = taskFor(situation, 0, "a", "probe");
                mistake.first(task);
                return MoreTasks{{task}};
            };
            QCOMPARE(demo.run("custom"), "failed");
            QVERIFY2(demo.execution().error.contains(mistake.second), qPrintable(demo.execution().error));
            QVERIFY(demo.tasks().isEmpty());
        }
    }

    void breakpointStopsATaskThatWasAddedLaterAndReplayShowsIt()
    {
        FakeDeployment demo(twoParts);
        demo.decide = probeThenChoose;
        demo.options.debugging.breakpoints = {{.node = "a", .operation = "test.right"}};
        QCOMPARE(demo.begin("custom"), "");
        QTRY_COMPARE(demo.execution().pausedTasks, 1);
        QCOMPARE(demo.started.join(", "), "a probe, b probe");
        const qint64 paused = QDateTime::currentMSecsSinceEpoch();
        QTRY_VERIFY(QDateTime::currentMSecsSinceEpoch() > paused);
        demo.runner().intervene({model::Intervention::Kind::Continue});
        QVERIFY(demo.waitForEnd());

        const engine::Deployed now = *engine::loadDeployed(demo.store(), "demo");
        model::DeploymentView view{.deployment = now.record, .blueprint = now.topology.blueprint()};
        view.revisions = now.topology.revisions();
        view.instances = now.topology.instances();
        const debugger::Recording recording{.execution = demo.execution(),
                                            .tasks = demo.tasks(),
                                            .attempts = *demo.store().attempts(demo.execution()),
                                            .history = *demo.store().history(now.record)};
        const QList<model::TaskRecord> then = debugger::viewAt(view, recording, paused).tasks;
        QCOMPARE(then[0].status, model::TaskStatus::Succeeded);
        QCOMPARE(then[2].status, model::TaskStatus::Pending);
        QCOMPARE(recording.tasks[2].status, model::TaskStatus::Succeeded);
    }

    void rehearsalDrivesWithUnknownResults()
    {
        FakeDeployment demo(twoParts);
        demo.decide = probeThenChoose;
        demo.isRehearsal = true;
        QCOMPARE(demo.run("custom"), "terminated");
        QCOMPARE(demo.started, QStringList());
        QCOMPARE(demo.tasks().last().operation, "test.left");
        QVERIFY(!model::Unknown::is("<unknown>"));
    }

    void pluginOffersAStagedWorkflowWithItsOwnStageName()
    {
        const auto probes = [](const Request &request) -> Result<model::Tasks> {
            GraphBuilder graph(request.topology);
            return graph.build(GraphBuilder::Order::None,
                               [&](const model::Instance &) { graph.add({.operation = "test.probe"}); });
        };
        FakeDeployment demo(twoParts,
                            {{.modulePrefix = "parts.",
                              .workflows = {{"fake_workflows.staged", inSequence({{"survey", probes}})}}}});
        QCOMPARE(demo.run("staged"), "terminated");
        QCOMPARE(demo.started.join(", "), "a probe, b probe");
        QCOMPARE(demo.tasks().last().stage.name(), "survey");
        QVERIFY(demo.run("lost").contains("cannot run the workflow 'lost'"));
    }
};

CYANO_TEST(DriverTest)
#include "driver_test.moc"
