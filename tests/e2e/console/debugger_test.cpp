#include "tests/e2e/session/console_user.h"
#include "tests/e2e/session/shop.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/support/canvas_labels.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/annotations.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/design_canvas.h"
#include "ui/common/theme/widgets.h"
#include "ui/console/run/open_deployment.h"

#include <QComboBox>
#include <QDialog>
#include <QPlainTextEdit>
#include <QQuickItem>
#include <QSlider>
#include <QTableView>
#include <QTextBlock>
#include <QTreeWidget>

using namespace cyano;
using namespace cyano::test;
using model::Status;
using ui::RunState;

namespace {

const ui::EdgeId shopToOrders{"shop", 1};

Status statusOfRun(const ConsoleUser &user)
{
    return user.deployment().executions.last().status;
}

QString lineOnShow(const ConsoleUser &user)
{
    return user.part<QPlainTextEdit>("deployedSource")->textCursor().block().text().trimmed();
}

} // namespace

class DebuggerTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<FreshUser> m_home;
    QString m_shop;

    QString flag(const QString &name) const { return writeFile(m_home->path("shop/" + name), {}); }

private slots:
    void init()
    {
        m_home.reset();
        m_home = std::make_unique<FreshUser>();
        m_shop = writeShop(m_home->path("shop"));
    }

    void aBreakpointOnEstablishLetsAPropertyBeChanged()
    {
        const ConsoleUser user({m_shop});
        QVERIFY(user.settle() && user.clickEdge(shopToOrders));
        QVERIFY(user.chooseOnCanvas({"Break Before", "establish → orders"}));
        QVERIFY(user.deploy());
        QVERIFY(user.noteSays("status", "Paused before establish"));
        QCOMPARE(user.canvas()->selection().edges, QList{shopToOrders});
        QTRY_COMPARE_WITH_TIMEOUT(user.canvas()->canvasScene().wire(shopToOrders)->status().state,
                                  RunState::Paused, patienceMs);
        QVERIFY(user.treeShows("operationInputs", "port", "5432"));
        QVERIFY(!user.logText().contains("Connecting"));

        QVERIFY(user.clickNode("orders")
                && user.treeShows("runtimeProperties", "port", "5432|set by configure"));
        QVERIFY(clickRow(user.part<QTreeWidget>("runtimeProperties"), "port"));
        QVERIFY(clickButton(user.window(), "Edit the runtime property") && user.dialog());
        typeText("[6543\n");
        QVERIFY(user.dialog()->findChild<ui::Banner *>()->isVisible());
        pressKey(Qt::Key_A, Qt::ControlModifier);
        typeText("6543\n");
        QVERIFY(user.treeShows("runtimeProperties", "port", "6543|set by you"));
        QVERIFY(user.clickNode("shop") && user.treeShows("operationInputs", "port", "6543"));

        QVERIFY(clickButton(user.window(), "Step") && user.logShows("Connecting to port 6543"));
        QVERIFY(user.clickEdge(shopToOrders) && user.press(Qt::Key_F9));
        QVERIFY(clickButton(user.window(), "Continue"));
        QVERIFY(user.waitForRun(1));
        QCOMPARE(statusOfRun(user), Status::Terminated);
        QVERIFY(user.logShows("workflow succeeded"));
        QCOMPARE(user.logText().count("Connecting to port 6543"), 2);
        QVERIFY2(user.logText().contains(QRegularExpression("port.*6543\n(.*\n)*Connecting")),
                 "The edit is logged");
    }

    void aRunPausedAtItsFailureIsRetriedAndSkipped()
    {
        const QString full = flag("fail-orders-create");
        flag("fail-balancer-start");
        const ConsoleUser user({m_shop});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy"));
        QVERIFY(user.answer("Pause on failure") && user.answer("Deploy"));
        QVERIFY(user.noteSays("status", "The disk is full"));
        QVERIFY(QFile::remove(full) && clickButton(user.window(), "Retry It"));
        QVERIFY(user.noteSays("status", "start failed") && clickButton(user.window(), "Skip It"));
        QVERIFY(user.waitForRun(1));
        QCOMPARE(statusOfRun(user), Status::Terminated);
        QVERIFY(user.clickTab("Tasks") && user.listShows("operations", "Skipped"));
    }

    void whatWaitsSaysWhy()
    {
        const QString held = flag("hold-orders-create");
        const QString locked = flag("fail-orders-configure");
        const ConsoleUser user({m_shop});
        QVERIFY(user.deploy() && user.nodeShows("orders", "Creating"));
        QVERIFY(user.nodeShows("balancer", "Waits for shop") && user.clickNode("balancer"));
        QVERIFY(user.noteSays("status", "Why is this waiting?"));
        QVERIFY(user.noteSays("status", "uses_database to orders_")
                && user.noteSays("status", "create is running"));

        QVERIFY(QFile::remove(held) && user.nodeShows("orders", "Attempt 1 of 3\nNext try in"));
        QVERIFY(QFile::remove(locked) && user.waitForRun(1) && user.clickTab("Timeline"));
        const QQuickItem *retried = user.quickItem("timeline", "configure");
        QVERIFY(retried);
        QTRY_VERIFY_WITH_TIMEOUT(retried->property("bars").toList().size() >= 2, patienceMs);
        QVERIFY(retried->property("critical").toBool());
    }

    void oneSelectionRunsThroughEveryPanel()
    {
        const ConsoleUser user({m_shop});
        QVERIFY(user.deploy() && user.waitForRun(1) && user.clickEdge(shopToOrders));
        QVERIFY(user.listShows("facts", "Inherited from shop.uses_database")
                && user.listShows("facts", "all_to_all"));
        QVERIFY(user.listShows(
            "facts",
            "shop.uses_database|cloudify.relationships.connected_to|cloudify.relationships.depends_on"));
        QVERIFY(user.clickTab("YAML"));
        QCOMPARE(lineOnShow(user), "- type: shop.uses_database");

        QVERIFY(user.clickTab("Timeline") && user.clickQuick("timeline", "configure")
                && user.press(Qt::Key_End));
        QCOMPARE(user.canvas()->selection().nodes, QStringList{"balancer"});
        QVERIFY(user.press(Qt::Key_Home) && user.clickQuick("timeline", "configure"));
        QCOMPARE(user.canvas()->selection().nodes, QStringList{"orders"});
        QVERIFY(user.clickTab("Relations")
                && user.listShows("relations", "Its failure blocks|shop|uses_database|balancer"));
        QVERIFY(user.clickTab("State") && user.treeShows("runtimeProperties", "data", "set by create"));
        QVERIFY(clickRow(user.part<QTreeWidget>("runtimeProperties"), "data") && user.clickTab("YAML"));
        QCOMPARE(lineOnShow(user), "create: step.py");

        auto *source = user.part<QPlainTextEdit>("deployedSource");
        QVERIFY(source->find("balancer:"));
        QCOMPARE(user.canvas()->selection().nodes, QStringList{"balancer"});
        QVERIFY(user.clickTab("Log") && clickRow(user.part<QTableView>("log"), "Connecting to port 5432"));
        QCOMPARE(user.canvas()->selection().edges, QList{shopToOrders});
        QVERIFY(user.treeShows("operationInputs", "port", "5432"));

        QVERIFY(user.clickNode("orders") && clickButton(user.window(), "Show only the selection"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.logText().contains("Unpacked"), patienceMs);
        QVERIFY(user.logShows("Loading the schema"));
    }

    void theOrderingBugIsFoundFixedAndDeployed()
    {
        const ConsoleUser user;
        QVERIFY(user.clickWelcomeCard("Ordering") && user.deploy() && user.waitForRun(1));
        QCOMPARE(statusOfRun(user), Status::Failed);
        QVERIFY(user.nodeShows("app", "is not a port"));
        QTRY_VERIFY_WITH_TIMEOUT(paintedWordsOf(user.canvas()).contains("reads port too early"), patienceMs);
        QVERIFY(clickButton(user.window(), "Show Why") && user.noteSays("why", "Why is database_port null?"));
        QVERIFY(user.noteSays("why", "was written later")
                && user.noteSays("why", "No relationship makes app wait for database"));
        QVERIFY(clickButton(user.window(), "Show YAML"));
        QCOMPARE(lineOnShow(user), "database_port: { get_attribute: [database, port] }");

        QVERIFY(clickButton(user.window(), "Add depends_on") && user.settle());
        QCOMPARE(user.document()->blueprint()->nodes.find("app")->relationships.last().target, "database");
        QVERIFY(user.deploy("Save and Deploy"));
        QTRY_COMPARE_WITH_TIMEOUT(user.deployment().deployment.id, "ordering-2", patienceMs);
        QVERIFY(user.waitForRun(1));
        QCOMPARE(statusOfRun(user), Status::Terminated);
        QVERIFY(user.treeShows("outputs", "connection", "127.0.0.1:5432"));

        QVERIFY(clickButton(user.window(), "All deployments"));
        QVERIFY(user.quickItem("overview", "ordering-2") && user.clickQuick("overview", "ordering"));
        QTRY_VERIFY_WITH_TIMEOUT(user.part<ui::Banner>("diskNotice")->isVisible(), patienceMs);
    }

    void theOverlayLeadsToTheFixWithoutARealRun()
    {
        const ConsoleUser user;
        QVERIFY(user.clickWelcomeCard("Ordering") && user.deploy("Rehearse") && user.waitForRun(1));
        ui::Annotations &overlay = user.canvas()->canvasScene().annotations();
        QTRY_COMPARE_WITH_TIMEOUT(overlay.earlyReaderAt(overlay.labelRects().value(0).center()), "app",
                                  patienceMs);
        QTest::mouseClick(user.canvas()->viewport(), Qt::LeftButton, {},
                          user.canvas()->mapFromScene(overlay.labelRects().first().center()));
        QVERIFY(user.noteSays("why", "No relationship makes"));
        QVERIFY(clickButton(user.window(), "Add depends_on") && user.settle());
        QVERIFY(user.document()->diagnostics().isEmpty());
    }

    void aRehearsalIsMarkedFailsOnRequestAndLeavesNothing()
    {
        const ConsoleUser user({m_shop});
        QVERIFY(user.settle() && clickButton(user.window(), "Deploy") && user.dialog());
        QComboBox *failing = user.dialog()->findChildren<QComboBox *>().last();
        QTest::keyClicks(failing, "orders");
        QCOMPARE(failing->currentText(), "orders · create");
        QVERIFY(user.answer("Rehearse") && user.waitForRun(1));
        QVERIFY(user.part<ui::Banner>("rehearsalNotice")->isVisible());
        QVERIFY(user.nodeShows("orders", "Failed in create") && user.nodeShows("balancer", "Blocked"));

        QVERIFY(user.clickNode("orders") && user.chooseOnCanvas({"Make Fail", "create"}));
        QTRY_VERIFY_WITH_TIMEOUT(user.deployment().executions.last().options.debugging.failures.isEmpty(),
                                 patienceMs);
        QVERIFY(clickButton(user.window(), "Resume") && user.nodeShows("balancer", "Started"));
        QVERIFY(user.treeShows("outputs", "url", "unknown"));
        QVERIFY(user.logShows("would run") && !user.logText().contains("Initialising"));
        QVERIFY(clickButton(user.window(), "End Rehearsal") && user.quickItem("overview", "Go to Design"));
    }

    void aRehearsalIsSteppedThroughAndEndsWithTheWindow()
    {
        const ConsoleUser user({m_shop});
        QVERIFY(user.settle() && user.clickNode("balancer") && user.press(Qt::Key_F9));
        QVERIFY(statusOn(user.views().canvas, "balancer").hasBreakpoint);
        QVERIFY(clickButton(user.window(), "Deploy") && user.answer("Pause at the start")
                && user.answer("Rehearse"));
        QVERIFY(user.noteSays("status", "Paused before create") && user.press(Qt::Key_F10));
        QVERIFY(user.noteSays("status", "Paused before configure") && user.press(Qt::Key_F8));
        QVERIFY(user.noteSays("status", "Paused before start") && user.nodeShows("shop", "Started"));
        QVERIFY(statusOn(user.canvas(), "balancer").hasBreakpoint);
    }

    void aFinishedRunIsReplayed()
    {
        const ConsoleUser user({m_shop});
        QVERIFY(user.deploy() && user.waitForRun(1) && user.clickNode("orders")
                && user.logShows("Balancing"));
        QVERIFY(clickButton(user.window(), "Replay"));
        auto *scrubber = user.part<QSlider>("scrubber");
        QTRY_VERIFY_WITH_TIMEOUT(scrubber->isVisible(), patienceMs);
        QTest::mouseClick(scrubber, Qt::LeftButton, {}, {1, scrubber->height() / 2});
        QVERIFY(user.nodeShows("balancer", "Wait") && user.treeShows("runtimeProperties", "data", "nothing"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.logText().contains("Initialising"), patienceMs);
        QVERIFY(!findButton(user.window(), "Uninstall")
                && !findButton(user.window(), "Add a runtime property"));

        const QList<model::TaskRecord> &tasks = user.console()->deployment()->live().tasks;
        const auto configure = std::ranges::find(tasks, QString("cloudify.interfaces.lifecycle.configure"),
                                                 &model::TaskRecord::operation);
        while (*user.console()->deployment()->moment() < configure->startedAt)
            QVERIFY(clickButton(user.window(), "Next step"));
        QVERIFY(user.nodeShows("orders", "Configuring") && user.logShows("Initialising"));
        QVERIFY(user.treeShows("runtimeProperties", "data", "/data/orders")
                && user.treeShows("runtimeProperties", "port", "nothing"));
        QVERIFY(!user.logText().contains("Unpacked"));

        QVERIFY(clickButton(user.window(), "Play") && user.treeShows("runtimeProperties", "port", "5432"));
        QVERIFY(clickButton(user.window(), "Back to Now") && user.nodeShows("balancer", "Started")
                && user.logShows("Balancing"));
    }

    void aNodeIsScaledHealedAndOperatedFromItsMenu()
    {
        const ConsoleUser user({m_shop});
        QVERIFY(user.deploy() && user.waitForRun(1) && user.clickNode("web_host"));
        QVERIFY(user.chooseOnCanvas({"Scale…"}));
        QVERIFY(user.answer("Scale"));
        QVERIFY(user.waitForRun(2));
        QCOMPARE(statusOn(user.canvas(), "shop").instances, 3);

        QTest::mouseClick(user.canvas()->viewport(), Qt::LeftButton, {},
                          countPoint(user.canvas(), "web_host"));
        const QString first = user.console()->deployment()->view().instancesOf("web_host").first()->id;
        QVERIFY(user.clickNode(first) && user.nodeShows(first, "Started"));
        QVERIFY(user.chooseOnCanvas({"Scale This One In…"})
                && user.listShows("removal", "web_host|" + first));
        QVERIFY(user.answer("Scale") && user.waitForRun(3));
        QTRY_VERIFY_WITH_TIMEOUT(user.canvas()->nodeRect(first).isNull(), patienceMs);
        QCOMPARE(statusOn(user.canvas(), "shop").instances, 2);

        QVERIFY(user.clickNode("orders") && user.chooseOnCanvas({"Heal…"})
                && user.listShows("removal", "db_host"));
        QVERIFY(user.answer("Rehearse") && user.logShows("would run")
                && clickButton(user.window(), "End Rehearsal"));
        QVERIFY(user.waitForRun(3) && user.clickNode("orders") && user.chooseOnCanvas({"Heal…"}));
        QVERIFY(user.answer("Heal") && user.waitForRun(4));
        QCOMPARE(statusOfRun(user), Status::Terminated);
        QVERIFY(user.logShows("heal workflow succeeded"));
        QCOMPARE(user.logText().count("Initialising the cluster"), 2);

        QVERIFY(user.chooseOnCanvas({"Run an Operation", "maintenance.back_up…"})
                && user.answer("All Parameters"));
        QVERIFY(user.fill("allow_kwargs_override", "true")
                && user.fill("operation_kwargs", "{label: urgent}"));
        QVERIFY(user.answer("Execute Operation") && user.logShows("Backing up as urgent")
                && user.waitForRun(5));

        QVERIFY(clickButton(user.window(), "Uninstall")
                && user.listShows("removal", "External, and so left as it is|network"));
        QVERIFY(user.answer("Uninstall") && user.waitForRun(6) && user.nodeShows("shop", "Deleted"));
    }

    void aCollapsedContainerShowsWhatHappensInIt()
    {
        flag("fail-orders-create");
        const ConsoleUser user({m_shop});
        QVERIFY(user.deploy() && user.waitForRun(1) && user.nodeShows("db_host", "Started"));
        QVERIFY(user.clickNode("db_host") && user.press(Qt::Key_C));
        QVERIFY(user.nodeShows("db_host", "The disk is full"));
        QVERIFY(user.canvas()->nodeRect("orders").isNull());
    }
};

CYANO_TEST(DebuggerTest)
#include "debugger_test.moc"
