#pragma once

#include "ui/common/canvas/looks.h"

class QPainter;

namespace cyano::ui {

/// Below this zoom, small text could not be read at its share of the size, and a node is a CompactNode.
inline constexpr qreal detailZoom = 0.82;
/// Below this one, the labels of relationships and groups are left out.
inline constexpr qreal labelZoom = 0.38;

/// How much larger a label must be made in the scene, to stay readable at this zoom.
inline qreal labelScale(qreal zoom)
{
    return std::max(1.0, detailZoom / zoom);
}

/// Draws at the origin, with as much detail as the zoom has room for.
void paintNode(QPainter &painter, const NodeLook &look, const RunStatus &status = {});
/// Marks a selected node, or the one that a drag would land in.
void paintRing(QPainter &painter, const QRectF &rect, Role role = Role::Accent, bool filled = false);
/// The badge of a failure or a warning, for where nodes are too small to show theirs. Like a handle, it
/// keeps its size on screen at any zoom.
void paintAlarm(QPainter &painter, QPointF centre, Role role);
void paintHandle(QPainter &painter, QPointF centre, bool active);

void paintWire(QPainter &painter, const WireLook &look, Role role, qreal width = 1.5);

/// A few words in a rounded outline. On screen they stay readable, so the rectangle must allow for
/// labelScale.
QSizeF pillSize(const QString &text);
void paintPill(QPainter &painter, const QRectF &place, const QString &text, Role role, bool tinted = false);

/// The whole picture, or a part, as plain boxes and hairlines: quick enough for thousands of nodes.
/// `roleOf` gives a box's colour.
void paintOverview(QPainter &painter, const layout::Layout &layout, const QRectF &area, bool withWires,
                   const std::function<Role(int box)> &roleOf);

} // namespace cyano::ui
