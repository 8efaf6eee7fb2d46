#pragma once

#include "core/deployment/workflow/update_advice.h"
#include "core/plugins/terraform/session.h"

// A module in an update of its deployment: `check_drift` plans it, and `update` applies that.

namespace cyano::plugins::tf {

bool isInUpdate(const engine::Call &call);

/// Gives what `adviseUpdate` and `checkListed` go by, or null if there is nothing to apply. The module's
/// folder and state stay as they are.
Async<Value> planForUpdate(Session &session);
/// Fails if the plan destroys something that this execution's `planForUpdate` did not list.
Result<> checkListed(Session &session, const terraform::Plan &plan);

/// Never replaces a module, since that would destroy all of its resources.
workflow::UpdateAdvice adviseUpdate(const workflow::InstanceUpdate &update);
const dsl::Operation *impliedOperation(const dsl::Operation &create, const model::Task &task);

} // namespace cyano::plugins::tf
