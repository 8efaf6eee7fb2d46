#pragma once

#include "core/deployment/engine/deployed.h"

namespace cyano::targets {

/// Original paths, by the number of the revision whose copies ran.
using FailingScripts = QMap<int, QStringList>;

/// The scripts that failed when they last ran for an instance which an update has left on an older revision,
/// and the files that their errors point to.
Result<FailingScripts> findFailingScripts(store::Store &store, const engine::Deployed &deployment);

} // namespace cyano::targets
