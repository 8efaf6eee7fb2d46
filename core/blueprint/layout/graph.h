#pragma once

#include <QPointF>
#include <QSizeF>

#include <vector>

namespace cyano::layout {

/// The direct contents of one container, and the wires between them or between what they hold.
struct Graph
{
    struct Link
    {
        int from = 0;
        int to = 0;
        /// The middle of the node that the wire really joins, measured from the vertex's corner.
        QPointF fromPort;
        QPointF toPort;
    };

    std::vector<QSizeF> sizes;
    std::vector<Link> links;

    int size() const { return int(sizes.size()); }
};

/// A top left corner for each vertex.
struct Drawing
{
    std::vector<QPointF> positions;
    QSizeF size;
};

} // namespace cyano::layout
