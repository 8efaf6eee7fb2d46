#pragma once

#include "core/deployment/model/agent_status.h"
#include "ui/console/run/form_dialog.h"

class QLineEdit;

namespace cyano::targets {
class Fleet;
}

namespace cyano::ui {

/// Asks where agents are to dial back, stores the answer, and offers to move the agents that dial elsewhere.
class ListenerDialog : public FormDialog
{
    Q_OBJECT

public:
    ListenerDialog(targets::Fleet *fleet, QWidget *parent);

private:
    void save();
    /// Once saved, it closes unless there is something to say.
    void load(bool isSaved);
    void showSetting(const agents::ListenerSetting &setting, bool isSaved);
    void moveAgents(const QList<agents::AgentStatus> &all);

    targets::Fleet *m_fleet;
    QLineEdit *m_field;
    QPushButton *m_save = nullptr;
};

} // namespace cyano::ui
