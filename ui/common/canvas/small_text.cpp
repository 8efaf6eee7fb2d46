#include "ui/common/canvas/small_text.h"

#include <QFontMetricsF>

#include <array>
#include <map>

namespace cyano::ui {

namespace {

constexpr QChar ellipsis = u'…';

class Advances
{
public:
    static Advances &of(const TextStyle &style)
    {
        // Exports draw on other threads.
        thread_local std::map<std::pair<Font, int>, Advances> all;
        Advances &advances = all[{style.font, style.size}];
        advances.m_style = style;
        return advances;
    }

    qreal operator()(QChar character)
    {
        const char16_t code = character.unicode();
        qreal &known = code < m_ascii.size() ? m_ascii[code] : m_others[code];
        if (known == 0) {
            QFont font = theme::font(m_style.font);
            font.setPixelSize(m_style.size);
            known = character.isSurrogate() ? 0.7 * m_style.size
                                            : QFontMetricsF(font).horizontalAdvance(character);
        }
        return known;
    }

private:
    TextStyle m_style;
    std::array<qreal, 128> m_ascii{};
    std::map<char16_t, qreal> m_others;
};

QString startWithin(const TextStyle &style, const QString &text, qreal width)
{
    Advances &advance = Advances::of(style);
    qsizetype end = 0;
    while (end < text.size() && (width -= advance(text.at(end))) >= 0)
        ++end;
    return text.left(end > 0 && text.at(end - 1).isHighSurrogate() ? end - 1 : end);
}

QString endWithin(const TextStyle &style, const QString &text, qreal width)
{
    Advances &advance = Advances::of(style);
    qsizetype start = text.size();
    while (start > 0 && (width -= advance(text.at(start - 1))) >= 0)
        --start;
    return text.mid(start < text.size() && text.at(start).isLowSurrogate() ? start + 1 : start);
}

} // namespace

qreal TextStyle::widthOf(QStringView text) const
{
    Advances &advance = Advances::of(*this);
    qreal width = 0;
    for (const QChar character : text)
        width += advance(character);
    return width;
}

QString TextStyle::elided(const QString &text, qreal width, Qt::TextElideMode mode) const
{
    if (widthOf(text) <= width)
        return text;
    width -= Advances::of(*this)(ellipsis);
    const qreal share = mode == Qt::ElideLeft ? 0 : mode == Qt::ElideMiddle ? 0.6 : 1;
    const QString start = startWithin(*this, text, width * share);
    return start + ellipsis + (share < 1 ? endWithin(*this, text, width - widthOf(start)) : QString());
}

QStringList TextStyle::broken(const QString &name, qreal width) const
{
    Advances &advance = Advances::of(*this);
    const qreal whole = widthOf(name);
    qsizetype best = 0;
    qreal before = 0;
    for (qsizetype i = 1; i < name.size(); ++i) {
        const QChar last = name.at(i - 1);
        before += advance(last);
        const bool startsWord = (last.isPunct() || last.isSpace()) ? !name.at(i).isPunct()
                                                                   : last.isLower() && name.at(i).isUpper();
        if (!startsWord || before > width || whole - before > width)
            continue;
        // The break nearest the middle.
        if (best == 0 || std::abs(2 * i - name.size()) <= std::abs(2 * best - name.size()))
            best = i;
    }
    return best > 0 ? QStringList{name.left(best), name.mid(best)} : QStringList();
}

QStringList TextStyle::squeezed(const QString &name, qreal width) const
{
    const QString first = startWithin(*this, name, width);
    return {first, elided(name.mid(first.size()), width, Qt::ElideLeft)};
}

QStringList TextStyle::flowed(const QStringList &items, qreal width, int lines) const
{
    QStringList result;
    for (qsizetype i = 0; i < items.size() && lines > 0; ++i) {
        const QString item = i + 1 < items.size() ? QString(items.at(i) + u',') : items.at(i);
        const qreal room = result.size() == lines && i + 1 < items.size() ? width - size - 3 : width;
        if (!result.isEmpty() && widthOf(QString(result.last() + u' ' + item)) <= room) {
            result.last() += u' ' + item;
        } else if (result.size() < lines) {
            result.append(elided(item, width, Qt::ElideMiddle));
        } else {
            result.last() = elided(result.last() + u' ' + ellipsis, width, Qt::ElideRight);
            break;
        }
    }
    return result;
}

qsizetype namespaceLength(const QString &name)
{
    const qsizetype at = name.lastIndexOf(u"--");
    return at > 0 && at + 2 < name.size() ? at + 2 : 0;
}

} // namespace cyano::ui
