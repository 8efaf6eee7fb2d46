#include "ui/common/theme/two_line_delegate.h"

#include "ui/common/theme/names.h"
#include "ui/common/theme/theme.h"

#include <QApplication>
#include <QPainter>

namespace cyano::ui {

using theme::unit;

void TwoLineDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    QApplication::style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    painter->save();
    QRect line = option.rect.adjusted((2 + 4 * index.data(DepthRole).toInt()) * unit, unit + 2, -2 * unit, 0);
    line.setHeight(18);
    index.data(Qt::DecorationRole)
        .value<QIcon>()
        .paint(painter, QRect(line.topLeft() + QPoint(0, 1), QSize(theme::iconSize, theme::iconSize)));
    line.setLeft(line.left() + 7 * unit);
    const auto write = [&](const QRect &rect, int dataRole, Font font, Role role, Qt::Alignment side) {
        painter->setFont(theme::font(font));
        painter->setPen(theme::color(role));
        const QString text = theme::elidedName(index.data(dataRole).toString(),
                                               QFontMetricsF(painter->font()), rect.width(), Qt::ElideRight);
        painter->drawText(rect, int(side) | Qt::AlignVCenter | Qt::TextSingleLine, text);
        return painter->fontMetrics().horizontalAdvance(text);
    };
    const int aside = write(line, AsideRole, Font::Small, Role::SecondaryText, Qt::AlignRight);
    write(line.adjusted(0, 0, -aside, 0), Qt::DisplayRole,
          option.state & QStyle::State_Selected ? Font::Strong : Font::Body, Role::Text, Qt::AlignLeft);
    write(line.translated(0, 17), DetailRole, Font::Small, Role::SecondaryText, Qt::AlignLeft);
    painter->restore();
}

QSize TwoLineDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {32 * unit, 12 * unit};
}

} // namespace cyano::ui
