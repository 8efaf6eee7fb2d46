#pragma once

#include <QStyledItemDelegate>

namespace cyano::ui {

/// Draws a row of the palette or a picker: icon, name, and a quiet note at the right.
class RowDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    enum DataRole {
        NoteRole = Qt::UserRole,
        /// True of a section's name.
        HeadingRole,
        /// True of what cannot be chosen.
        FadedRole,
        FirstFreeRole,
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
};

inline constexpr int rowHeight = 30;

} // namespace cyano::ui
