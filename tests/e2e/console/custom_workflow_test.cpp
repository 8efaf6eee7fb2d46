#include "tests/cli/python/workflow_project.h"
#include "tests/e2e/session/console_user.h"
#include "tests/ui/support/canvas_points.h"
#include "tests/ui/support/photograph.h"

#include <QDialog>
#include <QPushButton>
#include <QQuickItem>
#include <QScopeGuard>

using namespace cyano;
using namespace cyano::test;

class CustomWorkflowWindowTest : public QObject
{
    Q_OBJECT

private slots:
    void itIsStartedSteppedKilledAndResumedFromTheConsole()
    {
        const FreshUser fresh;
        WorkflowProject project(twoTiers, R"py(
@workflow
def roll(reason, **_):
    wctx.logger.info(f"Rolling because of {reason}")
    graph = wctx.graph_mode()
    parts = []
    for instance in one("db"), one("app"):
        parts.append(graph.subgraph(instance.id))
        parts[-1].sequence().add(instance.set_state("stopping"), instance.execute_operation(LIFE + "stop"),
                                 instance.execute_operation(LIFE + "start"), instance.set_state("started"))
    graph.add_dependency(parts[1], parts[0])
    graph.execute()

@workflow(resumable=True)
def retire(**_):
    lifecycle.uninstall_node_instances(wctx.graph_mode(), {one("db")}, False)
)py",
                                R"(
  roll:
    mapping: demo.demo_plugin.tasks.roll
    parameters: {reason: {type: string, description: Why the servers are restarted.}}
  seed: {mapping: demo.demo_plugin.tasks.roll, availability_rules: {node_instances_active: [none]}})");
        project.environment.insert("CYANO_HOME", qEnvironmentVariable("CYANO_HOME"));
        qputenv("FLAGS", project.environment.value("FLAGS").toUtf8());
        const auto unset = qScopeGuard([] { qunsetenv("FLAGS"); });
        VERIFY_EXIT(project.addPlugin(), 0);

        const ConsoleUser user({project.path("blueprint.yaml")});
        QVERIFY(user.deploy() && user.waitForRun(1));
        QVERIFY(user.deployment().unavailableWorkflows.value("seed").contains("no instance is started"));
        project.takeTrace();
        project.hold("db start");
        QVERIFY(user.clickNode("app") && user.chooseOnCanvas({"Break Before", "stop"}));
        QVERIFY(user.chooseOnCanvas({"Run a Workflow", "Roll…"}) && user.fill("reason", "a patch"));
        const QList<QPushButton *> buttons = user.dialog()->findChildren<QPushButton *>();
        const auto rehearse = std::ranges::find(buttons, QString("Rehearse"), &QPushButton::text);
        QVERIFY(rehearse != buttons.end() && !(*rehearse)->isEnabled());
        photograph(user.dialog(), "custom-workflow-form");
        QVERIFY(user.answer("Roll"));

        QVERIFY(user.logShows("Rolling because of a patch") && user.nodeShows("app", "Waits for db"));
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db start") != 0, patience);
        QVERIFY(user.clickNode("app") && user.noteSays("status", "linked to db_")
                && user.noteSays("status", "start is running"));
        QCOMPARE(user.deployment().executions.last().operationsTotal, 4);
        QVERIFY(user.clickTab("Timeline") && user.quickItem("timeline", "start"));
        photograph(user.window(), "custom-workflow-running");

        project.hold("db start", false);
        QVERIFY(user.noteSays("status", "Paused before stop"));
        QCOMPARE(project.takeTrace(), (QStringList{"db stop", "db start"}));
        QVERIFY(clickButton(user.window(), "Step") && user.noteSays("status", "Paused before start"));
        QCOMPARE(project.takeTrace(), QStringList("app stop"));
        QVERIFY(clickButton(user.window(), "Continue") && user.waitForRun(2));
        QCOMPARE(user.deployment().executions.last().status, model::Status::Terminated);
        photograph(user.window(), "custom-workflow-done");

        project.takeTrace();
        project.hold("db stop");
        QVERIFY(user.clickNode("db") && user.chooseOnCanvas({"Run a Workflow", "Retire…"})
                && user.answer("Retire"));
        QTRY_VERIFY_WITH_TIMEOUT(project.heldProcess("db stop") != 0, patience);
        QVERIFY(clickButton(user.window(), "Cancel") && clickButton(user.window(), "Kill")
                && user.waitForRun(3));
        QCOMPARE(user.deployment().executions.last().status, model::Status::Cancelled);
        project.hold("db stop", false);
        QVERIFY(clickButton(user.window(), "Resume") && user.nodeShows("db", "Deleted"));
        QCOMPARE(project.trace(), (QStringList{"db stop", "db stop", "db delete"}));
    }
};

CYANO_TEST(CustomWorkflowWindowTest)
#include "custom_workflow_test.moc"
