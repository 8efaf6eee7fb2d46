#pragma once

#include <QStyledItemDelegate>

namespace cyano::ui {

/// Draws a row of a LogModel: time, instance, operation and message.
class LogDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace cyano::ui
