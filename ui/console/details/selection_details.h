#pragma once

#include <QStackedWidget>

namespace cyano::ui {

class DetailsPanel;
class OpenDeployment;

/// The details of the selection, whether that lies in the deployment on show or in one of its relatives.
class SelectionDetails : public QStackedWidget
{
    Q_OBJECT

public:
    explicit SelectionDetails(OpenDeployment *deployment, QWidget *parent = nullptr);

    /// As DetailsPanel::showState.
    void showState();

private:
    void followSelection();
    QWidget *makePageFor(OpenDeployment &relative);

    OpenDeployment *m_deployment;
    DetailsPanel *m_own;
    /// The deployment and the panel on show. A relative's page is made when the selection enters it.
    const OpenDeployment *m_selected;
    DetailsPanel *m_details;
};

} // namespace cyano::ui
