#pragma once

#include "core/targets/fleet.h"

#include "ui/common/theme/icons.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace cyano::ui {

class FleetTable;
class OpenDeployment;

/// The agents of the deployment on show, with what can be done to each. It follows them while hidden
/// too, for the canvas.
class FleetPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FleetPanel(OpenDeployment *deployment, QWidget *parent = nullptr);
    ~FleetPanel() override;

    bool hasAgents() const { return !m_agents.isEmpty(); }
    const QList<agents::AgentStatus> &agents() const { return m_agents; }
    /// By instance id: its agent's stage in words, and the colour for them.
    QHash<QString, std::pair<QString, Role>> notes() const;

signals:
    void notesChanged();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    /// An instance, and one of its machines.
    using Key = std::pair<QString, QString>;

    /// What became of the last thing that was asked of an agent.
    struct ActionState
    {
        QString text;
        Role role = Role::SecondaryText;
        bool isUnderWay = false;
    };

    const agents::AgentStatus *current() const;
    void followDeployment();
    void followSelection();
    void setAgents(const QList<agents::AgentStatus> &agents);
    void refresh();
    QVariantMap describe(int row) const;
    void act(targets::Fleet::Action action, const agents::AgentStatus &agent);
    void confirm(targets::Fleet::Action action);
    void confirmAccepting();
    void openTerminal();
    void copyCommand();

    OpenDeployment *m_deployment;
    FleetTable *m_table;
    QWidget *m_page = nullptr;
    /// Of the deployment that is watched.
    QString m_deploymentKey;
    QPointer<targets::Fleet> m_fleet;
    std::unique_ptr<targets::FleetWatch> m_watch;
    bool m_isLoading = false;
    QString m_failure;
    QList<agents::AgentStatus> m_agents;
    Key m_current;
    QHash<Key, ActionState> m_actions;
    /// Keeps "last seen" true.
    QTimer m_clock;
};

} // namespace cyano::ui
