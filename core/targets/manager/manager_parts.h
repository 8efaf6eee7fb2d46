#pragma once

#include "core/targets/manager.h"
#include "core/targets/manager/worker.h"

// The interfaces of a manager's target. The worker, and the target, must outlive them.

namespace cyano::manager {

std::unique_ptr<targets::Deployments> makeDeployments(Worker &worker, const Profile &profile);
std::unique_ptr<targets::Runs> makeRuns(Worker &worker, const Profile &profile, targets::Target &target);
std::unique_ptr<targets::Updates> makeUpdates(Worker &worker);
std::unique_ptr<targets::Secrets> makeSecrets(Worker &worker);
std::unique_ptr<targets::Manager> makeManager(Worker &worker);

} // namespace cyano::manager
