#pragma once

#include "core/blueprint/dsl/components.h"
#include "core/blueprint/layout/layout.h"

namespace cyano::layout {

/// A blueprint with the nodes of its opened children drawn in.
struct Expansion
{
    Expansion() = default;
    Expansion(const dsl::Blueprint &own, const QSet<QString> &wanted);

    /// Null if no child is opened.
    dsl::BlueprintPtr blueprint;
    /// These are by a node's name in the picture, and are what a Box says of it.
    QHash<QString, QString> components;
    QHash<QString, int> childNodes;
    QSet<QString> opened;
};

/// The arrangement, with the positions that the opened children's own sidecars give. It reads those files.
Arrangement withChildSidecars(Arrangement arrangement, const dsl::Blueprint &blueprint,
                              const QSet<QString> &opened);

/// The children that lead to a node of a picture, outermost first. The last is the node's own, if it has one.
QList<const dsl::Child *> childrenDownTo(const dsl::Blueprint &blueprint, const Layout &layout,
                                         const QString &node);

} // namespace cyano::layout
