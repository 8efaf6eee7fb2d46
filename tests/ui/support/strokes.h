#pragma once

#include <QColor>
#include <QList>
#include <QRectF>

class QWidget;

namespace cyano::test {

/// A run of text as it reached the paint engine, in the widget's pixels.
struct Stroke
{
    QString text;
    QRectF rect;
    QColor ink;
    /// The font's size after any scaling.
    qreal size = 0;
    qreal baseline = 0;
};

/// Paints a widget and its children, and gives all the text that they drew.
QList<Stroke> strokesOf(QWidget *widget);

} // namespace cyano::test
