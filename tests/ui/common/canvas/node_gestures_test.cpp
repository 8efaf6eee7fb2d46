#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/common/canvas/designer.h"
#include "tests/ui/support/canvas_labels.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/delete_dialog.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QListWidget>
#include <QMimeData>
#include <QSemaphore>
#include <QThreadPool>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::ui;

class NodeGesturesTest : public QObject
{
    Q_OBJECT

private slots:
    void aTypeLandsWhereItIsDropped()
    {
        Designer d;
        const QPoint point = d.emptyPoint();
        const QRect host = d.canvas->nodeRect("host");
        d.dragType("cloudify.nodes.WebServer", point);
        QCOMPARE(d.selected(), QStringList{"web_server"});
        QVERIFY(d.canvas->nodeRect("web_server").contains(point));
        QCOMPARE(d.canvas->nodeRect("host"), host);
        QCOMPARE(QString(d.file->text()).remove("  web_server:\n    type: cloudify.nodes.WebServer\n"),
                 shopBlueprint());
        d.undo();
        QCOMPARE(d.file->text(), shopBlueprint());
        QVERIFY(d.file->arrangement().isEmpty());
    }

    void aTypeDroppedOnANodeGoesInside()
    {
        Designer d;
        d.dragType("cloudify.nodes.WebServer", nodePoint(d.canvas, "host"));
        QCOMPARE(d.relationships("web_server"), "contained_in host");
        QVERIFY(d.rect("host").contains(d.rect("web_server")));
        QVERIFY(!d.rect("app").intersects(d.rect("web_server")));
        d.dragType("cloudify.nodes.Volume", nodePoint(d.canvas, "cache"));
        QVERIFY(d.rect("cache").contains(d.rect("volume")));
    }

    void aTypeDroppedElsewhereAddsNothing()
    {
        Designer d;
        d.dragType("cloudify.nodes.WebServer", {-30, 200});
        QCOMPARE(d.file->text(), shopBlueprint());
    }

    void aLibraryTypeBringsItsImportEvenToAnEmptyFile()
    {
        Designer d{QString()};
        d.dragType("cloudify.nodes.openstack.Network", {300, 200});
        QVERIFY(d.file->text().contains("plugin:cloudify-openstack-plugin"));
        QVERIFY(d.node("network").derivesFrom("cloudify.nodes.Network"));
        QVERIFY(d.canvas->nodeRect("network").contains(300, 200));
    }

    void anEmptyFileIsOfferedTheBaseTypes()
    {
        Designer d{QString()};
        d.dragType("cloudify.nodes.Compute", {300, 200});
        QVERIFY(d.file->blueprint()->isValid());
        QCOMPARE(d.file->text().count("types.yaml"), 1);
        QCOMPARE(d.node("compute").type, "cloudify.nodes.Compute");
    }

    void thePaletteSearchesAndAddsByKeys()
    {
        Designer d(blueprintWith(" {}\n", "plugin:cloudify-openstack-plugin"));
        QAbstractItemModel *model = d.palette->findChild<QListView *>()->model();
        const QAbstractItemModelTester tester(model);
        QCOMPARE(model->index(0, 0).data(), u"OpenStack · Compute"_qs);
        QCOMPARE(model->index(1, 0).data(), "Server");
        d.palette->setFocus();
        d.type("qqq");
        QCOMPARE(model->rowCount(), 0);
        d.press(Qt::Key_Escape);
        d.type("fltip\n");
        QCOMPARE(d.node("floating_ip").type, "cloudify.nodes.openstack.FloatingIP");
    }

    void aLibraryPluginOpensOnAClick()
    {
        Designer d;
        auto *list = d.palette->findChild<QListView *>();
        const QAbstractItemModelTester tester(list->model());
        QVERIFY(clickRow(list, "OpenStack"));
        QVERIFY(clickRow(list, "KeyPair"));
        d.press(Qt::Key_Return);
        QCOMPARE(d.node("key_pair").type, "cloudify.nodes.openstack.KeyPair");
    }

    void quickAddOpensAtThePointer()
    {
        Designer d;
        const QPoint point = d.emptyPoint();
        d.doubleClick(point);
        QVERIFY(d.picker());
        QCOMPARE(d.picker()->pos(), point);
        d.type("webser\n");
        QVERIFY(!d.picker());
        QVERIFY(d.canvas->nodeRect("web_server").contains(point));

        d.press(Qt::Key_A, Qt::ShiftModifier);
        d.type("volume\n");
        QCOMPARE(d.node("volume").container, "web_server");

        d.press(Qt::Key_A);
        d.press(Qt::Key_Escape);
        QVERIFY(!d.picker() && d.canvas->hasFocus());
    }

    void movingChangesNoTextAndIsOneStep()
    {
        Designer d;
        const QRectF before = d.rect("cache");
        const QPoint point = d.emptyPoint();
        d.dragOnCanvas(nodePoint(d.canvas, "cache"), point);
        QVERIFY(d.canvas->nodeRect("cache").contains(point));
        QCOMPARE(d.file->text(), shopBlueprint());
        QCOMPARE(d.file->undoStack()->count(), 1);

        QVERIFY(d.file->save());
        QCOMPARE(layout::readSidecar(d.file->path())->placed.keys(), QStringList{"cache"});
        d.undo();
        QCOMPARE(d.rect("cache"), before);
    }

    void escapeGivesUpADrag()
    {
        Designer d;
        const QRect before = d.canvas->nodeRect("host");
        d.hold(nodePoint(d.canvas, "host"), d.emptyPoint());
        QVERIFY(d.canvas->nodeRect("host") != before);
        d.press(Qt::Key_Escape);
        d.release({50, 50});
        QCOMPARE(d.canvas->nodeRect("host"), before);
        QCOMPARE(d.file->undoStack()->count(), 0);
    }

    void draggingMovesBetweenHostsAndOut()
    {
        Designer d;
        d.hold(nodePoint(d.canvas, "app"), nodePoint(d.canvas, "db_host"));
        QVERIFY(paintedWordsOf(d.canvas).contains("Move into db_host"));
        d.release(nodePoint(d.canvas, "db_host"));
        QCOMPARE(d.file->text(), shopBlueprint().replace("target: host", "target: db_host"));
        QVERIFY(d.rect("db_host").contains(d.rect("app")) && !d.rect("db").intersects(d.rect("app")));

        d.dragOnCanvas(nodePoint(d.canvas, "app"), d.emptyPoint());
        QCOMPARE(d.relationships("app"), "connected_to db");
    }

    void altKeepsANodeInItsContainer()
    {
        Designer d;
        const QPoint from = nodePoint(d.canvas, "db");
        const qreal height = d.rect("db_host").height();
        d.dragOnCanvas(from, from + QPoint(0, 120), Qt::AltModifier);
        QCOMPARE(d.file->text(), shopBlueprint());
        QCOMPARE(d.rect("db_host").height(), height + 120);
    }

    void aMoveThatMakesACycleIsRefused()
    {
        Designer d;
        const QRect before = d.canvas->nodeRect("db");
        d.dragOnCanvas(nodePoint(d.canvas, "db"), nodePoint(d.canvas, "app"));
        QCOMPARE(d.notices.size(), 1);
        QCOMPARE(d.file->text(), shopBlueprint());
        QCOMPARE(d.canvas->nodeRect("db"), before);
    }

    void keysMoveANode()
    {
        Designer d;
        d.clickNode("cache");
        const QRectF before = d.rect("cache");
        for (int i = 0; i < 3; ++i)
            pressKey(Qt::Key_Right, Qt::ShiftModifier);
        d.settle();
        QCOMPARE(d.rect("cache"), before.translated(36, 0));
        QCOMPARE(d.file->undoStack()->count(), 1);

        d.press(Qt::Key_M);
        d.type("app\n");
        QCOMPARE(d.node("cache").container, "app");
        d.press(Qt::Key_M, Qt::ShiftModifier);
        QCOMPARE(d.node("cache").container, "host");
    }

    void severalNodesMoveAndAlignTogether()
    {
        Designer d;
        d.clickNode("host");
        d.clickNode("cache", Qt::ControlModifier);
        const QRectF cache = d.rect("cache");
        d.dragOnCanvas(nodePoint(d.canvas, "host"), nodePoint(d.canvas, "host") + QPoint(-24, -96));
        QCOMPARE(d.rect("cache"), cache.translated(-24, -96));

        d.press(Qt::Key_T, Qt::ShiftModifier);
        QCOMPARE(d.rect("cache").top(), d.rect("host").top());
        d.press(Qt::Key_R, Qt::ShiftModifier);
        QCOMPARE(d.rect("cache").right(), d.rect("host").right());
        QVERIFY(!d.rect("cache").intersects(d.rect("host")));

        d.press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(d.file->arrangement().isEmpty());
        QCOMPARE(d.rect("cache"), cache);
    }

    void renameFollowsEveryReference()
    {
        Designer d;
        const QPointF corner = d.rect("db").topLeft();
        d.clickNode("db");
        d.press(Qt::Key_F2);
        d.type("cache\n");
        const auto *prompt = d.canvas->findChild<NamePrompt *>();
        QVERIFY(prompt->isVisible() && labelText(prompt, "explanation").contains("cache"));
        d.press(Qt::Key_A, Qt::ControlModifier);
        d.type("orders\n");
        QCOMPARE(d.file->text(), shopBlueprint().replace(QRegularExpression("\\bdb\\b"), "orders"));
        QCOMPARE(d.selected(), QStringList{"orders"});
        QCOMPARE(d.rect("orders").topLeft(), corner);
    }

    void deleteShowsWhatItBreaks()
    {
        Designer d;
        d.clickNode("cache");
        d.press(Qt::Key_Delete);
        QVERIFY(d.rect("cache").isNull());
        d.undo();

        d.clickNode("db_host");
        d.press(Qt::Key_Delete);
        auto *dialog = d.canvas->findChild<DeleteDialog *>();
        QVERIFY(dialog && QTest::qWaitForWindowExposed(dialog));
        const auto *list = dialog->findChild<QListWidget *>();
        QVERIFY2(list->item(0)->text().contains("address"), qPrintable(list->item(0)->text()));
        QCOMPARE(d.file->text(), shopBlueprint());
        QVERIFY(clickButton(dialog, "Also delete the node inside"));
        QVERIFY(!list->item(0)->text().contains("address"));
        QVERIFY(clickButton(dialog, "Delete"));
        d.settle();
        QCOMPARE(d.file->blueprint()->nodes.names().join(u' '), "host app db cache");
    }

    void duplicateCopiesContents()
    {
        Designer d;
        const QRectF other = d.rect("db_host");
        d.clickNode("host");
        d.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(d.selected(), QStringList({"host_2", "app_2"}));
        QCOMPARE(d.relationships("app_2"), "contained_in host_2, connected_to db");
        QVERIFY(!d.rect("host_2").intersects(d.rect("host")));
        QCOMPARE(d.rect("db_host"), other);
    }

    void nodesFromElsewhereLandTogether()
    {
        // Enough nodes that the picture is not drawn afresh.
        QString more;
        for (int i = 0; i < 8; ++i)
            more += "  own_" + QString::number(i) + ": {type: cloudify.nodes.Root}\n";
        Designer d(shopBlueprint().replace("outputs:", more + "outputs:"));
        QString text = "node_templates:\n  base: {type: cloudify.nodes.Root}\n";
        for (const QString &name : QStringList{"one", "two", "three"})
            text +=
                "  " + name
                + ": {type: cloudify.nodes.Root, relationships: [{type: cloudify.relationships.depends_on, target: base}]}\n";
        const QRectF host = d.rect("host");
        QGuiApplication::clipboard()->setText(text);
        d.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(d.selected().size(), 4);
        const QRectF pasted = QRectF(d.rect("base")) | d.rect("one") | d.rect("two") | d.rect("three");
        QCOMPARE(d.rect("host"), host);
        QVERIFY(!pasted.intersects(host | d.rect("db_host") | d.rect("cache")));
    }

    void cutAndPasteWorkBetweenWindows()
    {
        Designer from;
        from.clickNode("host");
        from.press(Qt::Key_X, Qt::ControlModifier);
        QVERIFY(from.rect("app").isNull());
        QVERIFY(QGuiApplication::clipboard()->text().contains("# Faces the customers."));

        Designer to(blueprintWith(" {}\n"));
        to.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(to.relationships("app"), "contained_in host");
        QVERIFY(to.canvas->rect().contains(to.canvas->nodeRect("host")));

        to.clickNode("app");
        to.press(Qt::Key_C, Qt::ControlModifier);
        to.press(Qt::Key_V, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(to.node("app_2").container, "app");

        QGuiApplication::clipboard()->setText("just some words");
        to.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(to.notices.size(), 1);
    }

    void copyLeavesReadingScriptsToAnotherThread()
    {
        Designer from(
            blueprintWith("\n  job: { type: cloudify.nodes.Root, interfaces: { own: { run: run.sh } } }\n"),
            {{"run.sh", "early"}});
        from.clickNode("job");
        QThreadPool *pool = QThreadPool::globalInstance();
        QVERIFY(pool->waitForDone(patienceMs));
        QSemaphore gate;
        for (int thread = 0; thread < pool->maxThreadCount(); ++thread)
            pool->start([&gate] { gate.acquire(); });
        pressKey(Qt::Key_C, Qt::ControlModifier);
        writeFile(from.file.filePath("run.sh"), "late");
        gate.release(pool->maxThreadCount());
        QVERIFY(pool->waitForDone(patienceMs));
        // As another program gets it.
        const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        QVERIFY(data->data(data->formats().last()).contains(QByteArray("late").toBase64()));

        Designer to(blueprintWith(" {}\n"));
        to.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(readFile(to.file.filePath("run.sh")), "late");
    }

    void aContainerCollapses()
    {
        Designer d;
        const QRectF db = d.rect("db");
        d.click(d.canvas->nodeRect("db_host").topRight() + QPoint(-16, 36));
        QVERIFY(d.canvas->nodeRect("db").isNull());
        QVERIFY(!edgePoint(d.canvas, {"app", 1}).isNull());
        d.press(Qt::Key_X);
        QCOMPARE(d.rect("db"), db);
    }

    void groupsAreMadeAndChanged()
    {
        Designer d;
        const auto members = [&] { return d.file->blueprint()->groups.at(0).members.join(u' '); };
        d.clickNode("host");
        d.press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(members(), "host");
        d.press(Qt::Key_F2);
        d.type("front\n");

        d.clickNode("cache");
        d.press(Qt::Key_J);
        d.type("\n");
        QCOMPARE(members(), "host cache");
        d.click(groupPoint(d.canvas, "front"));
        QCOMPARE(d.file->selection().groups, QStringList{"front"});
        d.press(Qt::Key_S);
        QVERIFY(d.file->blueprint()->scalingGroups.contains("front"));

        const QRectF cache = d.rect("cache");
        d.dragOnCanvas(groupPoint(d.canvas, "front"), groupPoint(d.canvas, "front") + QPoint(0, -48));
        QCOMPARE(d.rect("cache"), cache.translated(0, -48));

        d.clickNode("host");
        d.press(Qt::Key_J, Qt::ShiftModifier);
        d.type("\n");
        QCOMPARE(members(), "cache");
        d.press(Qt::Key_G);
        d.type("front\n");
        d.press(Qt::Key_Delete);
        QVERIFY(d.file->blueprint()->groups.isEmpty());
        QCOMPARE(d.file->blueprint()->nodes.size(), 5);
    }

    void anImportedNodeLeadsToItsFileAndIsChangedThere()
    {
        const QString text = blueprintWith("\n  own:\n    type: cloudify.nodes.Compute\n", "more.yaml");
        Designer d(text, {{"more.yaml", "node_templates:\n  theirs:\n    type: cloudify.nodes.Root\n"}});
        const QPoint mark = d.canvas->nodeRect("theirs").topRight() + QPoint(-16, 18);
        QCOMPARE(d.canvas->hitAt(mark).kind, Hit::Kind::ImportMark);
        d.click(mark);
        QCOMPARE(d.revealed.value(0).path(), d.file.filePath("more.yaml"));

        d.dragOnCanvas(nodePoint(d.canvas, "theirs"), nodePoint(d.canvas, "own"));
        QCOMPARE(d.node("theirs").container, "own");
        QCOMPARE(d.node("theirs").relationships.first().definition.range().path(),
                 d.file.filePath("more.yaml"));
        d.undo();
        QCOMPARE(d.node("theirs").container, "");
        QCOMPARE(d.file->text(), text);
    }
};

CYANO_TEST(NodeGesturesTest)
#include "node_gestures_test.moc"
