#pragma once

#include <QString>

namespace cyano::engine {
struct PluginList;
}

namespace cyano::targets {

class RunEnvironment;

/// The hidden verb of `cyano` that runs an execution.
inline const QString runnerVerb = QStringLiteral("run-execution");

/// The whole life of a runner process, which gets the deployment's lock as descriptor 3 and a listening
/// socket as 4. To whoever connects, it writes a line after each change: empty, or the reason why it cannot
/// go on. Returns whether the store knows how the execution ended.
bool serveAsRunner(const engine::PluginList &plugins, const QString &executionId);

/// Carries an execution to its end on this thread, and takes over both descriptors.
bool serve(RunEnvironment &environment, const QString &executionId, int lock, int socket);

} // namespace cyano::targets
