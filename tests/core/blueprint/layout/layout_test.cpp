#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/metrics.h"
#include "core/blueprint/layout/topology.h"
#include "tests/core/blueprint/layout/faults.h"
#include "tests/support/files.h"
#include "tests/support/testing.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace cyano;
using namespace cyano::layout;
using namespace cyano::test;

namespace {

/// Only what layout reads, without compiling.
struct Sketch : dsl::Blueprint
{
    void add(const QString &name, const QString &container = {})
    {
        dsl::Node node{name, "cloudify.nodes.Root"};
        node.container = container;
        if (!container.isEmpty())
            node.relationships.append({dsl::names::containedIn, {dsl::names::containedIn}, container});
        nodes.insert(node);
    }

    void wire(const QString &source, const QString &target)
    {
        nodes.edit(nodes.indexOf(source)).relationships.append({dsl::names::dependsOn, {}, target});
    }
};

Sketch shop()
{
    Sketch sketch;
    for (const char *name : {"web_host", "db_host", "port", "key", "net"})
        sketch.add(QString::fromUtf8(name));
    sketch.add("shop", "web_host");
    sketch.add("orders", "db_host");
    sketch.add("subnet", "net");
    sketch.wire("shop", "orders");
    sketch.wire("web_host", "port");
    sketch.wire("web_host", "key");
    sketch.wire("db_host", "key");
    sketch.wire("port", "subnet");
    return sketch;
}

QString nameOf(int index)
{
    return QString("n%1").arg(index);
}

void growAtRandom(Sketch &sketch, QRandomGenerator &random)
{
    const int count = int(sketch.nodes.size());
    sketch.add(nameOf(count),
               count > 0 && random.bounded(3) == 0 ? nameOf(random.bounded(count)) : QString());
    for (int wires = count > 0 ? random.bounded(3) : 0; wires > 0; --wires)
        sketch.wire(nameOf(count), nameOf(random.bounded(count)));
}

QRectF rectOf(const LayoutPtr &layout, const QString &name)
{
    return layout->boxes.find(name)->rect;
}

QStringList moved(const LayoutPtr &before, const LayoutPtr &after)
{
    QStringList names;
    for (const Box &box : before->boxes) {
        if (after->boxes.contains(box.name) && rectOf(after, box.name).topLeft() != box.rect.topLeft())
            names.append(box.name);
    }
    return names;
}

} // namespace

class LayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyWhatALongerWayReachesIsImplied()
    {
        QRandomGenerator random(24);
        Sketch sketch;
        // More than one batch of targets.
        while (sketch.nodes.size() < 300)
            growAtRandom(sketch, random);
        QHash<QString, QSet<QString>> reaches;
        QHash<QString, QSet<QString>> further;
        for (const dsl::Node &node : std::as_const(sketch.nodes)) {
            QSet<QString> direct;
            for (const dsl::Relationship &relationship : node.relationships) {
                direct.insert(relationship.target);
                further[node.name] += reaches.value(relationship.target);
            }
            reaches.insert(node.name, direct + further.value(node.name));
        }
        const Layout layout = readTopology(sketch, {});
        QVERIFY(std::ranges::any_of(layout.wires, &Wire::isImplied));
        for (const Wire &wire : layout.wires)
            QCOMPARE(wire.isImplied, further.value(wire.source).contains(layout.boxes.at(wire.to).name));
    }

    void aConnectionOrACycleIsNeverImplied()
    {
        Sketch sketch = shop();
        sketch.wire("shop", "key");
        const auto implied = [&] {
            return std::ranges::count(layOut(sketch)->wires, true, &Wire::isImplied);
        };
        QCOMPARE(implied(), 1);
        dsl::Node &node = sketch.nodes.edit(sketch.nodes.indexOf("shop"));
        node.relationships.last().typeHierarchy = {dsl::names::connectedTo};
        QCOMPARE(implied(), 0);
        sketch.wire("web_host", "subnet");
        QCOMPARE(implied(), 1);
        sketch.wire("subnet", "web_host");
        QCOMPARE(implied(), 0);
    }

    void everyLensGivesASoundPictureAndLeavesTheWholeOneAlone()
    {
        QRandomGenerator random(25);
        Sketch sketch;
        while (sketch.nodes.size() < 40)
            growAtRandom(sketch, random);
        const Arrangement arrangement{.placed = {{"n0", {{}, {-480, -240}}}}};
        const Lens plain{.foldBy = FoldBy::Nothing, .hidesImplied = true, .room = {680, 360}};
        const LayoutPtr whole = layOut(sketch, arrangement, nullptr, {}, plain);
        LayoutPtr shown = whole;
        for (Lens lens : {Lens{.foldBy = FoldBy::Order}, Lens{.foldBy = FoldBy::Container},
                          Lens{.focus = "n7", .depth = 2}}) {
            lens.room = plain.room;
            shown = layOut(sketch, arrangement, shown.get(), {}, lens);
            QVERIFY(shown->isPartial() && shown->boxes.size() < whole->boxes.size());
            QCOMPARE(faultsOf(*shown), QStringList());
            QCOMPARE(arrangementToSave(sketch, arrangement, *shown),
                     arrangementToSave(sketch, arrangement, *whole));
        }
        // Nothing is placed or routed again.
        QVERIFY(layOut(sketch, arrangement, shown.get(), {}, plain)->wires.isSharedWith(whole->wires));
    }

    void aPictureShapedForAWindowOpensAgainAsItWasSaved()
    {
        QRandomGenerator random(26);
        Sketch sketch;
        while (sketch.nodes.size() < 20)
            growAtRandom(sketch, random);
        const LayoutPtr tall = layOut(sketch, {}, nullptr, {}, {.room = {400, 900}});
        const Arrangement moved{.placed = {{"n0", tall->placementOf(tall->indexOf("n0"))}}};
        const LayoutPtr shown = layOut(sketch, moved, tall.get(), {}, tall->lens);
        const LayoutPtr reopened =
            layOut(sketch, arrangementToSave(sketch, moved, *shown), nullptr, {}, {.room = {1200, 300}});
        for (const Box &box : shown->boxes)
            QCOMPARE(reopened->boxes.find(box.name)->rect, box.rect);
    }

    void nestsAndWires()
    {
        const LayoutPtr layout = layOut(shop());
        QCOMPARE(faultsOf(*layout), QStringList());
        QCOMPARE(layout->wires.size(), 5);
        QCOMPARE(crossingsOf(routesOf(*layout)), 0);
        QCOMPARE(overlapsOf(*layout), 0);
        QVERIFY(rectOf(layout, "web_host").contains(rectOf(layout, "shop")));
        QCOMPARE(routesOf(*layOut(shop())), routesOf(*layout));
    }

    void drawsNothingOfNothing() { QVERIFY(layOut(Sketch())->bounds.isNull()); }

    void survivesBrokenRelationships()
    {
        Sketch sketch = shop();
        sketch.wire("key", "key");
        sketch.wire("key", "nowhere");
        sketch.wire("key", "web_host");
        sketch.wire("net", "subnet");
        sketch.wire("shop", "web_host");
        const LayoutPtr layout = layOut(sketch);
        QCOMPARE(layout->wires.size(), 8);
        QCOMPARE(faultsOf(*layout), QStringList());
    }

    void staysNearTheWindowsProportions_data()
    {
        QTest::addColumn<QString>("shape");
        for (const char *shape : {"loose", "chain", "fan in", "fan out", "one host"})
            QTest::newRow(shape) << QString::fromUtf8(shape);
    }

    void staysNearTheWindowsProportions()
    {
        QFETCH(QString, shape);
        Sketch sketch;
        sketch.add(nameOf(0));
        for (int i = 1; i < 45; ++i) {
            sketch.add(nameOf(i), shape == u"one host" ? nameOf(0) : QString());
            if (shape == u"chain" || shape == u"fan in")
                sketch.wire(nameOf(i), nameOf(shape == u"chain" ? i - 1 : 0));
            else if (shape == u"fan out")
                sketch.wire(nameOf(0), nameOf(i));
        }
        const LayoutPtr layout = layOut(sketch);
        QCOMPARE(faultsOf(*layout), QStringList());
        const qreal aspect = layout->bounds.width() / layout->bounds.height();
        QVERIFY2(aspect > 0.8 && aspect < 3.2, QByteArray::number(aspect));
    }

    void randomEditsLeaveNoFault()
    {
        for (quint32 seed = 1; seed <= 4; ++seed) {
            QRandomGenerator random(seed);
            Sketch sketch;
            LayoutPtr layout;
            while (sketch.nodes.size() < 24) {
                growAtRandom(sketch, random);
                layout = layOut(sketch, {}, layout.get());
                QCOMPARE(faultsOf(*layout), QStringList());
            }
            QCOMPARE(faultsOf(*layOut(sketch)), QStringList());
        }
    }

    void smallEditsMoveNothing()
    {
        Sketch sketch = shop();
        const LayoutPtr first = layOut(sketch);
        QCOMPARE(routesOf(*layOut(sketch, {}, first.get())), routesOf(*first));

        sketch.add("disk");
        sketch.wire("disk", "db_host");
        sketch.wire("orders", "port");
        const LayoutPtr grown = layOut(sketch, {}, first.get());
        QCOMPARE(moved(first, grown), QStringList());
        QCOMPARE(faultsOf(*grown), QStringList());

        const LayoutPtr undone = layOut(shop(), {}, grown.get());
        QCOMPARE(moved(first, undone), QStringList());
        QCOMPARE(moved(grown, layOut(sketch, {}, undone.get())), QStringList());
    }

    void looseNodesFillTheGapsOfASmallPicture()
    {
        Sketch sketch;
        LayoutPtr shown;
        for (int i = 0; i < 9; ++i) {
            sketch.add(nameOf(i));
            shown = layOut(sketch, {}, shown.get());
        }
        QCOMPARE(faultsOf(*shown), QStringList());
        QVERIFY(shown->bounds.width() <= 3 * (minNodeWidth + columnGap));
        QVERIFY(shown->bounds.height() <= 4 * (nodeHeight + rowGap));
    }

    void aRenamedNodeKeepsItsPlace()
    {
        Sketch before = shop();
        Sketch after = shop();
        before.add("a");
        after.add("ab");
        const LayoutPtr first = layOut(before);
        QCOMPARE(rectOf(layOut(after, {}, first.get()), "ab"), rectOf(first, "a"));
    }

    void othersGiveWayToWhatIsPlacedAndComeBack()
    {
        const LayoutPtr first = layOut(shop());
        const QPoint onKey = rectOf(first, "key").topLeft().toPoint() + QPoint(5, 7);
        const LayoutPtr placed = layOut(shop(), {{{"port", {{}, onKey}}}}, first.get());
        QCOMPARE(rectOf(placed, "port").topLeft(), onKey);
        QCOMPARE(faultsOf(*placed), QStringList());
        QCOMPARE(moved(first, layOut(shop(), {}, placed.get())), QStringList());
    }

    void aPlacementHoldsOnlyInItsContainer()
    {
        const LayoutPtr layout =
            layOut(shop(), {{{"shop", {"web_host", {120, 240}}}, {"orders", {"net", {600, 600}}}}});
        QCOMPARE(rectOf(layout, "shop").topLeft() - rectOf(layout, "web_host").topLeft(), QPointF(120, 240));
        QCOMPARE(layout->placementOf(layout->indexOf("orders")), Placement({"db_host", contentOrigin}));
        QCOMPARE(faultsOf(*layout), QStringList());
    }

    void aPlacedNodeStepsAsideWhileAPlacedContainerCoversIt()
    {
        const Arrangement arrangement{
            {{"web_host", {}}, {"key", {{}, {300, -12}}}, {"db_host", {{}, {0, 192}}}}};
        const LayoutPtr first = layOut(shop(), arrangement);
        Arrangement grown = arrangement;
        grown.placed.insert("shop", {"web_host", {360, 240}});
        const LayoutPtr crowded = layOut(shop(), grown, first.get());
        QCOMPARE(rectOf(crowded, "web_host").topLeft(), QPointF());
        QVERIFY(rectOf(crowded, "web_host").intersects(rectOf(first, "key")));
        QCOMPARE(faultsOf(*crowded), QStringList());
        QCOMPARE(moved(crowded, layOut(shop(), arrangementToSave(shop(), grown, *crowded))), QStringList());
        QCOMPARE(moved(first, layOut(shop(), arrangement, crowded.get())), QStringList());
    }

    void copesWithPlacementsThatOverlapOrLieFarApart()
    {
        const QPoint far(maxCoordinate, maxCoordinate);
        for (const Arrangement &arrangement :
             {Arrangement{{{"port", {}}, {"key", {}}}}, Arrangement{{{"key", {{}, far}}}},
              Arrangement{{{"shop", {"web_host", far}}}}}) {
            const LayoutPtr layout = layOut(shop(), arrangement);
            for (const auto &[name, placement] : arrangement.placed.asKeyValueRange())
                QCOMPARE(layout->placementOf(layout->indexOf(name)), placement);
            for (const Wire &wire : layout->wires)
                QVERIFY(wire.route.size() >= 2);
        }
    }

    void aCollapsedContainerStandsInForItsContents()
    {
        const LayoutPtr layout = layOut(shop(), {.collapsed = {"db_host", "key"}});
        QVERIFY(!layout->boxes.contains("orders"));
        QCOMPARE(layout->indexOf("orders"), layout->indexOf("db_host"));
        QCOMPARE(rectOf(layout, "db_host").height(), nodeHeight);
        QVERIFY(!layout->boxes.find("key")->collapsed);
        QCOMPARE(layout->wires.size(), 5);
        QCOMPARE(faultsOf(*layout), QStringList());
    }

    void endlessNestingIsCutShort()
    {
        Sketch sketch;
        for (int i = 0; i < 3000; ++i)
            sketch.add(nameOf(i), i > 0 ? nameOf(i - 1) : QString());
        QCOMPARE(layOut(sketch)->boxes.size(), maxNesting + 1);
    }

    void aGroupsOutlineHoldsOnlyItsMembers()
    {
        Sketch sketch = shop();
        sketch.groups.insert({"inner", {"web_host", "shop", "subnet"}});
        sketch.groups.insert({"outer", {"inner", "key", "outer"}});
        const LayoutPtr layout = layOut(sketch);
        QCOMPARE(layout->groups.size(), 2);
        for (const GroupFrame &group : layout->groups) {
            QStringList framed;
            for (const Box &box : layout->boxes) {
                if (std::ranges::any_of(group.parts,
                                        [&](const QRectF &part) { return part.contains(box.rect); }))
                    framed.append(box.name);
            }
            QCOMPARE(framed.join(u' '),
                     group.name == u"inner" ? u"web_host shop subnet" : u"web_host key shop subnet");
        }
    }

    void overlaysGoRoundNodesAndWires()
    {
        Layout layout = *layOut(shop());
        const int from = layout.indexOf("shop");
        const int to = layout.indexOf("subnet");
        layout.wires.append({"shop", 0, from, to, routeOverlay(layout, {{from, to}}).first()});
        QCOMPARE(faultsOf(layout), QStringList());
        QCOMPARE(overlapsOf(layout), 0);
    }

    void whatIsSavedOpensAsItWasShown()
    {
        QRandomGenerator random(7);
        Sketch sketch;
        LayoutPtr shown;
        const Arrangement arrangement{{{nameOf(0), {{}, {-240, 120}}}, {"gone", {}}}};
        while (sketch.nodes.size() < 14) {
            growAtRandom(sketch, random);
            shown = layOut(sketch, arrangement, shown.get());
        }
        const Arrangement saved = arrangementToSave(sketch, arrangement, *shown);
        QCOMPARE(saved.placed.keys(), QStringList{nameOf(0)});
        QCOMPARE(moved(shown, layOut(sketch, saved)), QStringList());
        QVERIFY(arrangementToSave(sketch, {}, *shown).isEmpty());
    }

    void oneMoveSavesOneLine()
    {
        const Arrangement arrangement{{{"key", {{}, {-480, 0}}}}};
        const LayoutPtr shown = layOut(shop(), arrangement, layOut(shop()).get());
        QVERIFY(arrangementToSave(shop(), arrangement, *shown) == arrangement);
    }

    void sidecarRoundTrips()
    {
        const QTemporaryDir folder;
        const QString blueprint = folder.filePath("my blueprint.yaml");
        QVERIFY(readSidecar(blueprint)->isEmpty());

        const Arrangement arrangement{
            {{"yes", {"a: b", {-12, 24}}}, {u"café \"1\""_qs, {{}, {1, 2}}}}, {{"1.10", {}}}, {"b", "a: b"}};
        const QByteArray bytes = arrangement.toBytes();
        QVERIFY(bytes.indexOf("caf") < bytes.indexOf("yes"));
        for (const QByteArray &saved :
             {bytes, QByteArray("\xEF\xBB\xBF" + QByteArray(bytes).replace("\n", "\r\n").trimmed())}) {
            writeFile(sidecarPath(blueprint), saved);
            QVERIFY(*readSidecar(blueprint) == arrangement);
        }
    }

    void refusesABadSidecar_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("reason");
        QTest::newRow("newer") << QByteArray("version: 2") << "newer version";
        QTest::newRow("other file") << QByteArray("- 1") << "no version";
        QTest::newRow("not YAML") << QByteArray("version: 1\nplaced: {") << "line";
        QTest::newRow("a list") << QByteArray("version: 1\nplaced: [a]") << "line 2";
        QTest::newRow("too far") << QByteArray("version: 1\nkept:\n  a: {x: 999999999999, y: 0}") << "line 3";
    }

    void refusesABadSidecar()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, reason);
        const QTemporaryDir folder;
        writeFile(sidecarPath(folder.filePath("a.yaml")), text);
        const Result<Arrangement> result = readSidecar(folder.filePath("a.yaml"));
        QVERIFY(!result);
        QVERIFY2(result.error().contains(reason), qPrintable(result.error()));
    }
};

CYANO_TEST(LayoutTest)
#include "layout_test.moc"
