#pragma once

#include "ui/common/canvas/gesture.h"
#include "ui/common/canvas/hit.h"

#include <QTimer>

#include <memory>
#include <optional>

class QKeyEvent;
class QMouseEvent;
class QWheelEvent;

namespace cyano::ui {

class CanvasView;

/// Turns a view's pointer events and navigation keys into selection, movement and gestures.
class CanvasInput
{
public:
    explicit CanvasInput(CanvasView &view);

    /// Each returns whether it used the event.
    bool handlePointer(QEvent &event);
    bool handleKey(const QKeyEvent &event);

    Gesture *gesture() const { return m_gesture.get(); }
    void begin(std::unique_ptr<Gesture> gesture);
    void moveTo(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void finish();
    void cancel();
    void loseFocus();

    /// Where the pointer was last seen in the viewport, unless it has left.
    std::optional<QPoint> pointer() const { return m_pointer; }
    void setPointer(QPoint point) { m_pointer = point; }

private:
    struct Press
    {
        QPoint point;
        Hit hit;
        Qt::KeyboardModifiers modifiers;
    };

    void press(const QMouseEvent &event);
    void move(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    void wheel(const QWheelEvent &event);
    void hover(QPoint point);
    void scrollAtEdge();

    CanvasView &m_view;
    std::unique_ptr<Gesture> m_gesture;
    std::optional<Press> m_press;
    std::optional<QPoint> m_pointer;
    Qt::KeyboardModifiers m_modifiers;
    bool m_spaceHeld = false;
    bool m_hasJustUnfolded = false;
    QTimer m_edgeTimer;
};

/// The way that an arrow key points, or null for another key.
QPoint directionOf(int key);

} // namespace cyano::ui
