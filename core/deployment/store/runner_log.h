#pragma once

#include <QString>

// A runner's own log, for what it cannot tell the store. It is kept only if the runner does not end properly.

namespace cyano::store {

QString runnerLogOf(const QString &executionId);

/// Makes the log this process's standard error, and has a fatal signal say so there.
void beginRunnerLog(const QString &executionId);
/// With no reason the runner has ended properly.
void endRunnerLog(const QString &executionId, const QString &reason);

/// What is known of how a dead runner ended. It is stored, and so never translated.
QString endOfRunner(const QString &executionId);

} // namespace cyano::store
