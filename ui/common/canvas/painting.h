#pragma once

#include "ui/common/canvas/looks.h"

class QPainter;

namespace cyano::ui {

/// Below this zoom, small text and marks could not be read, and are left out.
inline constexpr qreal detailZoom = 0.38;

/// Draws at the origin.
void paintNode(QPainter &painter, const NodeLook &look, const RunStatus &status = {}, bool detailed = true);
/// Marks a selected node, or the one that a drag would land in.
void paintRing(QPainter &painter, const QRectF &rect, Role role = Role::Accent, bool filled = false);
/// The badge of a failure or a warning, for where nodes are too small to show theirs. Like a handle, it
/// keeps its size on screen at any zoom.
void paintAlarm(QPainter &painter, QPointF centre, Role role);
void paintHandle(QPainter &painter, QPointF centre, bool active);

void paintWire(QPainter &painter, const WireLook &look, Role role, qreal width = 1.5);

/// A few words in a rounded outline.
QSizeF pillSize(const QString &text);
void paintPill(QPainter &painter, const QRectF &rect, const QString &text, Role role, bool tinted = false);

/// The whole picture, or a part, as plain boxes and hairlines: quick enough for thousands of nodes.
/// `roleOf` gives a box's colour.
void paintOverview(QPainter &painter, const layout::Layout &layout, const QRectF &area, bool withWires,
                   const std::function<Role(int box)> &roleOf);

} // namespace cyano::ui
