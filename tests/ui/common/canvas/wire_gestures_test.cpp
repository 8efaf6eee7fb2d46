#include "tests/support/testing.h"
#include "tests/ui/common/canvas/designer.h"
#include "tests/ui/support/canvas_labels.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/annotations.h"
#include "ui/common/canvas/canvas_scene.h"

#include <QListWidget>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::ui;

class WireGesturesTest : public QObject
{
    Q_OBJECT

private slots:
    void thePickerOffersTheBestFitFirst()
    {
        Designer d(blueprintWith("\n  vm:\n    type: cloudify.nodes.openstack.Server\n"
                                 "  port:\n    type: cloudify.nodes.openstack.Port\n",
                                 "plugin:cloudify-openstack-plugin"));
        d.dragOnCanvas(handlePoint(d.canvas, "vm"), nodePoint(d.canvas, "port"));
        QVERIFY(d.picker());
        QVERIFY(rowsIn(d.picker()).first().endsWith("server_connected_to_port"));
        d.press(Qt::Key_Return);
        QCOMPARE(d.relationships("vm"), "server_connected_to_port port");
        QVERIFY(!edgePoint(d.canvas, {"vm", 0}).isNull());
    }

    void aRelationshipIsPickedWithTheMouse()
    {
        Designer d;
        d.dragOnCanvas(handlePoint(d.canvas, "cache", Qt::RightEdge), nodePoint(d.canvas, "db"));
        QVERIFY(clickRow(d.picker()->findChild<QListWidget *>(), "depends_on"));
        d.settle();
        QCOMPARE(d.relationships("cache"), "depends_on db");
    }

    void aClickElsewhereDismissesThePicker()
    {
        Designer d;
        d.dragOnCanvas(handlePoint(d.canvas, "cache"), nodePoint(d.canvas, "db"));
        d.click(d.emptyPoint());
        QVERIFY(!d.picker());
        QCOMPARE(d.file->text(), shopBlueprint());
    }

    void aCycleIsRefusedDuringTheDrag()
    {
        Designer d;
        d.hold(handlePoint(d.canvas, "db", Qt::LeftEdge), nodePoint(d.canvas, "app"));
        const QString reason = paintedWordsOf(d.canvas).last();
        QVERIFY2(reason.contains("cycle"), qPrintable(reason));
        QCOMPARE(d.canvas->canvasScene().node("app")->emphasis(), Emphasis::None);
        QCOMPARE(d.canvas->canvasScene().node("cache")->emphasis(), Emphasis::Related);
        d.release(nodePoint(d.canvas, "app"));
        QVERIFY(!d.picker());
        QCOMPARE(d.notices, QStringList{reason});
    }

    void aSecondContainerIsRefused()
    {
        Designer d;
        d.dragOnCanvas(handlePoint(d.canvas, "app", Qt::LeftEdge), nodePoint(d.canvas, "cache"));
        d.type("contained_in\n");
        QVERIFY(d.picker());
        QVERIFY2(labelText(d.picker(), "explanation").contains("host"),
                 qPrintable(labelText(d.picker(), "explanation")));
        QCOMPARE(d.file->text(), shopBlueprint());
    }

    void aWireToNowhereAddsAConnectedNode()
    {
        Designer d;
        const QPoint point = d.emptyPoint();
        d.dragOnCanvas(handlePoint(d.canvas, "cache"), point);
        d.type("network\n");
        QCOMPARE(d.node("cache").relationships.value(0).target, "network");
        QVERIFY(d.canvas->nodeRect("network").contains(point));
        d.undo();
        QCOMPARE(d.file->text(), shopBlueprint());
    }

    void keysConnect()
    {
        Designer d;
        d.clickNode("cache");
        d.type("cdb_host\ndepends\n");
        QCOMPARE(d.relationships("cache"), "depends_on db_host");
    }

    void anEdgeIsRetargeted()
    {
        Designer d;
        d.click(edgePoint(d.canvas, {"app", 1}));
        QVERIFY(d.file->selection().edges == QList<EdgeId>({{"app", 1}}));
        d.dragOnCanvas(edgeEndPoint(d.canvas, {"app", 1}), d.emptyPoint());
        QCOMPARE(d.file->text(), shopBlueprint());
        d.dragOnCanvas(edgeEndPoint(d.canvas, {"app", 1}), nodePoint(d.canvas, "cache"));
        QCOMPARE(d.file->text(), shopBlueprint().replace("target: db\n", "target: cache\n"));
        d.type("rdb\n");
        QCOMPARE(d.file->text(), shopBlueprint());
    }

    void anEdgeIsRetypedReorderedAndDeleted()
    {
        Designer d;
        d.doubleClick(edgePoint(d.canvas, {"app", 1}));
        d.type("depends_on\n");
        QCOMPARE(d.relationships("app"), "contained_in host, depends_on db");
        QCOMPARE(paintedWordsOf(d.canvas).filter("depends on"), QStringList{u"depends on · 2 of 2"_qs});
        d.press(Qt::Key_BracketLeft);
        QCOMPARE(d.relationships("app"), "depends_on db, contained_in host");
        d.press(Qt::Key_Delete);
        QCOMPARE(d.relationships("app"), "contained_in host");
    }

    void keysWalkANodesRelationships()
    {
        Designer d;
        d.clickNode("app");
        d.type("ee");
        QVERIFY(d.file->selection().edges == QList<EdgeId>({{"app", 1}}));
        d.press(Qt::Key_Return);
        QVERIFY(d.revealed.value(0).text().endsWith(u"target: db"));
        d.type("e");
        QCOMPARE(d.selected(), QStringList{"app"});
    }

    void dataReferencesAreDrawn()
    {
        Designer d(blueprintWith(R"(
  db:
    type: cloudify.nodes.Root
  early:
    type: cloudify.nodes.Compute
    properties:
      ip: { get_attribute: [db, address] }
  late:
    type: cloudify.nodes.Compute
    properties:
      ip: { get_attribute: [db, address] }
    relationships:
      - { type: cloudify.relationships.depends_on, target: db }
)"));
        const auto reads = [&] { return paintedWordsOf(d.canvas).filter("address"); };
        QTRY_COMPARE_WITH_TIMEOUT(reads(), QStringList{"reads address too early"}, patienceMs);
        d.press(Qt::Key_D);
        QTRY_COMPARE_WITH_TIMEOUT(reads().size(), 2, patienceMs);
    }
};

CYANO_TEST(WireGesturesTest)
#include "wire_gestures_test.moc"
