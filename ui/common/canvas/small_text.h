#pragma once

#include "ui/common/theme/theme.h"

#include <QStringList>

// Fits words into little room. It measures from a table, so that hundreds of names can be fitted in a frame.

namespace cyano::ui {

/// No text on the canvas is smaller than this, in pixels.
inline constexpr int smallestText = 9;

struct TextStyle
{
    Font font = Font::Body;
    int size = smallestText;

    qreal widthOf(QStringView text) const;
    /// With an ellipsis in place of what does not fit.
    QString elided(const QString &text, qreal width, Qt::TextElideMode mode) const;
    /// The whole of a name in two lines, broken between its words; or nothing.
    QStringList broken(const QString &name, qreal width) const;
    /// As much of a name as two lines hold: its start and its end.
    QStringList squeezed(const QString &name, qreal width) const;
    /// A list with commas, ending in an ellipsis if it needs more lines.
    QStringList flowed(const QStringList &items, qreal width, int lines) const;
};

/// The length of `db--` in `db--server`, or 0.
qsizetype namespaceLength(const QString &name);

} // namespace cyano::ui
