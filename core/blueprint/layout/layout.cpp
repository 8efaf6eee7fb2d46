#include "core/blueprint/layout/layout.h"

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/layout/expansion.h"
#include "core/blueprint/layout/frames.h"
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
                 const QSet<QString> &opened, const Lens &)
{
    auto layout = std::make_shared<Layout>(
        readTopology(blueprint, arrangement.collapsed, Expansion(blueprint, opened)));
    placeBoxes(*layout, arrangement, previous);
    layout->groups = frameGroups(layout->drawn(blueprint), *layout);
    routeWires(*layout, previous);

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
    // An opened child pushes its neighbours aside only for as long as it is open.
    if (shown.expanded)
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
