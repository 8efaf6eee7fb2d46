#pragma once

#include "core/targets/target.h"

#include <QDialog>

class QBoxLayout;
class QLineEdit;

namespace cyano::ui {

class Banner;
class InputsForm;

/// What there is to deploy.
struct DeploySource
{
    /// Valid, and compiled from the text that `save` writes.
    dsl::BlueprintPtr blueprint;
    targets::ImportResolverFactory imports;
    /// Empty if nothing is unsaved.
    std::function<Result<>()> save;
};

/// Asks for a name, the inputs and any missing secrets, and stays open until the run has begun.
class DeployDialog : public QDialog
{
    Q_OBJECT

public:
    DeployDialog(targets::Target *target, DeploySource source, QWidget *parent);

    /// Ignored once the request is on its way, since the run would begin unseen.
    void reject() override;

signals:
    /// With the pre-flight's warnings.
    void launched(const QString &deploymentId, const cyano::Diagnostics &findings);

private:
    QString blueprintPath() const;
    void suggestName(const QList<targets::DeploymentSummary> &existing);
    void loadInputs();
    void saveInputs();
    void deploy();
    void storeSecrets(QStringList names, const std::function<void()> &then);
    void takeLaunch(const QString &deploymentId, const Result<targets::Launch> &launch);
    void askForSecret(const QString &name);
    void refuse(const QString &reason);

    targets::Target *m_target;
    DeploySource m_source;
    QLineEdit *m_name;
    InputsForm *m_inputs;
    QBoxLayout *m_secretsColumn;
    QMap<QString, QLineEdit *> m_secrets;
    Banner *m_banner;
    QPushButton *m_deploy;
};

/// Those of one severity, a line each, shortened if there are many.
QString listFindings(const Diagnostics &findings, Severity severity);

} // namespace cyano::ui
