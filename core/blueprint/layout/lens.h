#pragma once

#include <QSet>
#include <QSize>
#include <QString>

namespace cyano::layout {

enum class FoldBy {
    /// Nothing, unless the names could not be read in the window.
    Automatic,
    Nothing,
    Container,
    Group,
    Namespace,
    File,
    Plugin,
    /// Runs of nodes, as they were written.
    Order,
};

/// A way of looking at a blueprint. It is neither saved nor undone.
struct Lens
{
    FoldBy foldBy = FoldBy::Automatic;
    /// The folds that the user has opened, by the names of their boxes.
    QSet<QString> unfolded;
    /// The node to show alone with what it needs and what needs it, or empty.
    QString focus;
    /// How many relationships away from the focus a node may be.
    int depth = 1;
    bool hidesImplied = false;
    /// The pixels that the picture will be fitted into. Without them it takes the standard shape.
    QSize room;

    bool operator==(const Lens &) const = default;
};

} // namespace cyano::layout
