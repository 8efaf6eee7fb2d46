#pragma once

#include "core/targets/target.h"
#include "ui/console/pages/launch_dialog.h"

class QAction;
class QMenu;

namespace cyano::ui {

class OpenDeployment;

/// All that can be done to the open deployment, as actions that are visible only while they make sense, and
/// disabled, with the reason as their tooltip, if the target cannot do them.
class RunCommands : public QObject
{
    Q_OBJECT

public:
    enum Command {
        Pause,
        Cancel,
        Kill,
        Step,
        Continue,
        Remove,
        EndRehearsal,
        Replay,
        Uninstall,
        Resume,
        Install,
        ToggleBreakpoint,
        PauseOnFailure
    };

    /// Dialogs open over `page`, and the commands are offered only while it is shown.
    RunCommands(OpenDeployment *deployment, QWidget *page);

    QAction *action(Command command) const { return m_actions[command]; }
    QList<QAction *> actions() const { return m_actions.values(); }
    /// Lists every workflow, for the whole deployment.
    QMenu *workflowsMenu() const { return m_workflows; }
    /// Adds what can be done to the selection.
    void fillMenu(QMenu &menu);
    /// Opens the dialog of the last run's workflow, with its parameters and `adopt_state`.
    void repeatAdoptingState();

signals:
    void launched(const cyano::ui::Launched &run);
    void rehearsalEnded();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addRunActions();
    void addDebuggingActions();
    void resume(bool acceptsMovedCloud);
    void remove(targets::Target *target, const QString &id);
    QAction *add(Command command, const QString &icon, const QString &text, const QString &hint,
                 const std::function<void()> &run);
    void update();
    /// Why no workflow can begin, or empty.
    /// Why the workflow, or with no name any workflow, cannot start now. Empty if it can.
    QString obstacleTo(const QString &workflow) const;
    bool keepsHistory() const;
    void addWorkflows(QMenu &menu, const ValueMap &scope);
    void addNodeCommands(QMenu &menu, const dsl::Node &node);
    void addFilterMenus(QMenu &menu, const dsl::Node &node, int relationship);
    void askToRun(const QString &workflow, const ValueMap &given = {});
    std::function<void(const Result<> &)> reportFailure(const QString &summary);

    OpenDeployment *m_deployment;
    QWidget *m_page;
    QMap<Command, QAction *> m_actions;
    QMenu *m_workflows;
    bool m_isInView = false;
};

} // namespace cyano::ui
