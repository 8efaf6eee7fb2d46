#pragma once

#include "core/blueprint/layout/layout.h"

namespace cyano::layout {

/// Routes every wire. One whose surroundings have not changed keeps its previous route.
void routeWires(Layout &layout, const Layout *previous);

/// A route that heeds no obstacle, for a node that is being dragged.
Route directRoute(const QRectF &from, const QRectF &to);

/// Whether any part of a route lies inside a rectangle.
bool passesThrough(const Route &route, const QRectF &rect);

} // namespace cyano::layout
