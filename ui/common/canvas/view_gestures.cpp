#include "ui/common/canvas/view_gestures.h"

#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"

namespace cyano::ui {

PanGesture::PanGesture(CanvasView &view, QPointF start) : m_view(view), m_held(start)
{
    view.viewport()->setCursor(Qt::ClosedHandCursor);
}

PanGesture::~PanGesture()
{
    m_view.viewport()->unsetCursor();
}

void PanGesture::move(QPointF point, Qt::KeyboardModifiers)
{
    m_view.panBy((point - m_held) * m_view.zoom());
}

BandGesture::BandGesture(CanvasView &view, QPointF start, bool adds)
    : m_view(view), m_start(start), m_settled(view.selection()), m_adds(adds)
{
}

BandGesture::~BandGesture()
{
    m_view.canvasScene().setSelection(m_settled);
}

void BandGesture::move(QPointF point, Qt::KeyboardModifiers)
{
    m_band = QRectF(m_start, point).normalized();
    Selection selection = m_adds ? m_settled : Selection();
    const QSet<QString> already(selection.nodes.begin(), selection.nodes.end());
    for (const layout::Box &box : m_view.picture().boxes) {
        if ((box.isOpen() ? m_band.contains(box.rect) : m_band.intersects(box.rect))
            && box.component.isEmpty() && !box.isFold() && !already.contains(box.name))
            selection.nodes.append(box.name);
    }
    const layout::Layout &picture = m_view.picture();
    for (const dsl::Node &node : m_view.blueprint().nodes) {
        const int box = picture.folds.isEmpty() ? -1 : picture.hidden.value(node.name, -1);
        if (box >= 0 && picture.boxes.at(box).isFold() && m_band.intersects(picture.boxes.at(box).rect)
            && !already.contains(node.name))
            selection.nodes.append(node.name);
    }
    m_view.canvasScene().setSelection(selection);
}

void BandGesture::finish()
{
    const Selection banded = m_view.selection();
    m_view.canvasScene().setSelection(std::exchange(m_settled, banded));
    m_view.select(banded);
}

void BandGesture::paint(QPainter &painter) const
{
    painter.setPen(QPen(theme::color(Role::Accent), 0));
    painter.setBrush(theme::tint(Role::Accent));
    painter.drawRect(m_band);
}

QString neighbourOf(const CanvasView &view, const QString &node, QPointF direction)
{
    const layout::Layout &layout = view.picture();
    const int from = layout.indexOf(node);
    // Measuring between headers lets the keys go into containers and out again.
    const auto anchor = [](const layout::Box &box) { return box.rect.topLeft(); };
    const QPointF origin = from < 0 ? view.visibleArea().topLeft() : anchor(layout.boxes.at(from));
    QString best;
    qreal nearest = std::numeric_limits<qreal>::max();
    for (const layout::Box &box : layout.boxes) {
        const QPointF way = anchor(box) - origin;
        const qreal ahead = QPointF::dotProduct(way, direction);
        const qreal aside = std::abs(QPointF::dotProduct(way, direction.transposed()));
        const qreal cost =
            from < 0 ? way.manhattanLength() : ahead + 2 * aside + (aside > 2 * ahead ? 1000 : 0);
        if ((from < 0 || ahead > 0) && cost < nearest) {
            nearest = cost;
            best = box.name;
        }
    }
    return best;
}

} // namespace cyano::ui
