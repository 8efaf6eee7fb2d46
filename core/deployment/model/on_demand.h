#pragma once

#include "core/deployment/model/records.h"

namespace cyano::model {

/// Whether a shared deployment's first user installs it, and whether its last then uninstalls it.
bool isOnDemand(const Deployment &deployment);
bool leavesWithLastUser(const Deployment &deployment);

} // namespace cyano::model
