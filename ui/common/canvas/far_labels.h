#pragma once

#include <QRectF>

#include <vector>

class QPainter;

// Words that are put over a picture which is too small to carry them. The painter has the view's transform.

namespace cyano::ui {

class CanvasScene;

/// Over an overview: the names of the selection and of the outermost boxes, as far as there is room.
/// Returns where they are.
std::vector<QRectF> paintOverviewNames(QPainter &painter, const CanvasScene &scene, const QRect &viewport);

/// What has failed or is being retried, and why, each in the nearest place that covers no name.
void paintCauses(QPainter &painter, const CanvasScene &scene, const QRect &viewport,
                 std::vector<QRectF> taken);

} // namespace cyano::ui
