#pragma once

#include "core/plugins/openstack/operation.h"

// What an update of the deployment does to a resource that stays.

namespace cyano::openstack {

bool isInUpdate(const engine::Call &call);
/// Records what a resource is made with, so that an update changes only what the blueprint has.
Result<> noteWishes(Operation &operation);
/// For `check_drift` in an update. Fails if the resource could not be made again with its new settings, and
/// adds `relationships` to the result if an earlier update has left those unfinished.
Step<> checkBeforeUpdate(Operation &operation);
/// May run again after a failure, also with other wishes.
Step<> changeInPlace(Operation &operation);

/// Leaves the rules that are nodes, and those that someone else has added.
Step<> changeRules(Operation &group, bool restoresEgress);

} // namespace cyano::openstack
