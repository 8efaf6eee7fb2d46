#pragma once

#include "ui/common/canvas/small_text.h"

#include <QTransform>

#include <functional>

class QPainter;

namespace cyano::ui {

/// An opaque mix, which fills much faster than a translucent colour.
QColor blend(const QColor &base, const QColor &ink, float share);

/// Antialiased paths, SVG icons and text shaping are too slow to repeat for every node in every frame. On a
/// widget, this draws the same shapes from plain fills and small cached pictures, on whole pixels, which also
/// keeps hairlines crisp at any zoom. Coordinates are the painter's, which must not be used while this lives.
class ScreenPainter
{
public:
    /// Exports are not on screen, and keep their vectors.
    static bool isScreen(const QPainter &painter);

    explicit ScreenPainter(QPainter &painter);
    ~ScreenPainter();
    Q_DISABLE_COPY_MOVE(ScreenPainter)

    void drawRoundedRect(const QRectF &rect, qreal radius, const QColor &fill, const QColor &border);
    /// The name and colour must tell apart everything that `draw` might paint in the square.
    void drawSprite(const QRectF &square, const QString &name, const QColor &color,
                    const std::function<void(QPainter &, const QRectF &)> &draw);
    void drawText(const QRectF &line, const QString &text, Font font, const QColor &color,
                  Qt::TextElideMode elide);
    /// From the middle of its left end, in a size that the zoom does not change.
    void drawLine(QPointF start, const QString &text, const TextStyle &style, const QColor &color);
    /// A line that runs level and upright, with round corners. It is solid if `gap` is zero.
    /// Returns the middle of its end as drawn.
    QPointF drawRoute(const QList<QPointF> &route, qreal radius, qreal width, qreal dash, qreal gap,
                      QColor color);

private:
    void drawShaped(QPointF start, const QString &text, Font font, int size, int width,
                    Qt::TextElideMode elide, const QColor &color);
    QPoint pixel(QPointF point) const { return m_toPixels.map(point).toPoint(); }
    int pixels(qreal length) const { return std::max(1, qRound(length * m_toPixels.m11())); }
    void fillDashes(const QRect &stretch, bool level, int dash, int gap, const QColor &color);

    QPainter &m_painter;
    QTransform m_saved;
    qreal m_ratio;
    QTransform m_toPixels;
};

} // namespace cyano::ui
