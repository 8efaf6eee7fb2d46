#pragma once

#include "core/layout/graph.h"

namespace cyano::layout {

/// Draws each connected part in layers, and packs the parts near the window's proportions.
/// Positions are on the grid, starting from zero.
Drawing drawGraph(const Graph &graph);

} // namespace cyano::layout
