#pragma once

#include <QString>

class QFontMetricsF;

namespace cyano::ui::theme {

/// Shortens a text to the width. The `namespace--` prefixes of its names give way first, from the left.
QString elidedName(const QString &text, const QFontMetricsF &metrics, qreal width,
                   Qt::TextElideMode mode = Qt::ElideMiddle);

} // namespace cyano::ui::theme
