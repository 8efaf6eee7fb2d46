#include "ui/common/theme/names.h"

#include <QFontMetricsF>
#include <QRegularExpression>

namespace cyano::ui::theme {

QString elidedName(const QString &text, const QFontMetricsF &metrics, qreal width, Qt::TextElideMode mode)
{
    if (!text.contains(u"--") || metrics.horizontalAdvance(text) <= width)
        return metrics.elidedText(text, mode, width);
    static const QRegularExpression prefix(R"((?<![\w.-])\w[\w.-]*--(?=\w))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    const auto keeping = [&](qsizetype characters) {
        QString shown;
        qsizetype done = 0;
        for (const QRegularExpressionMatch &match : prefix.globalMatch(text)) {
            if (match.capturedLength() > characters) {
                shown += text.mid(done, match.capturedStart() - done) + u'…';
                done = match.capturedEnd() - characters;
            }
        }
        return QString(shown + text.mid(done));
    };
    // Less than the dashes and two letters would tell no namespace from another.
    constexpr qsizetype fewest = 4;
    constexpr qsizetype most = 32;
    for (qsizetype characters = most; characters >= fewest; characters -= 2) {
        if (QString shown = keeping(characters); metrics.horizontalAdvance(shown) <= width)
            return shown;
    }
    return metrics.elidedText(keeping(0), mode, width);
}

} // namespace cyano::ui::theme
