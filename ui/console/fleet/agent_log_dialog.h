#pragma once

#include "core/deployment/model/agent_status.h"
#include "ui/console/run/form_dialog.h"

namespace cyano::targets {
class Fleet;
}

namespace cyano::ui {

/// Shows the end of one agent's own log.
class AgentLogDialog : public FormDialog
{
    Q_OBJECT

public:
    AgentLogDialog(targets::Fleet *fleet, const agents::AgentStatus &agent, QWidget *parent);
};

} // namespace cyano::ui
