#pragma once

#include "ui/console/pages/launch_dialog.h"

namespace cyano::ui {

class InputsForm;

/// What there is to deploy.
struct DeploySource
{
    /// Valid, and compiled from the text that `save` writes.
    dsl::BlueprintPtr blueprint;
    targets::ImportResolverFactory imports;
    /// Empty if nothing is unsaved.
    std::function<Result<>()> save;
    QList<model::OperationFilter> breakpoints;
    /// With `save`: as `imports`, but with the text that it would write.
    targets::ImportResolverFactory unsavedImports;
};

/// Asks for a name and the inputs, and installs or rehearses.
class DeployDialog : public LaunchDialog
{
    Q_OBJECT

public:
    DeployDialog(targets::Target *target, DeploySource source, QWidget *parent);

protected:
    bool prepare() override;
    QString deploymentId() const override;
    Async<targets::Launch> send(targets::Target &to, const model::RunOptions &options,
                                bool checkOnly) override;

private:
    QString blueprintPath() const;
    void suggestName(const QList<targets::DeploymentSummary> &existing);
    void loadInputs();
    void takeInputs(const Result<ValueMap> &values);
    void saveInputs();

    DeploySource m_source;
    QLineEdit *m_name;
    QLineEdit *m_labels;
    InputsForm *m_inputs;
};

} // namespace cyano::ui
