#pragma once

#include "core/deployment/model/revision.h"

#include <QTreeWidget>

class QPushButton;

namespace cyano::ui {

class OpenDeployment;

/// The open deployment's revisions, newest first.
class RevisionList : public QTreeWidget
{
    Q_OBJECT

public:
    explicit RevisionList(OpenDeployment *deployment, QWidget *parent = nullptr);

    QWidget *tools() const { return m_tools; }

signals:
    void returnRequested(int revision);
    void notified(const QString &message);

private:
    void fetch();
    void showRevisions(const QList<model::RevisionSummary> &revisions);
    QList<int> selectedNumbers() const;
    /// The first and last that are selected; or the one with that in force; or that with the one before it.
    std::pair<int, int> pairToCompare() const;
    void updateTools();
    void compare();

    OpenDeployment *m_deployment;
    QWidget *m_tools;
    QPushButton *m_compare;
    QPushButton *m_return;
    int m_fetches = 0;
};

} // namespace cyano::ui
