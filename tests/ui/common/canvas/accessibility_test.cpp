#include "tests/support/testing.h"
#include "tests/ui/common/canvas/designer.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/accessible_canvas.h"

#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QMetaEnum>

using namespace cyano::test;
using namespace cyano::ui;

namespace {

/// Stands in for a screen reader.
class Listener : public QObject
{
public:
    explicit Listener(const CanvasView *view)
    {
        connect(view->findChild<CanvasAnnouncer *>(), &CanvasAnnouncer::announced, this,
                [this](QAccessibleInterface *source, QAccessible::Event kind) {
                    m_heard.append(
                        QString::fromLatin1(QMetaEnum::fromType<QAccessible::Event>().valueToKey(kind)) + u' '
                        + source->text(QAccessible::Name));
                });
    }

    /// "Focus app", since it was last asked.
    QStringList take() { return std::exchange(m_heard, {}); }

private:
    QStringList m_heard;
};

QAccessibleInterface *itemOf(const Designer &designer, const QString &name)
{
    const QAccessibleInterface *canvas = QAccessible::queryAccessibleInterface(designer.canvas);
    for (int i = 0; i < canvas->childCount(); ++i) {
        if (canvas->child(i)->text(QAccessible::Name) == name)
            return canvas->child(i);
    }
    return nullptr;
}

QString descriptionOf(const Designer &designer, const QString &name)
{
    const QAccessibleInterface *item = itemOf(designer, name);
    return item ? item->text(QAccessible::Description) : QString();
}

} // namespace

class CanvasAccessibilityTest : public QObject
{
    Q_OBJECT

private slots:
    void everyItemIsAChildWithItsPlace()
    {
        Designer designer;
        designer.clickNode("cache");
        designer.press(Qt::Key_G, Qt::ControlModifier);
        QAccessibleInterface *canvas = QAccessible::queryAccessibleInterface(designer.canvas);
        for (int i = 0; i < canvas->childCount(); ++i) {
            QCOMPARE(canvas->indexOfChild(canvas->child(i)), i);
            QCOMPARE(canvas->child(i)->parent(), canvas);
        }
        const QWidget *viewport = designer.canvas->viewport();
        QAccessibleInterface *app = itemOf(designer, "app");
        QVERIFY(app);
        QCOMPARE(app->rect().topLeft(), viewport->mapToGlobal(designer.canvas->nodeRect("app").topLeft()));
        QCOMPARE(canvas->childAt(app->rect().center().x(), app->rect().center().y()), app);
        const QPoint onWire = viewport->mapToGlobal(edgePoint(designer.canvas, {"app", 1}));
        QVERIFY(itemOf(designer, "app to db"));
        QCOMPARE(canvas->childAt(onWire.x(), onWire.y()), itemOf(designer, "app to db"));
        QCOMPARE(descriptionOf(designer, "Group " + designer.file->blueprint()->groups.names().first()),
                 "Members: cache");

        QVERIFY(!app->state().offscreen);
        designer.canvas->panBy({5000, 0});
        QVERIFY(app->state().offscreen);
    }

    void whatThePictureShowsIsSaidInWords()
    {
        Designer designer;
        QVERIFY(descriptionOf(designer, "app").contains("Inside host"));
        QVERIFY(descriptionOf(designer, "app to db").contains("connected_to"));
        designer.canvas->setNodeStatus("db",
                                       {.state = RunState::Failed, .text = "Failed", .detail = "No disk"});
        QVERIFY(descriptionOf(designer, "db").startsWith("Failed\nNo disk"));
        designer.replaceInSource("target: db\n", "target: bd\n");
        QVERIFY2(descriptionOf(designer, "app").contains("1 error"),
                 qPrintable(descriptionOf(designer, "app")));
        QVERIFY(itemOf(designer, "host")->state().expanded);
        designer.clickNode("host");
        designer.press(Qt::Key_X);
        QVERIFY(itemOf(designer, "host")->state().collapsed);
        QVERIFY(!itemOf(designer, "app"));
    }

    void selectionFocusAndStateAreAnnounced()
    {
        Designer designer;
        Listener listener(designer.canvas);
        designer.clickNode("app");
        QStringList heard = listener.take();
        QVERIFY2(heard.contains("Selection app") && heard.contains("Focus app"),
                 qPrintable(heard.join(u'|')));
        QVERIFY(itemOf(designer, "app")->state().selected && itemOf(designer, "app")->state().focused);
        QVERIFY(!itemOf(designer, "db")->state().selected);

        designer.canvas->setNodeStatus("app", {RunState::Running, "Starting"});
        QVERIFY(listener.take().contains("DescriptionChanged app"));
        designer.press(Qt::Key_E);
        designer.press(Qt::Key_E);
        QVERIFY(listener.take().contains("Focus app to db"));
        designer.press(Qt::Key_Escape);
        QVERIFY(listener.take().contains("Focus Canvas"));

        designer.press(Qt::Key_A);
        designer.type("Compute\n");
        QVERIFY(listener.take().contains("Focus " + designer.selected().value(0)));
    }

    void anItemThatGoesIsWithdrawn()
    {
        Designer designer;
        const QAccessible::Id id = QAccessible::uniqueId(itemOf(designer, "cache"));
        designer.replaceInSource("  cache:", "  store:");
        QVERIFY(!QAccessible::accessibleInterface(id));
        QVERIFY(itemOf(designer, "store"));
    }

    void aToolCanSelectAnItemAndOpenItsMenu()
    {
        Designer designer;
        itemOf(designer, "db")->actionInterface()->doAction(QAccessibleActionInterface::showMenuAction());
        QCOMPARE(designer.selected(), QStringList{"db"});
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), patienceMs);
        QVERIFY(QApplication::activePopupWidget()->actions().contains(designer.canvas->action("connect")));
        QApplication::activePopupWidget()->close();
    }

    void keysAloneConnectContainAndMove()
    {
        Designer designer;
        designer.press(Qt::Key_Slash);
        designer.type("cache\n");
        designer.press(Qt::Key_C);
        designer.type("app\n");
        designer.type("depends_on\n");
        designer.press(Qt::Key_Slash);
        designer.type("cache\n");
        designer.press(Qt::Key_M);
        designer.type("db_host\n");
        QVERIFY2(designer.relationships("cache").contains("depends_on app"),
                 qPrintable(designer.relationships("cache")));
        QCOMPARE(designer.node("cache").container, "db_host");
        const QPointF before = designer.rect("cache").topLeft() - designer.rect("db_host").topLeft();
        designer.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(designer.rect("cache").topLeft() - designer.rect("db_host").topLeft(),
                 before + QPointF(0, 12));
    }
};

CYANO_TEST(CanvasAccessibilityTest)
#include "accessibility_test.moc"
