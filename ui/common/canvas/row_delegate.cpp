#include "ui/common/canvas/row_delegate.h"

#include "ui/common/theme/theme.h"

#include <QPainter>

namespace cyano::ui {

namespace {

/// Returns the width that it took.
int paintText(QPainter &painter, const QRect &rect, const QString &text, Font font, Role role,
              Qt::Alignment side)
{
    painter.setFont(theme::font(font));
    painter.setPen(theme::color(role));
    const QString shown = painter.fontMetrics().elidedText(
        text, side == Qt::AlignRight ? Qt::ElideLeft : Qt::ElideMiddle, rect.width());
    painter.drawText(rect, int(side | Qt::AlignVCenter) | Qt::TextSingleLine, shown);
    return painter.fontMetrics().horizontalAdvance(shown);
}

} // namespace

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    const QRect row = option.rect.adjusted(2 * theme::unit, 0, -2 * theme::unit, 0);
    QRect line = row.adjusted(2 * theme::unit, 0, -2 * theme::unit, 0);
    if (index.data(HeadingRole).toBool()) {
        line.setTop(line.bottom() - rowHeight + theme::unit);
        paintText(*painter, line, index.data().toString(), Font::Caption, Role::SecondaryText, Qt::AlignLeft);
        painter->restore();
        return;
    }

    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver)) {
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(
            theme::color(option.state & QStyle::State_Selected ? Role::SelectedRow : Role::Window));
        painter->drawRoundedRect(row, theme::controlRadius, theme::controlRadius);
    }
    const bool faded = index.data(FadedRole).toBool();
    const QRect icon(line.left() + 2, line.center().y() - theme::iconSize / 2 + 1, theme::iconSize,
                     theme::iconSize);
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, icon, Qt::AlignCenter, faded ? QIcon::Disabled : QIcon::Normal);
    line.setLeft(line.left() + 28);
    const int used = paintText(*painter, line, index.data().toString(), Font::Body,
                               faded ? Role::SecondaryText : Role::Text, Qt::AlignLeft);
    line.setLeft(line.left() + used + 2 * theme::unit);
    if (line.width() > 32)
        paintText(*painter, line, index.data(NoteRole).toString(), Font::Small, Role::SecondaryText,
                  Qt::AlignRight);
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const
{
    const bool spaced = index.data(HeadingRole).toBool() && index.row() > 0;
    return {0, spaced ? rowHeight + 2 * theme::unit : rowHeight};
}

} // namespace cyano::ui
