#pragma once

#include <QStyledItemDelegate>

namespace cyano::ui {

/// Draws the rows of an OutlineModel: a heading with its count, or an icon, a name and a mark.
class OutlineDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace cyano::ui
