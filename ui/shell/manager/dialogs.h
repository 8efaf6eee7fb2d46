#pragma once

#include "ui/shell/manager/managers.h"

// Each deletes itself once it is closed.

namespace cyano::ui {

/// Asks where a manager is and who the user is there, and connects. A profile with a name is edited.
void askForProfile(Managers *managers, const manager::Profile &profile, QWidget *parent);

/// Lists the manager's blueprints, and unpacks the chosen one into a folder. Gives its main file.
void askForBlueprint(manager::ManagerTarget *target, QWidget *parent,
                     const std::function<void(const QString &path)> &downloaded);

void askForWagon(manager::ManagerTarget *target, QWidget *parent, const std::function<void()> &uploaded);

} // namespace cyano::ui
