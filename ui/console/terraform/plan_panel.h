#pragma once

#include "core/base/value.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;

namespace cyano::ui {

class Banner;
class DiffView;
class OpenDeployment;
class Refresher;

/// The last plan of each Terraform module, with the means to make another and to apply it.
class PlanPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlanPanel(OpenDeployment *deployment, QWidget *parent = nullptr);

    QWidget *tools() const { return m_tools; }
    /// Whether the open deployment has a module.
    bool isRelevant() const;

private:
    void refresh();
    void start(const QString &workflow, const ValueMap &parameters);

    OpenDeployment *m_deployment;
    Refresher *m_refresher;
    Banner *m_banner;
    QStackedWidget *m_pages;
    DiffView *m_diff;
    QWidget *m_tools;
    QPushButton *m_plan;
    QPushButton *m_apply;
    /// Those of the last terraform_plan.
    ValueMap m_parameters;
    QString m_refusal;
};

} // namespace cyano::ui
