#pragma once

#include "core/workflow/topology.h"

// The task graphs that workflows are made of. Each goes on from the states that the instances are in.

namespace cyano::workflow {

/// Both also relink the started instances that are left out but point at a chosen one.
Tasks installTasks(const Topology &topology, const InstanceIds &chosen);
Tasks uninstallTasks(const Topology &topology, const InstanceIds &chosen, bool ignoreFailure);

/// Takes instances that are stuck in an operation back to the last state that they had reached.
Tasks rollbackTasks(const Topology &topology, const InstanceIds &chosen);
Tasks healTasks(const Topology &topology, const InstanceIds &chosen);
/// Establishes the links that started instances have in `topology` but did not have `before`.
Tasks relinkTasks(const Topology &topology, const Topology &before);

} // namespace cyano::workflow
