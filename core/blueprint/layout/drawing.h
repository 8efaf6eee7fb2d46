#pragma once

#include "core/blueprint/layout/graph.h"
#include "core/blueprint/layout/metrics.h"

namespace cyano::layout {

/// What a drawing has to fit into.
struct Shape
{
    /// Width over height.
    double aspect = windowAspect;
    /// In pixels, where there is a real window. A drawing that could not be read in it is made denser.
    double width = 0;
};

/// Draws each connected part in layers, and packs the parts to suit the shape.
/// Positions are on the grid, starting from zero.
Drawing drawGraph(const Graph &graph, Shape shape);

/// The width of the smallest window of these proportions that shows it all.
double windowFor(QSizeF size, double aspect);

} // namespace cyano::layout
