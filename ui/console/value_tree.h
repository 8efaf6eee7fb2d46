#pragma once

#include "core/base/value.h"

#include <QTreeWidget>

namespace cyano::ui {

/// Named values as a tree. A web address opens on a click, and what has just changed is marked.
class ValueTree : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ValueTree(const QString &accessibleName, QWidget *parent = nullptr);

    /// Values of the same subject are compared with the last ones, and keep what was expanded.
    void setValues(const QString &subject, const ValueMap &values);
    void setEmptyText(const QString &text);
    /// What to show in place of a top-level null.
    void setNullText(const QString &text) { m_nullText = text; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void fill(QTreeWidgetItem *parent, const Value &values, const std::optional<Value> &before);
    void describe(QTreeWidgetItem *item, const Value &value);

    QString m_subject;
    Value m_values;
    QString m_emptyText;
    QString m_nullText;
};

} // namespace cyano::ui
