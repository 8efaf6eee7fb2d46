#include "ui/console/fleet/terminal_window.h"

#include <QProcess>

namespace cyano::ui {

bool openTerminalWindow(const QStringList &command)
{
    QStringList words = QProcess::splitCommand(qEnvironmentVariable("TERMINAL"));
    const QString terminal = words.isEmpty() ? QString("x-terminal-emulator") : words.takeFirst();
    // The window would close before a failure could be read.
    words << "-e" << "/bin/sh" << "-c" << R"("$@" || read -r _)" << "sh" << command;
    return QProcess::startDetached(terminal, words);
}

} // namespace cyano::ui
