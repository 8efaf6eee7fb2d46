#pragma once

#include <QPoint>
#include <QString>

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
inline constexpr int containerPadding = 24;
/// The first place for a child, measured from its container's corner.
inline constexpr QPoint contentOrigin(containerPadding, 60);
inline constexpr int columnGap = 48;
inline constexpr int rowGap = 56;
/// Width over height of the canvas in a usual window. It is fixed, so that everyone sees the same picture.
inline constexpr double windowAspect = 1.6;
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

/// The end of a type's name, which is what tells it apart: `openstack.Server`.
QString shortTypeName(const QString &type);

} // namespace cyano::layout
