#pragma once

#include "ui/common/theme/theme.h"

#include <QStaticText>

namespace cyano::ui {

/// Plain text that wraps between words where it can, and within an id or a path where it must.
inline QStaticText wrappedText(const QString &text, Font font, int width)
{
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    QStaticText wrapped(QString(text).replace(u'\n', QChar::LineSeparator));
    wrapped.setTextFormat(Qt::PlainText);
    wrapped.setTextOption(option);
    wrapped.setTextWidth(std::max(width, 40));
    wrapped.prepare({}, theme::font(font));
    return wrapped;
}

} // namespace cyano::ui
