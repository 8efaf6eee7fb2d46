#pragma once

#include <QStyledItemDelegate>

namespace cyano::ui {

/// A row with an icon, a name and a quieter line beneath it.
class TwoLineDelegate : public QStyledItemDelegate
{
public:
    static constexpr int DetailRole = Qt::AccessibleDescriptionRole;
    /// A few quiet words at the right, such as a shortcut.
    static constexpr int AsideRole = Qt::UserRole + 100;
    /// How many steps it is indented.
    static constexpr int DepthRole = Qt::UserRole + 101;

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

} // namespace cyano::ui
