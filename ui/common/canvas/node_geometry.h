#pragma once

#include "ui/common/canvas/looks.h"

namespace cyano::ui {

/// Where the parts of a node lie, measured from its corner. A part that it lacks is null.
struct NodeGeometry
{
    NodeGeometry(const NodeLook &look, const RunStatus &status);
    /// Its body and the parts that can be clicked, as they are painted at this zoom.
    NodeGeometry(const NodeLook &look, const RunStatus &status, qreal zoom);

    QRectF body;
    QRectF tile;
    QRectF name;
    QRectF subtitle;
    QRectF count;
    QRectF note;
    QRectF chevron;
    QRectF importMark;
    QRectF badge;
    QString countText;
};

/// "×2" or "1/3", or empty for a single instance.
QString instanceCountOf(const NodeLook &look, const RunStatus &status);

/// The middle of one side.
QPointF handleOf(const QRectF &rect, Qt::Edge side);

inline constexpr Qt::Edge allSides[] = {Qt::TopEdge, Qt::RightEdge, Qt::BottomEdge, Qt::LeftEdge};

/// For a pill of this width. A chain such as `cannot log in: key rejected` loses its outer causes first.
QString causeWithin(QString cause, qreal width);

} // namespace cyano::ui
