#pragma once

#include "ui/common/canvas/gesture.h"
#include "ui/common/document/selection.h"

#include <QRectF>

namespace cyano::ui {

class CanvasView;

class PanGesture : public Gesture
{
public:
    PanGesture(CanvasView &view, QPointF start);
    ~PanGesture() override;

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override;
    bool scrollsAtEdge() const override { return false; }

private:
    CanvasView &m_view;
    QPointF m_held;
};

/// Selects the nodes that a rubber band touches, and the open containers that it surrounds.
class BandGesture : public Gesture
{
public:
    BandGesture(CanvasView &view, QPointF start, bool adds);
    ~BandGesture() override;

    void move(QPointF point, Qt::KeyboardModifiers modifiers) override;
    void finish() override;
    void paint(QPainter &painter) const override;

private:
    CanvasView &m_view;
    QPointF m_start;
    QRectF m_band;
    /// What to go back to if it is cancelled.
    Selection m_settled;
    bool m_adds;
};

/// The node that an arrow key leads to from another, or empty. With none, the first.
QString neighbourOf(const CanvasView &view, const QString &node, QPointF direction);

} // namespace cyano::ui
