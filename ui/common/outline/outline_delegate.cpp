#include "ui/common/outline/outline_delegate.h"

#include "ui/common/outline/outline_model.h"

#include <QApplication>
#include <QPainter>

namespace cyano::ui {

namespace {

/// Draws from both ends of a row towards its middle.
class RowPainter
{
public:
    RowPainter(QPainter &painter, const QRect &room) : m_painter(painter), m_room(room) {}

    void icon(const theme::Glyph &glyph, Qt::Alignment side, int size = theme::iconSize)
    {
        const QRect place = take(size, side);
        theme::paintIcon(m_painter, QRect(place.left(), place.center().y() - size / 2 + 1, size, size),
                         glyph.icon, theme::color(glyph.role));
    }

    void text(const QString &text, Font font, Role role, Qt::Alignment side,
              Qt::TextElideMode cut = Qt::ElideRight)
    {
        m_painter.setFont(theme::font(font));
        m_painter.setPen(theme::color(role));
        const int most = side == Qt::AlignRight ? m_room.width() * 2 / 5 : m_room.width();
        const QString shown = m_painter.fontMetrics().elidedText(text, cut, most);
        m_painter.drawText(m_room, int(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
        take(m_painter.fontMetrics().horizontalAdvance(shown), side);
    }

private:
    QRect take(int width, Qt::Alignment side)
    {
        constexpr int gap = 6;
        const QRect taken = QStyle::alignedRect(Qt::LeftToRight, side, {width, m_room.height()}, m_room);
        if (side == Qt::AlignRight)
            m_room.setRight(taken.left() - gap);
        else
            m_room.setLeft(taken.right() + gap + 1);
        return taken;
    }

    QPainter &m_painter;
    QRect m_room;
};

} // namespace

void OutlineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const auto *model = static_cast<const OutlineModel *>(index.model());
    QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    painter->save();
    RowPainter row(*painter, option.rect.adjusted(0, 0, -3 * theme::unit, 0));
    if (const OutlineEntry *entry = model->entryAt(index)) {
        const OutlineMark mark = model->markOf(*entry);
        row.icon(entry->glyph(), Qt::AlignLeft);
        if (!mark.glyph.icon.isEmpty())
            row.icon(mark.glyph, Qt::AlignRight, 14);
        if (!mark.word.isEmpty())
            row.text(mark.word, Font::Small, Role::SecondaryText, Qt::AlignRight);
        const auto part = OutlinePart(index.parent().row());
        const bool endMatters = part == OutlinePart::Types || part == OutlinePart::Files;
        row.text(entry->text(), Font::Body, mark.glyph.icon == u"lock" ? Role::SecondaryText : Role::Text,
                 Qt::AlignLeft, endMatters ? Qt::ElideLeft : Qt::ElideMiddle);
    } else {
        row.text(QLocale().toString(model->rowCount(index)), Font::Small, Role::SecondaryText,
                 Qt::AlignRight);
        row.text(index.data().toString(), Font::Caption, Role::SecondaryText, Qt::AlignLeft);
    }
    painter->restore();
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {0, 6 * theme::unit};
}

} // namespace cyano::ui
