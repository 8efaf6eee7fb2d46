#pragma once

#include "core/targets/updates.h"
#include "ui/console/pages/deploy_dialog.h"

namespace cyano::ui {

class DifferenceView;
class UpdateOptions;

/// Shows what an update would do beside the deployment's inputs, and then does just that, or rehearses it.
class UpdateDialog : public LaunchDialog
{
    Q_OBJECT

public:
    /// To the source's file; or, unless `toRevision` is 0, to that revision, whose plan is then the source.
    /// `inputs` are those that the update keeps unless they are edited.
    UpdateDialog(const QString &title, targets::Target *target, const QString &deploymentId,
                 DeploySource source, const ValueMap &inputs, int toRevision, QWidget *parent);

protected:
    bool prepare() override;
    void checkAgain() override { preview(); }
    void proceed() override;
    QString deploymentId() const override { return m_request.deploymentId; }
    Async<targets::Launch> send(targets::Target &to, const model::RunOptions &options, bool) override;

private:
    targets::UpdateRequest request() const;
    void offerPreview();
    void preview();
    void takePreview(const Result<model::UpdatePreview> &preview);
    void offerUpdate(const model::UpdatePreview &preview);

    DeploySource m_source;
    targets::UpdateRequest m_request;
    InputsForm *m_inputs;
    UpdateOptions *m_options;
    DifferenceView *m_view;
    /// Of the preview on show, for as long as it is of what the form says.
    std::optional<QString> m_fingerprint;
    int m_previews = 0;
};

} // namespace cyano::ui
