#pragma once

#include "core/blueprint/layout/graph.h"

namespace cyano::layout {

/// Draws each connected part in layers, and packs the parts near the given width over height.
/// Positions are on the grid, starting from zero.
Drawing drawGraph(const Graph &graph, double aspect);

/// The width of the smallest window of these proportions that shows it all.
double windowFor(QSizeF size, double aspect);

} // namespace cyano::layout
