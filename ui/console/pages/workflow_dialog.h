#pragma once

#include "core/deployment/debugger/relations.h"
#include "ui/console/pages/launch_dialog.h"

namespace cyano::ui {

class FactList;
class InputsForm;
class OpenDeployment;

/// Asks for a workflow's parameters, shows what it would remove, and runs or rehearses it.
class WorkflowDialog : public LaunchDialog
{
    Q_OBJECT

public:
    /// `given` are the parameters that follow from what was selected.
    WorkflowDialog(const OpenDeployment &deployment, const dsl::Workflow &workflow, const ValueMap &given,
                   QWidget *parent);

protected:
    bool prepare() override;
    QString deploymentId() const override { return m_view.deployment.id; }
    Async<targets::Launch> send(targets::Target &to, const model::RunOptions &options,
                                bool checkOnly) override;

private:
    void preview();
    void listDeployments();
    QList<targets::DeploymentSummary> deploymentsRemovedWith(const debugger::Removal &removal) const;
    void showRemoval(const Result<debugger::Removal> &removal);

    model::DeploymentView m_view;
    QString m_workflow;
    InputsForm *m_parameters;
    FactList *m_removal;
    /// All of the target's, once they are known.
    std::optional<QList<targets::DeploymentSummary>> m_deployments;
    int m_previews = 0;
};

} // namespace cyano::ui
