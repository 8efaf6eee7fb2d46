#pragma once

#include "ui/common/canvas/canvas_view.h"

// Where to point the mouse, in the viewport's coordinates. Null for what is not drawn.

namespace cyano::ui {

/// A point of the node itself, clear of its marks and contents.
QPoint nodePoint(const CanvasView *view, const QString &node);
QPoint countPoint(const CanvasView *view, const QString &node);
QPoint handlePoint(const CanvasView *view, const QString &node, Qt::Edge side = Qt::BottomEdge);
QPoint edgePoint(const CanvasView *view, const EdgeId &edge);
QPoint edgeEndPoint(const CanvasView *view, const EdgeId &edge);
QPoint groupPoint(const CanvasView *view, const QString &group);

/// The state that a node is drawn with. Empty for one that is not drawn.
RunStatus statusOn(const CanvasView *view, const QString &node);

} // namespace cyano::ui
