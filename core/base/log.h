#pragma once

#include <QLoggingCategory>

// For debugging Cyanotype itself, with qCDebug. All are off unless QT_LOGGING_RULES turns them on; see
// docs/troubleshooting.md. Log ids, hosts and states: never a secret, token, body, query string or argument.

namespace cyano {

Q_DECLARE_LOGGING_CATEGORY(logEngine)
Q_DECLARE_LOGGING_CATEGORY(logHttp)
Q_DECLARE_LOGGING_CATEGORY(logListener)
Q_DECLARE_LOGGING_CATEGORY(logProcess)
Q_DECLARE_LOGGING_CATEGORY(logSsh)
Q_DECLARE_LOGGING_CATEGORY(logStore)

/// Whether any of them is on.
bool isLogging();

} // namespace cyano
