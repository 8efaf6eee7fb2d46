#pragma once

#include "core/targets/fleet.h"
#include "core/targets/manager/worker.h"

namespace cyano::manager {

/// The manager's agents. The worker and the target must outlive it.
std::unique_ptr<targets::Fleet> makeFleet(Worker &worker, targets::Target &target);

} // namespace cyano::manager
