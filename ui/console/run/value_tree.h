#pragma once

#include "core/base/value.h"

#include <QTreeWidget>

namespace cyano::ui {

/// Named values as a tree. A web address opens on a click, and what has just changed is marked.
class ValueTree : public QTreeWidget
{
    Q_OBJECT

public:
    /// A line beneath a top-level value, such as who set it.
    struct Remark
    {
        QString text;
        bool isMarked = false;
        /// It says why there is no value.
        bool isFailure = false;

        bool operator==(const Remark &) const = default;
    };

    explicit ValueTree(const QString &accessibleName, QWidget *parent = nullptr);

    /// Values of the same subject are compared with the last ones, and keep what was expanded.
    void setValues(const QString &subject, const ValueMap &values,
                   const QHash<QString, Remark> &remarks = {});
    void setEmptyText(const QString &text);
    /// What to show in place of a top-level null.
    void setNullText(const QString &text);
    /// Makes it as tall as its rows, for a place among others in a scrolling page.
    void fitToRows();

    /// Of the top-level value that the current row is, or is in.
    QString currentName() const;
    /// Emits nothing.
    void setCurrentName(const QString &name);

signals:
    void nameChosen(const QString &name);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;

private:
    void addLinkActions();
    void fill(QTreeWidgetItem *parent, const Value &values, const std::optional<Value> &before);
    void describe(QTreeWidgetItem *item, const Value &value);
    void updateHeight();

    QString m_subject;
    Value m_values;
    QHash<QString, Remark> m_remarks;
    QString m_emptyText;
    QString m_nullText;
    bool m_fitsRows = false;
};

} // namespace cyano::ui
