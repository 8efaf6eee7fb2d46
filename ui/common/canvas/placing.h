#pragma once

#include "core/blueprint/layout/layout.h"

#include <optional>

// Where gestures put nodes. Rectangles and points are in the scene's coordinates.

namespace cyano::ui {

/// A container, or the canvas, and a position in it unless automatic layout is to choose.
struct Placement
{
    QString container;
    std::optional<QPoint> position;
};

using Placements = QMap<QString, Placement>;

/// For a node of the usual size, on the grid.
QRectF newNodeRect(QPointF centre);
/// The nearest free place. In a container that shows no contents yet, layout chooses.
Placement placementForNewNode(const layout::Layout &layout, const QString &container, const QRectF &rect);

/// The boxes of these nodes, less those that lie in another of them.
QList<int> outermostBoxes(const layout::Layout &layout, const QStringList &nodes);

/// Moves nodes together, into `container` if one is given. They stop short of covering what the user has
/// placed.
Placements placementsAfterMove(const layout::Layout &layout, const layout::Arrangement &arrangement,
                               const QStringList &nodes, QPointF distance,
                               const std::optional<QString> &container = {});

/// One step of the grid. Keys repeat faster than pictures arrive, so it starts from the arrangement.
Placements placementsAfterNudge(const layout::Layout &layout, const layout::Arrangement &arrangement,
                                const QStringList &nodes, QPoint direction);

/// Lines nodes up on one edge or middle, spreading out any that would then cover each other.
Placements placementsAfterAligning(const layout::Layout &layout, const QStringList &nodes,
                                   Qt::AlignmentFlag alignment);

/// Arranges copies as their originals are, in a free place near them or near `corner`.
void placeCopies(layout::Arrangement &arrangement, const layout::Layout &layout,
                 const QHash<QString, QString> &copyOf, std::optional<QPointF> corner);

void applyPlacements(layout::Arrangement &arrangement, const Placements &placements);

} // namespace cyano::ui
