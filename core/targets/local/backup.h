#pragma once

#include "core/targets/local/run_environment.h"

// A backup is a folder like the state folder, in which each deployment's own secrets need no keychain.

namespace cyano::targets {

/// The folder must not exist yet. Refused while a deployment runs. Both block.
/// `interrupted` gets the deployments whose runner has died.
Result<> makeBackup(const RunEnvironment &environment, const QString &folder, QStringList &interrupted);
/// The state folder must be empty, or not exist.
Result<> restoreBackup(const RunEnvironment &environment, const QString &folder);

} // namespace cyano::targets
