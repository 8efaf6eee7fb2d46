#pragma once

#include "core/store/records.h"

#include <QTreeWidget>

namespace cyano::ui {

/// A deployment's runs, newest first.
class ExecutionList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ExecutionList(QWidget *parent = nullptr);

    void setExecutions(const QList<store::Execution> &executions);

signals:
    /// A run was activated, which began at this time.
    void chosen(qint64 createdAt);
};

} // namespace cyano::ui
