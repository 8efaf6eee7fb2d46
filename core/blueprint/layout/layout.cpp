#include "core/blueprint/layout/layout.h"

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/expansion.h"
#include "core/blueprint/layout/frames.h"
#include "core/blueprint/layout/metrics.h"
#include "core/blueprint/layout/placement.h"
#include "core/blueprint/layout/routing.h"
#include "core/blueprint/layout/topology.h"

namespace cyano::layout {

namespace {

/// The nodes that the arrangement alone would put elsewhere than they are shown.
QMap<QString, Placement> strays(const dsl::Blueprint &blueprint, const Arrangement &arrangement,
                                const Layout &shown)
{
    Layout reopened = readTopology(blueprint, arrangement.collapsed);
    placeBoxes(reopened, arrangement, nullptr);
    QMap<QString, Placement> result;
    for (int i = 0; i < reopened.boxes.size(); ++i) {
        const QString &name = reopened.boxes.at(i).name;
        const int index = int(shown.boxes.indexOf(name));
        if (index >= 0 && !arrangement.placed.contains(name)
            && shown.placementOf(index) != reopened.placementOf(i))
            result.insert(name, shown.placementOf(index));
    }
    return result;
}

bool hasPositions(const Arrangement &arrangement)
{
    return !arrangement.placed.isEmpty() || !arrangement.kept.isEmpty();
}

/// Nothing, if every name can be read. Otherwise the first way of folding that leaves room for the types too,
/// or else the one that leaves most room.
FoldBy chooseFolding(const dsl::Blueprint &blueprint, const Arrangement &arrangement,
                     const Expansion &expansion, QSize room)
{
    constexpr int few = 24;
    if (room.isEmpty() || hasPositions(arrangement) || blueprint.nodes.size() <= few)
        return FoldBy::Nothing;
    const double mostBoxes = double(room.width()) * room.height() / readableZoom / readableZoom
                             / ((minNodeWidth + columnGap) * (nodeHeight + rowGap));
    constexpr double roomyZoom = 0.46;
    std::pair best(0.0, FoldBy::Nothing);
    for (const FoldBy by : {FoldBy::Nothing, FoldBy::Group, FoldBy::Namespace, FoldBy::File,
                            FoldBy::Container, FoldBy::Plugin}) {
        Layout trial =
            readTopology(blueprint, arrangement.collapsed, expansion, {.foldBy = by, .room = room});
        // A picture of one or two folds says nothing.
        const bool saysEnough = by == FoldBy::Nothing || (trial.isPartial() && trial.boxes.size() > 2);
        if (!saysEnough || double(trial.boxes.size()) > mostBoxes)
            continue;
        placeBoxes(trial, arrangement, nullptr);
        const double zoom = zoomToFit(trial.bounds.size(), room);
        if (zoom >= (by == FoldBy::Nothing ? readableZoom : roomyZoom))
            return by;
        best = std::max(best, {zoom, by});
    }
    if (best.first >= readableZoom)
        return best.second;
    const auto isOutermost = [](const dsl::Node &node) { return node.container.isEmpty(); };
    return std::ranges::count_if(blueprint.nodes, isOutermost) > few ? FoldBy::Order : FoldBy::Container;
}

/// The picture that `layout` should stay close to, or null if it is to be laid out afresh.
const Layout *startingPoint(const Layout &layout, const Layout *previous)
{
    if (!previous)
        return nullptr;
    if (!layout.isPartial()) {
        previous = previous->isPartial() ? previous->whole.get() : previous;
    } else if (!previous->isPartial() || previous->foldedBy != layout.foldedBy
               || previous->focus != layout.focus || previous->lens.depth != layout.lens.depth
               || previous->lens.unfolded != layout.lens.unfolded) {
        return nullptr;
    }
    const QSize room = layout.lens.room;
    const bool reshapes = previous && !room.isEmpty() && previous->lens.room != room
                          && !hasPositions(layout.arrangement)
                          && zoomToFit(previous->bounds.size(), room) < 0.8;
    return reshapes ? nullptr : previous;
}

/// Whether the boxes and wires, which are not yet placed, would come out just as they were.
bool isUnchanged(const Layout &layout, const Layout &previous)
{
    const auto isSameBox = [](const Box &a, const Box &b) {
        const auto facts = [](const Box &box) {
            return std::tie(box.name, box.parent, box.titleWidth, box.descendants, box.collapsed,
                            box.component, box.childNodes, box.showsChild, box.foldTitle);
        };
        return facts(a) == facts(b);
    };
    const auto isSameWire = [](const Wire &a, const Wire &b) {
        const auto facts = [](const Wire &wire) {
            return std::tie(wire.source, wire.relationship, wire.from, wire.to, wire.isImplied);
        };
        return facts(a) == facts(b);
    };
    return layout.arrangement == previous.arrangement
           && std::ranges::equal(layout.boxes, previous.boxes, isSameBox)
           && std::ranges::equal(layout.wires, previous.wires, isSameWire);
}

} // namespace

bool Layout::isInner(const QString &node) const
{
    const Box *box = boxes.find(node);
    return box && !box->component.isEmpty();
}

int Layout::indexOf(const QString &node) const
{
    const qsizetype index = boxes.indexOf(node);
    return index >= 0 ? int(index) : hidden.value(node, -1);
}

bool Layout::isWithin(int box, int ancestor) const
{
    while (box >= 0 && box != ancestor)
        box = boxes.at(box).parent;
    return box >= 0;
}

Placement Layout::placementOf(int box) const
{
    const Box &own = boxes.at(box);
    if (own.parent < 0)
        return {{}, own.rect.topLeft().toPoint()};
    const Box &container = boxes.at(own.parent);
    return {container.name, (own.rect.topLeft() - container.rect.topLeft()).toPoint()};
}

Route Layout::fullRoute(int wire) const
{
    const bool fansOut = wires.at(wire).fansOut;
    const auto towardsCrowd = [fansOut](Route route) {
        if (fansOut)
            std::ranges::reverse(route);
        return route;
    };
    Route route = towardsCrowd(wires.at(wire).route);
    for (int trunk = wires.at(wire).trunk; trunk >= 0; trunk = wires.at(trunk).trunk) {
        const Route next = towardsCrowd(wires.at(trunk).route);
        Q_ASSERT(trunk != wire && !route.isEmpty());
        const QRectF junction(route.last() - QPointF(1, 1), QSizeF(2, 2));
        qsizetype corner = next.size() - 1;
        while (corner > 1 && !passesThrough({next[corner - 1], next[corner]}, junction))
            --corner;
        route += next.mid(corner);
    }
    return towardsCrowd(route);
}

LayoutPtr layOut(const dsl::Blueprint &blueprint, const Arrangement &arrangement, const Layout *previous,
                 const QSet<QString> &opened, const Lens &lens)
{
    const Expansion expansion(blueprint, opened);
    Lens chosen = lens;
    if (lens.foldBy == FoldBy::Automatic) {
        // An edit never folds or unfolds the picture.
        const bool isSettled = previous && previous->lens.foldBy == FoldBy::Automatic
                               && previous->lens.room == lens.room
                               && previous->generation == arrangement.generation;
        chosen.foldBy =
            isSettled ? previous->foldedBy : chooseFolding(blueprint, arrangement, expansion, lens.room);
    }
    auto layout = std::make_shared<Layout>(readTopology(blueprint, arrangement.collapsed, expansion, chosen));
    layout->lens = lens;
    layout->arrangement = arrangement;
    if (layout->isPartial()) {
        layout->arrangement.placed = layout->arrangement.kept = {};
        if (previous)
            layout->whole = previous->isPartial() ? previous->whole : std::make_shared<Layout>(*previous);
    }

    const Layout *start = startingPoint(*layout, previous);
    if (start && isUnchanged(*layout, *start)) {
        layout->boxes = start->boxes;
        layout->wires = start->wires;
        layout->homes = start->homes;
        layout->generation = start->generation;
        for (const Box &box : std::as_const(layout->boxes))
            layout->bounds |= box.rect;
    } else {
        placeBoxes(*layout, Arrangement(layout->arrangement), start);
        routeWires(*layout, start);
    }
    layout->groups = frameGroups(layout->drawn(blueprint), *layout);

    for (const Wire &wire : std::as_const(layout->wires)) {
        for (const QPointF &point : wire.route)
            layout->bounds |= QRectF(point, QSizeF(1, 1));
    }
    for (const GroupFrame &group : std::as_const(layout->groups)) {
        for (const QRectF &part : group.parts)
            layout->bounds |= part;
    }
    return layout;
}

Arrangement arrangementToSave(const dsl::Blueprint &blueprint, const Arrangement &arrangement,
                              const Layout &shown)
{
    if (arrangement.isEmpty())
        return {};
    // An opened child, a fold or Focus moves nodes only for as long as it lasts.
    if (shown.expanded || shown.isPartial())
        return arrangementToSave(blueprint, arrangement, *layOut(blueprint, arrangement, &shown));
    Arrangement saved;
    for (const dsl::Node &node : blueprint.nodes) {
        // In a broken blueprint, the container may only seem to have changed.
        const auto placed = arrangement.placed.find(node.name);
        if (placed != arrangement.placed.end()
            && (placed->container == node.container || !blueprint.isValid()))
            saved.placed.insert(node.name, *placed);
        if (arrangement.collapsed.contains(node.name))
            saved.collapsed.insert(node.name);
    }
    if (saved.isEmpty())
        return saved;

    // Keeping one node can change its container's size, and so where the others would go.
    for (int round = 0; round < 8; ++round) {
        const qsizetype before = saved.kept.size();
        saved.kept.insert(strays(blueprint, saved, shown));
        if (saved.kept.size() == before)
            break;
    }
    return saved;
}

} // namespace cyano::layout
