#include "tests/support/files.h"
#include "tests/support/testing.h"
#include "tests/ui/common/canvas/designer.h"
#include "tests/ui/support/canvas_labels.h"
#include "tests/ui/support/canvas_points.h"
#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/export.h"

#include <QAccessible>
#include <QMenu>
#include <QUndoStack>

using namespace cyano;
using namespace cyano::test;
using namespace cyano::ui;

namespace {

QString needing(const QString &name, const QStringList &targets = {},
                const QString &type = QStringLiteral("cloudify.nodes.Root"))
{
    QString text = QString("  %1:\n    type: %2\n").arg(name, type);
    text += targets.isEmpty() ? u"" : u"    relationships:\n";
    for (const QString &target : targets)
        text += QString("      - { type: cloudify.relationships.depends_on, target: %1 }\n").arg(target);
    return text;
}

/// `site` needs `net` directly, which it also does through `vm` and `port`.
QString chainBlueprint()
{
    return blueprintWith(u'\n' + needing("net") + needing("port", {"net"}) + needing("vm", {"port"})
                         + needing("site", {"vm", "net"}) + needing("dns", {"site"}) + needing("apart"));
}

const QString twoNodes = "node_templates:\n" + needing("first") + needing("second");

/// Something for each way of folding.
QString mixedBlueprint()
{
    return shopBlueprint().replace(
        "node_templates:", "  - plugin:cloudify-openstack-plugin\n  - more.yaml\n  - eu--region.yaml\n"
                           "groups:\n  front: { members: [host, cache] }\nnode_templates:\n"
                               + needing("lan", {}, "cloudify.nodes.openstack.Network")
                               + needing("gate", {"lan"}, "cloudify.nodes.openstack.Router"));
}

QMap<QString, QString> mixedFiles()
{
    return {{"more.yaml", twoNodes}, {"region.yaml", twoNodes}};
}

QString wideBlueprint(int count)
{
    QString templates = "\n";
    for (int i = 0; i < count; ++i)
        templates += needing(QString("private_subnet_%1").arg(i),
                             i % 4 ? QStringList{QString("private_subnet_%1").arg(i - 1)} : QStringList());
    return blueprintWith(templates);
}

QStringList boxesOf(const Designer &d)
{
    QStringList names = d.canvas->picture().boxes.names();
    names.sort();
    return names;
}

void clickBar(Designer &d, const QString &command)
{
    auto *button = d.canvas->findChild<QAbstractButton *>(command + "Button");
    QVERIFY(button->isVisible());
    QTest::mouseClick(button, Qt::LeftButton);
    d.settle();
}

QMenu *foldMenu(const Designer &d)
{
    return d.canvas->findChild<QWidget *>("lensBar")->findChild<QMenu *>();
}

void foldWithMouse(Designer &d, const QString &command)
{
    clickBar(d, "foldBy");
    QMenu *menu = foldMenu(d);
    QVERIFY(menu->isVisible());
    QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(d.canvas->action(command)).center());
    d.activate();
    d.settle();
}

void foldWithKeys(Designer &d, Qt::Key letter)
{
    d.press(Qt::Key_Z);
    QVERIFY(foldMenu(d)->isVisible());
    QTest::keyClick(foldMenu(d), letter);
    d.activate();
    d.settle();
}

QPoint chevronPoint(const Designer &d, const QString &box)
{
    const NodeItem *item = d.canvas->canvasScene().node(box);
    return d.canvas->mapFromScene(item->pos() + item->geometry().chevron.center());
}

} // namespace

class LensTest : public QObject
{
    Q_OBJECT

private slots:
    void anImpliedRelationshipShowsWhenAskedForOrSelected()
    {
        Designer d(chainBlueprint());
        const auto isShown = [&](int index) {
            return d.canvas->canvasScene().wire({"site", index})->isVisible();
        };
        QVERIFY(isShown(0) && !isShown(1));
        const QRectF site = d.rect("site");

        d.clickNode("net");
        QVERIFY(isShown(1));
        d.click(edgePoint(d.canvas, {"site", 1}));
        QCOMPARE(d.file->selection().edges, (QList<EdgeId>{{"site", 1}}));
        QVERIFY(isShown(1));
        d.press(Qt::Key_Escape);
        QVERIFY(!isShown(1));

        clickBar(d, "implied");
        QVERIFY(isShown(1));
        d.press(Qt::Key_I, Qt::ShiftModifier);
        QVERIFY(!isShown(1));
        QCOMPARE(d.rect("site"), site);

        d.canvas->setEdgeStatus({"site", 1}, {RunState::Failed, "establish"});
        QVERIFY(isShown(1));
        d.canvas->clearStatuses();
        d.replaceInSource("target: port", "target: apart");
        QVERIFY(isShown(1));
    }

    void foldsInEachWay_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<Qt::Key>("letter");
        QTest::addColumn<QString>("fold");
        QTest::addColumn<QString>("member");
        QTest::newRow("container") << "foldByContainer" << Qt::Key_C << "host" << "app";
        QTest::newRow("group") << "foldByGroup" << Qt::Key_G << "[front]" << "cache";
        QTest::newRow("namespace") << "foldByNamespace" << Qt::Key_N << "[eu]" << "eu--first";
        QTest::newRow("file") << "foldByFile" << Qt::Key_F << "[more.yaml]" << "first";
        QTest::newRow("plugin") << "foldByPlugin" << Qt::Key_P << "[openstack]" << "gate";
    }

    void foldsInEachWay()
    {
        QFETCH(QString, command);
        QFETCH(Qt::Key, letter);
        QFETCH(QString, fold);
        QFETCH(QString, member);
        Designer d(mixedBlueprint(), mixedFiles());
        const QStringList whole = boxesOf(d);
        const QRectF before = d.rect(member);
        const auto isFolded = [&] {
            const layout::Layout &picture = d.canvas->picture();
            return !picture.boxes.contains(member) && picture.indexOf(member) >= 0
                   && picture.indexOf(member) == picture.boxes.indexOf(fold);
        };

        foldWithMouse(d, command);
        QVERIFY2(isFolded(), qPrintable(boxesOf(d).join(u' ')));
        QCOMPARE((labelFaultsOf(d.canvas) + unnamedBoxesOf(d.canvas, false)).join("; "), QString());
        d.click(chevronPoint(d, fold));
        QVERIFY(d.canvas->picture().boxes.contains(member));
        d.clickNode(fold.startsWith(u'[') ? member : fold);
        d.press(Qt::Key_X);
        QVERIFY(isFolded());

        foldWithKeys(d, Qt::Key_U);
        QCOMPARE(boxesOf(d), whole);
        QCOMPARE(d.rect(member), before);
        foldWithKeys(d, letter);
        QVERIFY(isFolded());
        d.press(Qt::Key_Slash);
        d.type(member + u'\n');
        QTRY_VERIFY_WITH_TIMEOUT(d.canvas->rect().contains(d.canvas->nodeRect(member)), patienceMs);
        QCOMPARE(d.file->undoStack()->count(), 0);
    }

    void aFoldSaysWhatItHoldsAndOpensInPlaceOfAnEdit()
    {
        Designer d(mixedBlueprint(), mixedFiles());
        foldWithKeys(d, Qt::Key_P);
        QVERIFY(paintedWordsOf(d.canvas).contains("lan, gate"));
        d.clickNode("[openstack]");
        const QAccessibleInterface *spoken = QAccessible::queryAccessibleInterface(d.canvas)->focusChild();
        QCOMPARE(spoken->text(QAccessible::Name), "Fold openstack");
        QVERIFY(spoken->text(QAccessible::Description).contains("lan, gate") && spoken->state().collapsed);
        QVERIFY(exportPicture(d.file->blueprint(), d.file->layout(), d.file.filePath("folded.svg")));
        QVERIFY(readFile(d.file.filePath("folded.svg")).contains(">lan, gate<"));

        d.press(Qt::Key_Delete);
        d.press(Qt::Key_Return);
        QCOMPARE(d.selected(), QStringList{"lan"});
        for (const bool isOpen : {true, false, true}) {
            QCOMPARE(boxesOf(d).contains("lan"), isOpen);
            d.press(Qt::Key_X);
        }
        foldWithKeys(d, Qt::Key_P);
        d.doubleClick(nodePoint(d.canvas, "[openstack]"));
        d.settle();
        QVERIFY(boxesOf(d).contains("lan"));
        QCOMPARE(d.file->text(), mixedBlueprint());
    }

    void focusShowsNeighboursToADepth()
    {
        Designer d(chainBlueprint());
        d.dragOnCanvas(nodePoint(d.canvas, "vm"), d.emptyPoint());
        const QRectF placed = d.rect("vm");
        const QRectF other = d.rect("dns");
        const layout::Arrangement arrangement = d.file->arrangement();

        clickBar(d, "focus");
        QCOMPARE(boxesOf(d), QStringList({"port", "site", "vm"}));
        QVERIFY(d.canvas->visibleArea().contains(d.canvas->picture().bounds));
        clickBar(d, "focusDeeper");
        QCOMPARE(boxesOf(d), QStringList({"dns", "net", "port", "site", "vm"}));
        d.press(Qt::Key_Comma);
        QCOMPARE(boxesOf(d).size(), 3);

        d.press(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(d.notices.size(), 1);
        QCOMPARE(d.file->arrangement(), arrangement);
        d.clickNode("port");
        d.press(Qt::Key_F, Qt::ShiftModifier);
        QCOMPARE(boxesOf(d), QStringList({"net", "port", "vm"}));
        d.press(Qt::Key_Period);
        QVERIFY(boxesOf(d).contains("site"));
        d.press(Qt::Key_Escape);
        QCOMPARE(boxesOf(d).size(), 6);
        QCOMPARE(d.rect("vm"), placed);
        QCOMPARE(d.rect("dns"), other);
    }

    void aNewNodeIsNeverHidden()
    {
        Designer d(chainBlueprint());
        d.clickNode("dns");
        d.press(Qt::Key_F, Qt::ShiftModifier);
        d.dragType("cloudify.nodes.Compute", d.emptyPoint());
        QTRY_COMPARE_WITH_TIMEOUT(boxesOf(d).size(), 7, patienceMs);
        QVERIFY(d.file->arrangement().placed.isEmpty());
    }

    void noZoomMakesTextSmallOrCrowded()
    {
        Designer d(mixedBlueprint(), mixedFiles());
        d.canvas->setNodeStatus("db", {RunState::Failed, "Failed", 2, 1, "the disk is full"});
        d.canvas->setNodeStatus("app", {RunState::Blocked, "Blocked"});
        for (d.press(Qt::Key_F); d.canvas->zoom() > 0.02; d.press(Qt::Key_Minus)) {
            QCOMPARE(labelFaultsOf(d.canvas).join("; "), QString());
            QVERIFY2(paintedWordsOf(d.canvas).join(u'\n').contains("the disk is full"),
                     qPrintable(QString::number(d.canvas->zoom())));
            if (d.canvas->zoom() > 0.2)
                QCOMPARE(unnamedBoxesOf(d.canvas).join("; "), QString());
        }
    }

    void aLargeBlueprintOpensWithEverythingNamed_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<bool>("isFolded");
        QTest::newRow("as it is") << 40 << false;
        QTest::newRow("folded") << 400 << true;
    }

    void aLargeBlueprintOpensWithEverythingNamed()
    {
        QFETCH(int, count);
        QFETCH(bool, isFolded);
        const Designer d(wideBlueprint(count));
        QCOMPARE(d.canvas->picture().isPartial(), isFolded);
        QCOMPARE((labelFaultsOf(d.canvas) + unnamedBoxesOf(d.canvas)).join("; "), QString());
    }

    void thePictureSuitsTheWindowUntilTheUserTakesOver()
    {
        Designer d(wideBlueprint(24));
        const auto shapeAt = [&](QSize size) {
            d.window.resize(size);
            QCoreApplication::processEvents();
            d.settle();
            return d.canvas->picture().bounds.size();
        };
        const QSizeF wide = shapeAt({1500, 420});
        QVERIFY(wide.width() > 2 * wide.height());
        const QSizeF tall = shapeAt({700, 1000});
        QVERIFY(tall.height() > tall.width());

        const QRectF typedAround = d.rect("private_subnet_9");
        d.replaceInSource("  private_subnet_0:", needing("queue") + "  private_subnet_0:");
        QCOMPARE(d.rect("private_subnet_9"), typedAround);

        d.clickNode("private_subnet_9");
        d.press(Qt::Key_Down, Qt::ShiftModifier);
        const QRectF placed = d.rect("private_subnet_9");
        const QSizeF held = d.canvas->picture().bounds.size();
        QCOMPARE(shapeAt({1500, 420}), held);
        d.press(Qt::Key_F);
        QCOMPARE(d.canvas->picture().bounds.size(), held);
        QCOMPARE(d.rect("private_subnet_9"), placed);
    }

    void aNodeFromElsewhereLooksReadOnly()
    {
        const QTemporaryDir elsewhere;
        writeFile(elsewhere.filePath("theirs.yaml"),
                  QString("node_templates:\n" + needing("theirs")).toUtf8());
        const QString address = QUrl::fromLocalFile(elsewhere.filePath("theirs.yaml")).toString();
        Designer d(blueprintWith(u'\n' + needing("own"), "more.yaml\n  - " + address), mixedFiles());
        const auto isLocked = [&](const QString &node) {
            d.clickNode(node);
            const QAccessibleInterface *spoken =
                QAccessible::queryAccessibleInterface(d.canvas)->focusChild();
            return spoken->text(QAccessible::Description).contains("Read-only");
        };
        QVERIFY(!isLocked("first") && isLocked("theirs"));
        QCOMPARE(d.canvas->hitAt(handlePoint(d.canvas, "first", Qt::LeftEdge)).kind, Hit::Kind::Handle);
        QVERIFY(d.canvas->hitAt(handlePoint(d.canvas, "theirs", Qt::LeftEdge)).kind != Hit::Kind::Handle);
    }

    void aNamespaceGivesWayToTheName()
    {
        const QString space = "a_very_long_namespace_for_the_european_region";
        Designer d(blueprintWith(u'\n' + needing("own"), space + "--region.yaml"), mixedFiles());
        for (d.press(Qt::Key_0); d.canvas->zoom() > 0.2; d.press(Qt::Key_Minus))
            QVERIFY2(paintedWordsOf(d.canvas).contains("second"),
                     qPrintable(paintedWordsOf(d.canvas).join(u'|')));
    }
};

CYANO_TEST(LensTest)
#include "lens_test.moc"
