#pragma once

#include <QString>

namespace cyano::ui {

/// The core words its advice for the command line, and runs store it so. This puts the window's own menu
/// entry, button or option in place of each command or flag. Advice that only a terminal can follow stays,
/// and so does what other programs have printed. Whatever shows a message of the core calls this.
QString inWindowWords(const QString &message);

} // namespace cyano::ui
