#pragma once

#include <QStringList>

namespace cyano::ui {

/// Runs a program in a window of `$TERMINAL`, or of the system's terminal. False if that cannot be started.
bool openTerminalWindow(const QStringList &command);

} // namespace cyano::ui
