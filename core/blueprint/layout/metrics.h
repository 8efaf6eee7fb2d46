#pragma once

#include <QPoint>
#include <QSizeF>
#include <QString>

#include <algorithm>
#include <cmath>

namespace cyano::layout {

/// Nodes snap to this, and wires run this far apart.
inline constexpr int pitch = 12;
inline constexpr int nodeHeight = 52;
inline constexpr int minNodeWidth = 168;
inline constexpr int maxNodeWidth = 336;
/// Where a node's name starts, past its icon.
inline constexpr int textInset = 52;
/// Room at the right of a header for the instance count.
inline constexpr int countWidth = 40;
/// A fold has room under its header to say what it holds.
inline constexpr int foldWidth = 240;
inline constexpr int foldHeight = 112;
inline constexpr int containerPadding = 24;
/// The first place for a child, measured from its container's corner.
inline constexpr QPoint contentOrigin(containerPadding, 60);
inline constexpr int columnGap = 48;
inline constexpr int rowGap = 56;
/// Width over height of the canvas in a usual window. A picture with saved positions, or with no window, has
/// this shape.
inline constexpr double windowAspect = 1.6;
/// From this zoom up, a node has room for all of a usual name, in two lines of the smallest text.
inline constexpr double readableZoom = 0.33;
/// Containers nested deeper are drawn collapsed.
inline constexpr int maxNesting = 16;

inline int snapped(double length)
{
    return int(std::floor(length / pitch + 0.5)) * pitch;
}

inline int roundedUp(double length, int step = pitch)
{
    return int(std::ceil(length / step)) * step;
}

inline double zoomToFit(QSizeF picture, QSizeF room)
{
    return std::min(room.width() / (picture.width() + 2), room.height() / (picture.height() + 2));
}

/// The end of a type's name, which is what tells it apart: `openstack.Server`.
QString shortTypeName(const QString &type);

} // namespace cyano::layout
