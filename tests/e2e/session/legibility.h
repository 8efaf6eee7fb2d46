#pragma once

#include <QStringList>

class QWidget;

namespace cyano::test {

struct PaintedText
{
    QString text;
    /// Between the ink and what is behind it on screen.
    double contrast = 0;
};

/// Every piece of text that can be seen in a window, in widgets, on the canvas and in Qt Quick pages, but for
/// that of disabled controls.
QList<PaintedText> paintedTextOf(QWidget *window);

} // namespace cyano::test
