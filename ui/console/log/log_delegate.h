#pragma once

#include <QSet>
#include <QStyledItemDelegate>

namespace cyano::ui {

/// Draws a row of a LogModel: time, instance, operation and message.
class LogDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// Tints the lines of one task of a run or, with no run, those of these instances.
    void highlight(const QSet<QString> &instances, const QString &executionId, int task);

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    QSet<QString> m_instances;
    QString m_executionId;
    int m_task = -1;
};

} // namespace cyano::ui
