#include "tests/ui/support/canvas_points.h"

#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/node_geometry.h"
#include "ui/common/canvas/painting.h"

namespace cyano::ui {

QPoint nodePoint(const CanvasView *view, const QString &node)
{
    const NodeItem *item = view->canvasScene().node(node);
    return item ? view->mapFromScene(item->pos() + NodeGeometry(item->look(), item->status()).tile.center()
                                     + QPointF(14, 0))
                : QPoint();
}

QPoint countPoint(const CanvasView *view, const QString &node)
{
    const NodeItem *item = view->canvasScene().node(node);
    return item ? view->mapFromScene(item->pos() + item->geometry().count.center()) : QPoint();
}

QPoint handlePoint(const CanvasView *view, const QString &node, Qt::Edge side)
{
    const NodeItem *item = view->canvasScene().node(node);
    return item ? view->mapFromScene(handleOf(item->geometry().body.translated(item->pos()), side))
                : QPoint();
}

QPoint edgePoint(const CanvasView *view, const EdgeId &edge)
{
    const WireItem *item = view->canvasScene().wire(edge);
    const layout::Route route = item ? item->look().route : layout::Route();
    for (const qreal share : {0.5, 0.3, 0.7}) {
        for (qsizetype i = 1; i < route.size(); ++i) {
            const QPoint point = view->mapFromScene(QLineF(route[i - 1], route[i]).pointAt(share));
            if (view->hitAt(point) == Hit{Hit::Kind::Edge, {}, edge})
                return point;
        }
    }
    return {};
}

QPoint edgeEndPoint(const CanvasView *view, const EdgeId &edge)
{
    const WireItem *item = view->canvasScene().wire(edge);
    return item ? view->mapFromScene(item->look().route.last()) : QPoint();
}

QPoint groupPoint(const CanvasView *view, const QString &group)
{
    const GroupItem *item = view->canvasScene().group(group);
    if (!item || item->tags().isEmpty())
        return {};
    return view->mapFromScene(item->tags().first().topLeft() + QPointF(14, 7));
}

RunStatus statusOn(const CanvasView *view, const QString &node)
{
    const NodeItem *item = view->canvasScene().node(node);
    return item ? item->status() : RunStatus();
}

} // namespace cyano::ui
