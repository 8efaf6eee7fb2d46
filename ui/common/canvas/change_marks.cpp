#include "ui/common/canvas/change_marks.h"

#include "core/base/tr.h"

#include <QPainter>

namespace cyano::ui {

QMap<ChangeMark, int> ChangeMarks::counts() const
{
    QMap<ChangeMark, int> found;
    for (const ChangeMark mark : nodes)
        ++found[mark];
    for (const ChangeMark mark : wires)
        ++found[mark];
    return found;
}

theme::Glyph glyphOf(ChangeMark mark)
{
    switch (mark) {
    case ChangeMark::Added:
    case ChangeMark::Linked:
        return {"add", Role::Done};
    case ChangeMark::Removed:
    case ChangeMark::Unlinked:
        return {"minus", Role::Failed};
    case ChangeMark::Replaced:
        return {"refresh", Role::Warning};
    case ChangeMark::Updated:
    case ChangeMark::Changed:
        return {"edit", Role::Function};
    case ChangeMark::Relinked:
        return {"link", Role::Network};
    case ChangeMark::None:
        break;
    }
    return {"info", Role::SecondaryText};
}

QString wordFor(ChangeMark mark)
{
    switch (mark) {
    case ChangeMark::Added:
        return Tr::tr("added");
    case ChangeMark::Removed:
        return Tr::tr("removed");
    case ChangeMark::Replaced:
        return Tr::tr("replaced");
    case ChangeMark::Updated:
        return Tr::tr("updated");
    case ChangeMark::Changed:
        return Tr::tr("changed");
    case ChangeMark::Relinked:
        return Tr::tr("relinked");
    case ChangeMark::Linked:
        return Tr::tr("linked");
    case ChangeMark::Unlinked:
        return Tr::tr("unlinked");
    case ChangeMark::None:
        break;
    }
    return {};
}

QSizeF markSize(const QString &words)
{
    const qreal width = QFontMetricsF(theme::font(Font::Small)).horizontalAdvance(words);
    return {words.isEmpty() ? 18 : std::ceil(width) + 30, 18};
}

void paintMark(QPainter &painter, const QRectF &rect, ChangeMark mark, const QString &words)
{
    const theme::Glyph glyph = glyphOf(mark);
    const QColor ink = theme::color(glyph.role);
    painter.setPen(ink);
    painter.setBrush(theme::color(Role::Panel));
    painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2);
    theme::paintIcon(painter, QRectF(rect.left() + (words.isEmpty() ? 3 : 6), rect.center().y() - 6, 12, 12),
                     glyph.icon, ink);
    if (words.isEmpty())
        return;
    painter.setFont(theme::font(Font::Small));
    painter.setPen(ink);
    const qreal baseline = rect.center().y() + QFontMetricsF(painter.font()).capHeight() / 2;
    painter.drawText(QPointF(rect.left() + 22, std::floor(baseline)), words);
}

} // namespace cyano::ui
