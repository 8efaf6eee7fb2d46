#pragma once

#include "ui/common/document/selection.h"

namespace cyano::ui {

/// What lies under a point of the canvas.
struct Hit
{
    enum class Kind {
        Nothing,
        Node,
        /// Where a wire is drawn from.
        Handle,
        /// A container's mark for collapsing it.
        Chevron,
        /// The mark of a node that another file holds.
        ImportMark,
        Badge,
        /// How many instances a node has.
        Count,
        /// The label of a read that may come too early. Its node is the reader.
        EarlyRead,
        Edge,
        /// The arrowhead of the selected edge.
        EdgeEnd,
        Group,
    };

    Kind kind = Kind::Nothing;
    /// The node or the group.
    QString name;
    EdgeId edge;

    bool isEdge() const { return kind == Kind::Edge || kind == Kind::EdgeEnd; }
    bool isNode() const { return kind != Kind::Nothing && kind != Kind::Group && !isEdge(); }
    Selection toSelection() const
    {
        if (isEdge())
            return {{}, {edge}, {}};
        if (kind == Kind::Group)
            return {{}, {}, {name}};
        return isNode() ? Selection{{name}, {}, {}} : Selection();
    }
    bool operator==(const Hit &) const = default;
};

} // namespace cyano::ui
