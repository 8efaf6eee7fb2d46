#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/common/canvas/designer.h"
#include "tests/ui/support/canvas_labels.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/annotations.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/export.h"
#include "ui/common/canvas/fuzzy.h"

#include <QXmlStreamReader>

#include <thread>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::ui;

namespace {

QString manyNodes(int count)
{
    QString templates = "\n";
    for (int i = 0; i < count; ++i)
        templates += QString("  node_%1: { type: cloudify.nodes.Root }\n").arg(i);
    return blueprintWith(templates);
}

void turnWheel(CanvasView *view, QPoint at, int notches, Qt::KeyboardModifiers modifiers)
{
    QWheelEvent event(at, view->viewport()->mapToGlobal(at), {}, {0, 120 * notches}, {}, modifiers,
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(view->viewport(), &event);
}

bool shows(CanvasView *view, const QRect &area, Role role)
{
    const QImage image = view->viewport()->grab(area).toImage();
    const QColor wanted = theme::color(role);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QColor pixel = image.pixelColor(x, y);
            if (std::abs(pixel.red() - wanted.red()) + std::abs(pixel.green() - wanted.green())
                    + std::abs(pixel.blue() - wanted.blue())
                < 40)
                return true;
        }
    }
    return false;
}

} // namespace

class ViewTest : public QObject
{
    Q_OBJECT

private slots:
    void clicksAndBandsSelect()
    {
        Designer d;
        d.clickNode("app");
        d.clickNode("cache", Qt::ShiftModifier);
        QCOMPARE(d.selected(), QStringList({"app", "cache"}));
        d.clickNode("app", Qt::ControlModifier);
        QCOMPARE(d.selected(), QStringList{"cache"});
        d.click(d.emptyPoint());
        QVERIFY(d.file->selection().isEmpty());

        const QRect host = d.canvas->nodeRect("host").adjusted(-16, -16, 16, 16);
        d.dragOnCanvas(host.topLeft(), host.bottomRight());
        QCOMPARE(d.selected(), QStringList({"host", "app"}));
        d.press(Qt::Key_A, Qt::ControlModifier);
        QCOMPARE(d.selected().size(), 5);
        d.press(Qt::Key_Escape);
        QVERIFY(d.file->selection().isEmpty());
    }

    void arrowsReachEveryNode()
    {
        Designer d;
        d.press(Qt::Key_Right);
        QStringList reached = d.selected();
        for (qsizetype i = 0; i < reached.size(); ++i) {
            for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down}) {
                d.file->select({{reached.at(i)}});
                d.press(key);
                reached += d.selected();
                reached.removeDuplicates();
            }
        }
        QCOMPARE(reached.size(), 5);
        d.file->select({{"host"}});
        d.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(d.selected(), QStringList({"host", "app"}));
    }

    void zoomsAboutThePointerAndPans()
    {
        Designer d;
        const QRect fitted = d.canvas->nodeRect("db");
        const QPoint point = nodePoint(d.canvas, "db");
        turnWheel(d.canvas, point, 3, Qt::ControlModifier);
        QVERIFY(d.canvas->zoom() > 1.5);
        QVERIFY((nodePoint(d.canvas, "db") - point).manhattanLength() <= 2);
        d.press(Qt::Key_F);
        QCOMPARE(d.canvas->nodeRect("db"), fitted);

        turnWheel(d.canvas, point, -1, {});
        QVERIFY(d.canvas->nodeRect("db").top() < fitted.top());
        QVERIFY(clickButton(d.canvas, "Fit"));
        QTest::keyPress(d.canvas, Qt::Key_Space);
        d.dragOnCanvas(point, point + QPoint(80, -40));
        QTest::keyRelease(d.canvas, Qt::Key_Space);
        QCOMPARE(d.canvas->nodeRect("db"), fitted.translated(80, -40));

        d.press(Qt::Key_Minus);
        QCOMPARE(d.canvas->zoom(), 0.8);
        d.press(Qt::Key_0);
        QCOMPARE(d.canvas->zoom(), 1.0);
    }

    void findAndTheMinimapLeadThroughALargePicture()
    {
        Designer d(manyNodes(700));
        d.canvas->action("foldNothing")->trigger();
        d.settle();
        auto *minimap = d.canvas->findChild<QWidget *>("minimap");
        QVERIFY(d.canvas->zoom() < 0.3 && !minimap->isVisible());
        d.clickNode("node_40");
        QCOMPARE(d.selected(), QStringList{"node_40"});
        QVERIFY(shows(d.canvas, d.canvas->nodeRect("node_40").adjusted(-2, -2, 2, 2), Role::Accent));

        d.press(Qt::Key_F, Qt::ControlModifier);
        d.type("node_699\n");
        QCOMPARE(d.canvas->zoom(), 1.0);
        QVERIFY(d.canvas->nodeRect("node_699").contains(d.canvas->rect().center()));
        QVERIFY(minimap->isVisible());
        QTest::mouseClick(minimap, Qt::LeftButton, {}, {16, 12});
        QVERIFY(d.canvas->rect().intersects(d.canvas->nodeRect("node_0")));

        d.file->select({{"node_350"}});
        QVERIFY(d.canvas->rect().contains(d.canvas->nodeRect("node_350")));
    }

    void aDragPastTheEdgeScrolls()
    {
        Designer d;
        const qreal left = d.canvas->visibleArea().left();
        d.hold(nodePoint(d.canvas, "cache"), {-20, 100});
        QTRY_VERIFY_WITH_TIMEOUT(d.canvas->visibleArea().left() < left - 30, patienceMs);
        d.release({-20, 100});
    }

    void typingMovesTheCanvasAndBrokenYamlDoesNot()
    {
        Designer d;
        const NodeItem *item = d.canvas->canvasScene().node("host");
        const QRect host = d.canvas->nodeRect("host");
        d.replaceInSource("outputs:", "  queue:\n    type: cloudify.nodes.Root\noutputs:");
        QVERIFY(!d.canvas->nodeRect("queue").isNull());
        QCOMPARE(d.canvas->canvasScene().node("host"), item);
        QCOMPARE(d.canvas->nodeRect("host"), host);

        d.replaceInSource("queue:", "queue: [");
        QVERIFY(d.file->isBroken() && !d.canvas->nodeRect("queue").isNull());
        const QRect cache = d.canvas->nodeRect("cache");
        d.dragOnCanvas(nodePoint(d.canvas, "cache"), nodePoint(d.canvas, "host"));
        QCOMPARE(d.notices.size(), 1);
        QCOMPARE(d.canvas->nodeRect("cache"), cache);
    }

    void aProblemIsABadgeThatLeadsToItsCause()
    {
        Designer d;
        d.replaceInSource("nodes.Root", "nodes.Rot");
        const QPoint corner = d.canvas->nodeRect("cache").topRight();
        QVERIFY(shows(d.canvas, QRect(corner - QPoint(12, 12), QSize(24, 24)), Role::Failed));
        d.click(corner);
        QCOMPARE(d.revealed.value(0).text(), u"cloudify.nodes.Rot");
        d.undo();
        QVERIFY(d.canvas->hitAt(corner).kind != Hit::Kind::Badge);
    }

    void theMenuOffersWhatFits()
    {
        Designer d;
        const QPoint point = edgePoint(d.canvas, {"app", 1});
        QTest::mouseClick(d.canvas->viewport(), Qt::RightButton, {}, point);
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, d.canvas->mapToGlobal(point));
        QCoreApplication::sendEvent(d.canvas->viewport(), &event);
        auto *menu = d.canvas->findChild<QMenu *>();
        QVERIFY(menu && !menu->actions().contains(d.canvas->action("duplicate")));
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(d.canvas->action("retype")).center());
        QTRY_VERIFY_WITH_TIMEOUT(d.picker(), patienceMs);
        d.type("depends_on\n");
        QCOMPARE(d.relationships("app"), "contained_in host, depends_on db");
    }

    void noTwoCommandsShareAKey()
    {
        const Designer d;
        QSet<QKeySequence> taken;
        for (const QAction *action : d.canvas->actions()) {
            for (const QKeySequence &keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken.insert(keys);
            }
        }
    }

    void aRunIsShownButCannotBeEdited()
    {
        const OpenBlueprint file(shopBlueprint());
        CanvasView view;
        view.setNodeStatus("db", {RunState::Failed, "Failed"});
        view.setPicture(file->blueprint(), file->layout());
        view.setEdgeStatus({"app", 1}, {RunState::Running, "establish"});
        QVERIFY(showWindow(&view, {900, 600}));
        QVERIFY(shows(&view, view.nodeRect("db"), Role::Failed));
        QCOMPARE(paintedWordsOf(&view).filter("establish"), QStringList{"establish"});
        view.setNodeStatus("db", {RunState::Done, "Started"});
        QVERIFY(shows(&view, view.nodeRect("db"), Role::Done)
                && !shows(&view, view.nodeRect("db"), Role::Failed));

        const QPoint apart = nodePoint(&view, "db") - nodePoint(&view, "app");
        drag(view.viewport(), nodePoint(&view, "db"), nodePoint(&view, "db") + QPoint(90, 0));
        QCOMPARE(view.selection().nodes, QStringList{"db"});
        QCOMPARE(nodePoint(&view, "db") - nodePoint(&view, "app"), apart);
        view.clearStatuses();
        QVERIFY(!shows(&view, view.nodeRect("db"), Role::Done));
    }

    void exportsWithNoWindow()
    {
        Theme::instance();
        const OpenBlueprint file(shopBlueprint().replace("  cache:", u"  \"<b>café</b> & co\":"_qs));
        const auto exported = [&](const QString &name) {
            // As the window does it.
            Result<> result;
            std::thread([&] {
                result = exportPicture(file->blueprint(), file->layout(), file.filePath(name));
            }).join();
            return result ? readFile(file.filePath(name)) : result.error().toUtf8();
        };
        QXmlStreamReader svg(exported("a b.svg"));
        QStringList texts;
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts.append(svg.readElementText());
        }
        QVERIFY(!svg.hasError());
        QVERIFY2(texts.contains("db_host") && texts.contains(u"<b>café</b> & co"),
                 qPrintable(texts.join(u'|')));
        QVERIFY(QImage::fromData(exported("a.PNG")).width() > 2 * file->layout()->bounds.width());
        QVERIFY(exported("a.pdf").startsWith("%PDF"));
        QVERIFY(exported("a.gif").contains(".svg, .png or .pdf"));
        QVERIFY(exported("missing/a.svg").startsWith("Cannot export"));
    }

    void searchPrefersTheCloserName()
    {
        QVERIFY(matchScore("server", "Server") > matchScore("server", "ServerGroup"));
        QVERIFY(matchScore("server", "ServerGroup") > matchScore("server", "WebServer"));
        QVERIFY(matchScore("sg", "SecurityGroup") > matchScore("sg", "Storage"));
        QVERIFY(matchScore("open port", "Port", "OpenStack") > 0);
        QCOMPARE(matchScore("aws port", "Port", "OpenStack"), 0);
    }
};

CYANO_TEST(ViewTest)
#include "view_test.moc"
