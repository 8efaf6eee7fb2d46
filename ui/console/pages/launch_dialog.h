#pragma once

#include "core/targets/target.h"
#include "ui/common/theme/prompts.h"
#include "ui/console/run/form_dialog.h"

#include <QTimer>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace cyano::ui {

class PreflightList;

/// A run that has begun.
struct Launched
{
    QString deploymentId;
    /// The pre-flight's.
    Diagnostics findings;
    /// Where it runs, unless that is the target that was asked.
    std::shared_ptr<targets::Target> rehearsal;
};

/// Those of one severity, a line each, shortened if there are many.
QString listFindings(const Diagnostics &findings, Severity severity);

/// What the dialogs that begin a run share: the pre-flight, missing secrets, debugging and rehearsal.
/// It stays open until the run has begun.
class LaunchDialog : public FormDialog
{
    Q_OBJECT

signals:
    /// The user wants to add a plugin. The pre-flight runs again when `closed` is called.
    void libraryRequested(const std::function<void()> &closed);
    void launched(const cyano::ui::Launched &run);
    /// The run did not begin, because of the errors among these.
    void refused(const cyano::Diagnostics &findings);
    /// It has closed, since the user wants the designer.
    void editRequested(const cyano::SourceRange &range);

protected:
    /// `existingId` names the deployment that a rehearsal would begin from, if there is one.
    LaunchDialog(const QString &title, targets::Target *target, QString existingId, QWidget *parent);

    /// Adds the shared parts after what the form has so far, and the buttons.
    void finishForm(const dsl::Blueprint &blueprint, const model::Debugging &debugging, const QString &verb);
    /// After finishForm.
    void refuseRehearsing(const QString &reason);
    /// After finishForm. Has Rehearse say whether it saves the edited files.
    void setSavesFirst(bool saves);
    /// Runs the pre-flight again, once the user has stopped typing.
    void checkSoon();
    void postponeCheck(const QString &reason);
    void showFindings(const Result<targets::Launch> &launch);
    /// While a dialog has yet to show what its run would do.
    void holdBack(bool held);
    /// Whether the user wants it though other deployments depend on this one.
    bool isForced() const;
    bool acceptsMovedCloud() const;
    /// How the main button looks while nothing blocks the run.
    void setRunKind(ButtonKind kind);
    /// Closes the dialog, and asks for the designer.
    void leaveFor(const SourceRange &range);
    targets::Target *target() const { return m_target; }
    QPushButton *runButton() const { return m_run; }

    /// Checks the fields and saves what must be saved. False if it has pointed out why not to go on.
    virtual bool prepare() = 0;
    /// Once the main button has been pressed and the secrets are stored: begins the run.
    virtual void proceed() { launch(*m_target); }
    /// Once what the pre-flight lacked has been supplied.
    virtual void checkAgain() { runCheck(); }
    virtual QString deploymentId() const = 0;
    virtual Async<targets::Launch> send(targets::Target &to, const model::RunOptions &options,
                                        bool checkOnly) = 0;

private:
    QWidget *makeDebugging(const dsl::Blueprint &blueprint);
    model::RunOptions options(bool rehearsing) const;
    void runCheck();
    QList<Answer> fixesFor(const Diagnostic &finding);
    void recheck();
    void followPreflight();
    void run();
    void rehearse();
    void storeSecrets(QMap<QString, QString> values);
    void launch(targets::Target &on);

    targets::Target *m_target;
    QString m_existingId;
    std::shared_ptr<targets::Target> m_rehearsal;
    model::Debugging m_debugging;
    QList<model::OperationFilter> m_filters;
    PreflightList *m_preflight;
    Diagnostics m_findings;
    ButtonKind m_runKind = ButtonKind::Primary;
    QCheckBox *m_useBreakpoints = nullptr;
    QCheckBox *m_pauseAtStart = nullptr;
    QCheckBox *m_pauseOnFailure = nullptr;
    QComboBox *m_failure = nullptr;
    QPushButton *m_rehearse = nullptr;
    QPushButton *m_run = nullptr;
    QTimer m_checkTimer;
    int m_checks = 0;
};

} // namespace cyano::ui
