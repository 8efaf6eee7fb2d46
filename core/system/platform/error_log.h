#pragma once

#include <QString>

namespace cyano::platform {

/// From now on, standard error is appended to this file. False if that cannot be done.
bool sendErrorsTo(const QString &path);

/// If a signal ends this process, standard error first gets a line such as `SUBJECT crashed with SIGSEGV.`,
/// and the stack. Call it once.
void reportFatalSignals(const QByteArray &subject);

} // namespace cyano::platform
