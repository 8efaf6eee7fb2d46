#pragma once

#include "core/deployment/engine/deployed.h"

// A reload replaces revisions by ones that mean the same but have edited files. It is staged first, which
// needs no lock, in a folder that holds a whole revision folder under the number of each revision that it
// replaces. Whoever holds the deployment's RunLock then adopts it: the launcher, or the runner of a paused
// run.

namespace cyano::engine {

/// The name of a new staged folder, which lies in the deployment's.
QString newStagedName();
QString stagedFolder(const model::Deployment &deployment, const QString &name);
/// Removes those that killed processes have left. The caller holds the RunLock, and nothing is running.
void clearStagedFolders(const model::Deployment &deployment);

/// The deployment as it would be, for the pre-flight.
Result<Deployed> previewReload(Deployed deployment, const QString &name);
/// Stores the revisions, and moves to them the instances and unfinished executions of those they replace, in
/// one commit. If it fails, the deployment is as it was.
Result<> adoptReload(store::Store &store, Deployed &deployment, const QString &name);

} // namespace cyano::engine
