#pragma once

#include "core/blueprint/layout/graph.h"

namespace cyano::layout {

/// A graph in rows. A link that skips rows has a narrow vertex in each, which keeps a lane free for it.
struct Layers
{
    struct Step
    {
        int other = 0;
        /// How far right of each vertex's middle the link joins it.
        double ownOffset = 0;
        double otherOffset = 0;
    };

    struct Vertex
    {
        double width = 0;
        bool isLane = false;
        std::vector<Step> up;
        std::vector<Step> down;
    };

    Layers(const Graph &graph, const std::vector<int> &ranks);

    /// The graph's own come first.
    std::vector<Vertex> vertices;
    std::vector<std::vector<int>> rows;
};

/// Reorders each row so that few links cross, from this many different starts. Returns how many still do.
qint64 orderRows(Layers &layers, int attempts);

/// The middle of each vertex: in order, apart, and as near its neighbours' as may be.
std::vector<double> alignRows(const Layers &layers);

} // namespace cyano::layout
