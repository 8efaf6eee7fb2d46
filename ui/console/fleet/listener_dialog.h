#pragma once

#include "ui/console/run/form_dialog.h"

namespace cyano::targets {
class Fleet;
}

namespace cyano::ui {

/// Asks where agents are to dial back, and stores the answer.
class ListenerDialog : public FormDialog
{
    Q_OBJECT

public:
    ListenerDialog(targets::Fleet *fleet, QWidget *parent);
};

} // namespace cyano::ui
