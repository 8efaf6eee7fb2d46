#include "ui/common/canvas/placing.h"

#include "core/blueprint/layout/metrics.h"
#include "core/blueprint/layout/occupancy.h"
#include "ui/common/canvas/canvas_scene.h"

namespace cyano::ui {

namespace {

using layout::Occupancy;

QPointF cornerOf(const layout::Layout &layout, int container)
{
    return container < 0 ? QPointF() : layout.boxes.at(container).rect.topLeft();
}

std::optional<QPointF> originIn(const layout::Layout &layout, int container)
{
    return container < 0 ? std::nullopt : std::optional(cornerOf(layout, container) + layout::contentOrigin);
}

QRectF keptInside(const layout::Layout &layout, int container, QRectF rect)
{
    if (const auto origin = originIn(layout, container))
        rect.moveTopLeft({std::max(rect.x(), origin->x()), std::max(rect.y(), origin->y())});
    return rect;
}

Placement placementOf(const layout::Layout &layout, int container, QPointF corner)
{
    // A place in a folded or focused picture means nothing in the whole one.
    if (layout.isPartial())
        return {container < 0 ? QString() : layout.boxes.at(container).name};
    const auto limited = [](qreal value) {
        return std::clamp(layout::snapped(value), -layout::maxCoordinate, layout::maxCoordinate);
    };
    corner -= cornerOf(layout, container);
    return {container < 0 ? QString() : layout.boxes.at(container).name,
            QPoint(limited(corner.x()), limited(corner.y()))};
}

QPointF freeCorner(const layout::Layout &layout, int container, const QRectF &rect)
{
    Occupancy taken;
    for (const layout::Box &box : layout.boxes) {
        if (box.parent == container)
            taken.add(box.rect);
    }
    return taken.nearestFree(keptInside(layout, container, rect), Occupancy::Search::AnyWay,
                             originIn(layout, container));
}

QRectF boundsOf(const layout::Layout &layout, const QList<int> &boxes)
{
    QRectF bounds;
    for (const int box : boxes)
        bounds |= layout.boxes.at(box).rect;
    return bounds;
}

} // namespace

QRectF newNodeRect(QPointF centre)
{
    return QRectF(layout::snapped(centre.x() - layout::minNodeWidth / 2.0),
                  layout::snapped(centre.y() - layout::nodeHeight / 2.0), layout::minNodeWidth,
                  layout::nodeHeight);
}

Placement placementForNewNode(const layout::Layout &layout, const QString &container, const QRectF &rect)
{
    const int index = int(layout.boxes.indexOf(container));
    if (!container.isEmpty() && (index < 0 || !layout.boxes.at(index).isOpen()))
        return {container};
    // Its name and type, which decide its width, are not known yet.
    return placementOf(layout, index, freeCorner(layout, index, rect.adjusted(0, 0, 2 * layout::pitch, 0)));
}

QList<int> outermostBoxes(const layout::Layout &layout, const QStringList &nodes)
{
    const std::vector<bool> within = withinAny(layout, nodes);
    QList<int> boxes;
    for (int i = 0; i < layout.boxes.size(); ++i) {
        if (const int parent = layout.boxes.at(i).parent; within[i] && (parent < 0 || !within[parent]))
            boxes.append(i);
    }
    return boxes;
}

Placements placementsAfterMove(const layout::Layout &layout, const layout::Arrangement &arrangement,
                               const QStringList &nodes, QPointF distance,
                               const std::optional<QString> &container)
{
    const int target = container ? int(layout.boxes.indexOf(*container)) : -1;
    Placements placements;
    QMap<int, QList<int>> byContainer;
    for (const int box : outermostBoxes(layout, nodes)) {
        if (target >= 0 && !layout.boxes.at(target).isOpen())
            placements.insert(layout.boxes.at(box).name, {*container});
        else
            byContainer[container ? target : layout.boxes.at(box).parent].append(box);
    }

    const std::vector<bool> moving = withinAny(layout, nodes);
    for (auto it = byContainer.cbegin(); it != byContainer.cend(); ++it) {
        const QRectF before = boundsOf(layout, *it);
        QRectF after = keptInside(layout, it.key(), before.translated(distance));
        Occupancy fixed;
        bool covers = false;
        for (int i = 0; i < layout.boxes.size(); ++i) {
            const layout::Box &other = layout.boxes.at(i);
            const bool entering = container && target >= 0;
            if (other.parent != it.key() || moving[i]
                || !(entering || arrangement.placed.contains(other.name)))
                continue;
            fixed.add(other.rect);
            covers = covers || std::ranges::any_of(*it, [&](int box) {
                         return layout.boxes.at(box)
                             .rect.translated(after.topLeft() - before.topLeft())
                             .intersects(other.rect);
                     });
        }
        if (covers)
            after.moveTopLeft(
                fixed.nearestFree(after, Occupancy::Search::AnyWay, originIn(layout, it.key())));
        for (const int box : *it) {
            const layout::Box &moved = layout.boxes.at(box);
            placements.insert(
                moved.name,
                placementOf(layout, it.key(), moved.rect.topLeft() + after.topLeft() - before.topLeft()));
        }
    }
    return placements;
}

Placements placementsAfterNudge(const layout::Layout &layout, const layout::Arrangement &arrangement,
                                const QStringList &nodes, QPoint direction)
{
    Placements placements;
    for (const int index : outermostBoxes(layout, nodes)) {
        const layout::Box &box = layout.boxes.at(index);
        const layout::Placement shown = layout.placementOf(index);
        const layout::Placement placed = arrangement.placed.value(box.name, shown);
        // The picture may lag behind the keys. But a node that a container has pushed aside is where it is
        // shown.
        const QRectF wanted(cornerOf(layout, box.parent) + placed.position, box.rect.size());
        const bool isPushed = std::ranges::any_of(layout.boxes, [&](const layout::Box &other) {
            return other.parent == box.parent && other.isOpen() && !nodes.contains(other.name)
                   && arrangement.placed.contains(other.name) && other.rect.intersects(wanted);
        });
        const QPoint from = (placed.container == shown.container && !isPushed ? placed : shown).position;
        const QRectF rect(cornerOf(layout, box.parent) + from + direction * layout::pitch, box.rect.size());
        placements.insert(box.name,
                          placementOf(layout, box.parent, keptInside(layout, box.parent, rect).topLeft()));
    }
    return placements;
}

Placements placementsAfterAligning(const layout::Layout &layout, const QStringList &nodes,
                                   Qt::AlignmentFlag alignment)
{
    QList<int> boxes = outermostBoxes(layout, nodes);
    const QRectF bounds = boundsOf(layout, boxes);
    const bool inColumn = alignment & Qt::AlignHorizontal_Mask;
    const qreal share = alignment & (Qt::AlignLeft | Qt::AlignTop) ? 0
                        : alignment & Qt::AlignCenter              ? 0.5
                                                                   : 1;
    std::ranges::stable_sort(boxes, {}, [&](int box) {
        return inColumn ? layout.boxes.at(box).rect.y() : layout.boxes.at(box).rect.x();
    });

    Placements placements;
    QHash<int, QRectF> lastIn;
    for (const int index : std::as_const(boxes)) {
        const layout::Box &box = layout.boxes.at(index);
        QRectF rect = box.rect;
        if (inColumn)
            rect.moveLeft(bounds.left() + (bounds.width() - rect.width()) * share);
        else
            rect.moveTop(bounds.top() + (bounds.height() - rect.height()) * share);
        if (const QRectF last = lastIn.value(box.parent); !last.isNull()) {
            if (inColumn && rect.top() < last.bottom() + layout::pitch)
                rect.moveTop(last.bottom() + layout::rowGap);
            else if (!inColumn && rect.left() < last.right() + layout::pitch)
                rect.moveLeft(last.right() + layout::columnGap);
        }
        rect = keptInside(layout, box.parent, rect);
        lastIn.insert(box.parent, rect);
        placements.insert(box.name, placementOf(layout, box.parent, rect.topLeft()));
    }
    return placements;
}

void placeCopies(layout::Arrangement &arrangement, const layout::Layout &layout,
                 const QHash<QString, QString> &copyOf, std::optional<QPointF> corner)
{
    QList<int> outer;
    for (int i = 0; i < layout.boxes.size(); ++i) {
        const layout::Box &box = layout.boxes.at(i);
        if (!copyOf.contains(box.name))
            continue;
        const layout::Placement placement = layout.placementOf(i);
        if (box.parent < 0)
            outer.append(i);
        else if (copyOf.contains(placement.container) && !layout.isPartial())
            arrangement.kept.insert(copyOf.value(box.name),
                                    {copyOf.value(placement.container), placement.position});
        if (box.collapsed && !layout.folds.contains(box.name))
            arrangement.collapsed.insert(copyOf.value(box.name));
    }
    if (outer.isEmpty())
        return;
    const QRectF bounds = boundsOf(layout, outer);
    const QPointF wanted = corner.value_or(bounds.topLeft() + QPointF(2 * layout::pitch, 2 * layout::pitch));
    const QPointF shift = freeCorner(layout, -1, QRectF(wanted, bounds.size())) - bounds.topLeft();
    for (const int index : std::as_const(outer)) {
        const layout::Box &box = layout.boxes.at(index);
        applyPlacements(arrangement,
                        {{copyOf.value(box.name), placementOf(layout, -1, box.rect.topLeft() + shift)}});
    }
}

void applyPlacements(layout::Arrangement &arrangement, const Placements &placements)
{
    for (auto it = placements.begin(); it != placements.end(); ++it) {
        arrangement.kept.remove(it.key());
        if (it->position)
            arrangement.placed.insert(it.key(), {it->container, *it->position});
        else
            arrangement.placed.remove(it.key());
        // What was just put somewhere should be seen.
        arrangement.collapsed.remove(it->container);
    }
}

} // namespace cyano::ui
