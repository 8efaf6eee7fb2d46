#pragma once

#include "core/base/value.h"

// When `set -e` ends a script, bash does not say where. A file that it reads first makes it name the line.

namespace cyano::scripts {

inline const QString bashStartupVariable = QStringLiteral("BASH_ENV");

/// Whether bash itself is what starts first for this script.
bool takesBashStartup(const QString &file, const Value &process);
/// It sets a trap on ERR, which the script's own replaces, and leaves nothing for the script's children.
QByteArray bashStartup();
/// Whether the line is the trap's, which says where a script failed but not why.
bool isFromBashStartup(const QString &line);
/// bash expands the variable's value.
QString bashStartupValue(QString path);

} // namespace cyano::scripts
