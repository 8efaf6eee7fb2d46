#pragma once

#include "core/deployment/workflow/topology.h"

// The task graphs that workflows are made of. Each goes on from the states that the instances are in.

namespace cyano::workflow {

/// Both also make or undo the links to a chosen instance from those that are left out.
model::Tasks installTasks(const Topology &topology, const InstanceIds &chosen);
model::Tasks uninstallTasks(const Topology &topology, const InstanceIds &chosen, bool ignoreFailure);

/// Lets the failure of a `delete` stop the workflow, unless the instance's container is deleted as well.
model::Tasks withDeletesThatMustSucceed(const Topology &topology, model::Tasks tasks,
                                        const InstanceIds &deleted);

/// Takes instances that are stuck in an operation back to the last state that they had reached.
model::Tasks rollbackTasks(const Topology &topology, const InstanceIds &chosen);
model::Tasks healTasks(const Topology &topology, const InstanceIds &chosen);
/// Establishes the links that started instances have in `topology` but did not have `before`.
model::Tasks relinkTasks(const Topology &topology, const Topology &before);

} // namespace cyano::workflow
