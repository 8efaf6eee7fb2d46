#pragma once

#include "core/deployment/model/task.h"
#include "core/deployment/workflow/update_advice.h"

// CloudStack's resources in an update of their deployment. None is changed in place.

namespace cyano::cloudstack {

workflow::UpdateAdvice adviseUpdate(const workflow::InstanceUpdate &update);
/// The check that a changed login leads to the same place.
const dsl::Operation *impliedOperation(const dsl::Operation &create, const model::Task &task);

} // namespace cyano::cloudstack
