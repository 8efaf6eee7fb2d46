#pragma once

#include "core/targets/manager/client.h"
#include "core/targets/target.h"

// Whether a manager would refuse a workflow, or run it to no effect. It stores a refusal as a failed
// execution.

namespace cyano::manager {

/// For an item of a deployment's `workflows`. Empty if it is available.
QString whyUnavailable(const Value &workflow);

/// Whether no instance has anything to uninstall.
Step<bool> isUninstalled(Client &client, QString deploymentId);

/// An error for a node or an instance that the parameters name and the deployment lacks. A manager would run
/// the workflow on nothing, and call that success.
Step<Diagnostics> checkFilters(Client &client, QString deploymentId, Value parameters);

/// An error if the manager would find nothing wrong with the instance that a heal names, for want of a check.
Step<Diagnostics> checkHeal(Client &client, QString deploymentId, Value parameters);

} // namespace cyano::manager
