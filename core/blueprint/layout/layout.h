#pragma once

#include "core/base/ordered_map.h"
#include "core/blueprint/layout/arrangement.h"
#include "core/blueprint/layout/lens.h"

#include <QRectF>

#include <memory>

namespace cyano::dsl {
struct Blueprint;
}

namespace cyano::layout {

/// What a picture calls a node of an opened child: `shop/app`, or `shop/cache/server` two levels down.
inline QString innerName(const QString &component, const QString &node)
{
    return component.isEmpty() ? node : QString(component + u'/' + node);
}

/// A node as it is drawn, or a fold, which stands for several.
struct Box
{
    QString name;
    /// The container's index in Layout::boxes, or -1.
    int parent = -1;
    int depth = 0;
    QRectF rect;
    /// How much of the header's width the icon, name and type need.
    qreal titleWidth = 0;
    /// How many nodes it holds, at any depth, shown or not.
    int descendants = 0;
    bool collapsed = false;
    /// For a node of an opened child, the box of the Component that it belongs to. Otherwise empty.
    QString component;
    /// How many nodes its own child has, or -1 if it stands for none. A child that was not found has 0.
    int childNodes = -1;
    bool showsChild = false;
    /// What a fold is called. Empty for a node.
    QString foldTitle;

    /// What its own blueprint calls it.
    QString ownName() const { return component.isEmpty() ? name : name.mid(component.size() + 1); }
    bool isOpen() const { return descendants > 0 && !collapsed; }
    bool isFold() const { return !foldTitle.isEmpty(); }
};

using Boxes = OrderedMap<Box>;
/// The corners of a line that runs level and upright, from a source's border to a target's.
using Route = QList<QPointF>;

/// A relationship that nesting does not already show.
struct Wire
{
    QString source;
    /// An index into the source's relationships.
    int relationship = 0;
    /// Indices into Layout::boxes. A collapsed container stands in for what it hides.
    int from = 0;
    int to = 0;
    Route route;
    /// A node with more wires than its border has room for gathers them into trunks. The route of such a
    /// wire ends on this other wire's, or starts there if `fansOut`.
    int trunk = -1;
    bool fansOut = false;
    /// Other relationships already make its source wait for its target.
    bool isImplied = false;
};

/// A group's members are outlined together wherever that takes in no other node.
struct GroupFrame
{
    QString name;
    QList<QRectF> parts;
    /// For each part, the point of its outline where the name starts.
    QList<QPointF> tags;
};

/// A node's container and its own name.
using HomeKey = std::pair<QString, QString>;

/// The geometry of one picture, in pixels at 100%.
struct Layout
{
    /// Each container comes before what it holds.
    Boxes boxes;
    QList<Wire> wires;
    QList<GroupFrame> groups;
    /// For each node that a collapsed container or a fold hides, that box's index.
    QHash<QString, int> hidden;
    QRectF bounds;

    /// Where automatic layout wants each node, before anything pushes it aside. The next layout starts here.
    QHash<HomeKey, QPoint> homes;
    int generation = 0;
    /// While a child is opened: the blueprint with that child's nodes and groups added, under their inner
    /// names.
    std::shared_ptr<const dsl::Blueprint> expanded;

    /// What it was made from.
    Arrangement arrangement;
    Lens lens;
    /// Never Automatic.
    FoldBy foldedBy = FoldBy::Nothing;
    /// The boxes that the lens has closed: folds, or else containers.
    QSet<QString> folds;
    /// For each node of a fold that is opened, that fold's name.
    QHash<QString, QString> unfoldedFrom;
    /// The lens's focus, if there is such a node.
    QString focus;
    /// While the picture is partial: the last one that was not, if any, to go back to.
    std::shared_ptr<const Layout> whole;

    /// Whether it is folded or focused. It then has positions of its own, and ignores the user's.
    bool isPartial() const { return !folds.isEmpty() || !focus.isEmpty(); }
    /// What has a node for every box but the folds.
    const dsl::Blueprint &drawn(const dsl::Blueprint &own) const { return expanded ? *expanded : own; }
    const dsl::Blueprint &drawn(dsl::Blueprint &&) const = delete;
    /// Whether the node is drawn, and is an opened child's.
    bool isInner(const QString &node) const;
    /// The index of the box that shows or hides a node, or -1.
    int indexOf(const QString &node) const;
    /// Whether `box` is `ancestor` or lies in it.
    bool isWithin(int box, int ancestor) const;
    Placement placementOf(int box) const;
    /// From border to border, along any trunk.
    Route fullRoute(int wire) const;
};

using LayoutPtr = std::shared_ptr<const Layout>;

/// Pure, so it can run on any thread. Given the previous layout, it changes as little of that as it can.
/// `opened` names the nodes, inner ones too, that show their child from `blueprint.children` in place.
LayoutPtr layOut(const dsl::Blueprint &blueprint, const Arrangement &arrangement = {},
                 const Layout *previous = nullptr, const QSet<QString> &opened = {}, const Lens &lens = {});

/// The arrangement to save, so that the blueprint opens again as `shown`. It drops nodes that are gone, and
/// is empty unless the user has placed or collapsed something.
Arrangement arrangementToSave(const dsl::Blueprint &blueprint, const Arrangement &arrangement,
                              const Layout &shown);

/// Routes for further lines between boxes, such as data references, that leave the picture as it is.
QList<Route> routeOverlay(const Layout &layout, const QList<std::pair<int, int>> &links);

} // namespace cyano::layout
