#include "ui/common/canvas/canvas_input.h"

#include "ui/common/canvas/canvas_scene.h"
#include "ui/common/canvas/canvas_view.h"
#include "ui/common/canvas/lens_bar.h"
#include "ui/common/canvas/view_gestures.h"

#include <QToolTip>

namespace cyano::ui {

namespace {

constexpr Qt::KeyboardModifiers extending = Qt::ControlModifier | Qt::ShiftModifier;

template <typename T>
void toggle(QList<T> &list, const QList<T> &items)
{
    for (const T &item : items) {
        if (!list.removeOne(item))
            list.append(item);
    }
}

bool isSelected(const Selection &selection, const Hit &hit)
{
    if (hit.isEdge())
        return selection.edges.contains(hit.edge);
    return (hit.isNode() ? selection.nodes : selection.groups).contains(hit.name);
}

Qt::CursorShape cursorFor(Hit::Kind kind)
{
    switch (kind) {
    case Hit::Kind::Handle:
    case Hit::Kind::EdgeEnd:
        return Qt::CrossCursor;
    case Hit::Kind::Nothing:
    case Hit::Kind::Node:
        return Qt::ArrowCursor;
    default:
        return Qt::PointingHandCursor;
    }
}

} // namespace

QPoint directionOf(int key)
{
    return {(key == Qt::Key_Right) - (key == Qt::Key_Left), (key == Qt::Key_Down) - (key == Qt::Key_Up)};
}

CanvasInput::CanvasInput(CanvasView &view) : m_view(view)
{
    m_edgeTimer.setInterval(16);
    QObject::connect(&m_edgeTimer, &QTimer::timeout, &view, [this] { scrollAtEdge(); });
}

bool CanvasInput::handlePointer(QEvent &event)
{
    switch (event.type()) {
    case QEvent::MouseButtonPress:
        m_hasJustUnfolded = false;
        press(static_cast<QMouseEvent &>(event));
        break;
    case QEvent::MouseButtonDblClick: {
        const auto &click = static_cast<QMouseEvent &>(event);
        press(click);
        if (m_press && !(m_press->modifiers & extending)) {
            const Hit hit = std::exchange(m_press, {})->hit;
            // The first click on a fold's chevron has opened it, and something else lies there now.
            if (!m_hasJustUnfolded && !(hit.isNode() && m_view.openSelectedFold()))
                m_view.doubleClicked(hit);
        }
        break;
    }
    case QEvent::MouseMove:
        move(static_cast<QMouseEvent &>(event));
        break;
    case QEvent::MouseButtonRelease:
        release(static_cast<QMouseEvent &>(event));
        break;
    case QEvent::Wheel:
        wheel(static_cast<QWheelEvent &>(event));
        break;
    case QEvent::NativeGesture:
        if (const auto &pinch = static_cast<QNativeGestureEvent &>(event);
            pinch.gestureType() == Qt::ZoomNativeGesture)
            m_view.zoomTo(m_view.zoom() * (1 + pinch.value()), pinch.position());
        break;
    case QEvent::ToolTip: {
        const auto &help = static_cast<QHelpEvent &>(event);
        const CanvasItem *item = m_view.canvasScene().itemFor(m_view.hitAt(help.pos()));
        QToolTip::showText(help.globalPos(), item ? theme::plainToolTip(item->description()) : QString(),
                           &m_view);
        break;
    }
    case QEvent::Leave:
        if (!m_gesture)
            m_pointer.reset();
        m_view.canvasScene().setHover({});
        return false;
    default:
        return false;
    }
    event.accept();
    return true;
}

void CanvasInput::press(const QMouseEvent &event)
{
    // A second button gives up what the first began.
    const bool wasDragging = m_gesture != nullptr;
    cancel();
    m_view.setFocus(Qt::MouseFocusReason);
    m_view.holdStill();
    m_pointer = event.pos();
    if (wasDragging)
        return;
    if (event.button() == Qt::MiddleButton || (event.button() == Qt::LeftButton && m_spaceHeld)) {
        begin(std::make_unique<PanGesture>(m_view, m_view.mapToScene(event.pos())));
        return;
    }
    const Hit hit = m_view.hitAt(event.pos());
    if (event.button() == Qt::LeftButton)
        m_press = Press{event.pos(), hit, event.modifiers()};
    if (hit.kind != Hit::Kind::Nothing && !(event.modifiers() & extending)
        && !isSelected(m_view.selection(), hit))
        m_view.select(hit.toSelection());
}

void CanvasInput::move(const QMouseEvent &event)
{
    if (m_press
        && (event.pos() - m_press->point).manhattanLength() >= QApplication::startDragDistance() / 2) {
        const Press press = *std::exchange(m_press, {});
        begin(m_view.gestureFor(press.hit, m_view.mapToScene(press.point), press.modifiers));
    }
    if (m_gesture)
        moveTo(event.pos(), event.modifiers());
    else if (!m_press)
        hover(event.pos());
}

void CanvasInput::release(const QMouseEvent &event)
{
    if (m_gesture) {
        moveTo(event.pos(), event.modifiers());
        finish();
    } else if (const auto press = std::exchange(m_press, {})) {
        Selection selection = press->hit.toSelection();
        if (press->modifiers & extending) {
            const Selection clicked = std::exchange(selection, m_view.selection());
            toggle(selection.nodes, clicked.nodes);
            toggle(selection.edges, clicked.edges);
            toggle(selection.groups, clicked.groups);
        }
        m_view.select(selection);
        if (press->modifiers & extending)
            return;
        LensBar *lens = m_view.lensBar();
        m_hasJustUnfolded =
            press->hit.kind == Hit::Kind::Chevron && lens && lens->toggleFold(press->hit.name);
        if (!m_hasJustUnfolded)
            m_view.clicked(press->hit);
    }
}

void CanvasInput::wheel(const QWheelEvent &event)
{
    if (event.modifiers() & Qt::ControlModifier) {
        m_view.zoomTo(m_view.zoom() * std::pow(1.2, event.angleDelta().y() / 120.0), event.position());
    } else {
        const QPointF distance =
            event.pixelDelta().isNull() ? QPointF(event.angleDelta()) * 0.7 : event.pixelDelta();
        m_view.panBy(event.modifiers() & Qt::ShiftModifier && distance.x() == 0 ? distance.transposed()
                                                                                : distance);
    }
    if (m_gesture)
        moveTo(event.position().toPoint(), m_modifiers);
}

void CanvasInput::hover(QPoint point)
{
    m_pointer = point;
    const Hit hit = m_view.hitAt(point);
    m_view.canvasScene().setHover(hit);
    m_view.viewport()->setCursor(m_spaceHeld ? Qt::OpenHandCursor : cursorFor(hit.kind));
}

bool CanvasInput::handleKey(const QKeyEvent &event)
{
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat()) {
            m_spaceHeld = event.type() == QEvent::KeyPress;
            m_view.viewport()->setCursor(m_spaceHeld ? Qt::OpenHandCursor : Qt::ArrowCursor);
        }
        return true;
    }
    if (event.type() != QEvent::KeyPress)
        return false;
    if (event.key() == Qt::Key_Escape) {
        if (m_gesture || m_press)
            cancel();
        else if (!m_view.lensBar() || !m_view.lensBar()->leaveFocus())
            m_view.select({});
        return true;
    }
    const QPoint direction = directionOf(event.key());
    if (direction.isNull())
        return false;
    Selection selection = m_view.selection();
    const QString from = selection.nodes.isEmpty() ? selection.edges.value(0).source : selection.nodes.last();
    if (const QString next = neighbourOf(m_view, from, direction); !next.isEmpty()) {
        if (!(event.modifiers() & Qt::ControlModifier))
            selection = {};
        selection.nodes.removeOne(next);
        selection.nodes.append(next);
        m_view.select(selection);
        m_view.revealSelection();
    }
    return true;
}

void CanvasInput::begin(std::unique_ptr<Gesture> gesture)
{
    m_gesture = std::move(gesture);
    m_view.canvasScene().setHover({});
}

void CanvasInput::moveTo(QPoint point, Qt::KeyboardModifiers modifiers)
{
    m_pointer = point;
    m_modifiers = modifiers;
    m_gesture->move(m_view.mapToScene(point), modifiers);
    m_view.viewport()->update();
    if (m_gesture->scrollsAtEdge() && !m_view.viewport()->rect().contains(point) && !m_edgeTimer.isActive())
        m_edgeTimer.start();
}

void CanvasInput::scrollAtEdge()
{
    const QRect inside = m_view.viewport()->rect();
    if (!m_gesture || !m_pointer || inside.contains(*m_pointer)) {
        m_edgeTimer.stop();
        return;
    }
    const auto step = [](int at, int last) { return std::clamp(std::clamp(at, 0, last) - at, -24, 24); };
    m_view.panBy(QPointF(step(m_pointer->x(), inside.right()), step(m_pointer->y(), inside.bottom())));
    moveTo(*m_pointer, m_modifiers);
}

void CanvasInput::finish()
{
    // It may open a popover, and the loss of focus must not cancel it half way.
    if (const std::unique_ptr<Gesture> gesture = std::move(m_gesture))
        gesture->finish();
    cancel();
}

void CanvasInput::cancel()
{
    m_gesture.reset();
    m_press.reset();
    m_view.viewport()->update();
}

void CanvasInput::loseFocus()
{
    m_spaceHeld = false;
    cancel();
}

} // namespace cyano::ui
