#pragma once

#include <QTreeWidget>

class QPushButton;

namespace cyano::ui {

class EmptyState;
class OpenDeployment;

/// A deployment's runs, newest first.
class ExecutionList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit ExecutionList(OpenDeployment *deployment, QWidget *parent = nullptr);

    /// For the heading of the panel that holds this.
    QWidget *tools() const;

signals:
    /// A run was activated, which began at this time.
    void chosen(qint64 createdAt);

private:
    void refresh();
    void offerReplay();

    OpenDeployment *m_deployment;
    EmptyState *m_empty;
    QPushButton *m_replay;
};

} // namespace cyano::ui
