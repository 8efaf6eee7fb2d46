#pragma once

#include "core/targets/local/local_workers.h"

// The interfaces of this machine's target. The workers, and the target, must outlive them.

namespace cyano::targets {

/// `isListed` says whether anybody listens to Target::deploymentsChanged.
std::unique_ptr<Deployments> makeLocalDeployments(LocalWorkers &workers, Target &target,
                                                  std::function<bool()> isListed);
std::unique_ptr<Runs> makeLocalRuns(LocalWorkers &workers);
std::unique_ptr<Updates> makeLocalUpdates(LocalWorkers &workers);
std::unique_ptr<Secrets> makeLocalSecrets(LocalWorkers &workers);

} // namespace cyano::targets
