#pragma once

#include "core/deployment/workflow/topology.h"

// The task graphs that workflows are made of. Each goes on from the states that the instances are in.

namespace cyano::workflow {

using LinksBySource = QHash<QString, QList<dsl::InstanceLink>>;

/// What goes up in an update.
struct Rise
{
    InstanceIds installed;
    /// In place.
    InstanceIds updated;
    /// The links of started instances that are to be made, and those that are to be updated.
    LinksBySource linked;
    LinksBySource updatedLinks;
};

/// Both also make or undo the links to a chosen instance from those that are left out.
model::Tasks installTasks(const Topology &topology, const InstanceIds &chosen);
model::Tasks uninstallTasks(const Topology &topology, const InstanceIds &chosen, bool ignoreFailure,
                            const LinksBySource &alsoUnlinked = {});
/// All in one order of dependency, which also passes through the instances that are left alone.
model::Tasks riseTasks(const Topology &topology, const Rise &rise);
/// Whether an `unlink` would run on either side, if an instance that stays were to lose the link.
bool needsUnlinking(const Topology &topology, const model::Instance &source, const dsl::InstanceLink &link);

/// Lets the failure of a `delete` stop the workflow, unless the instance's container is deleted as well.
model::Tasks withDeletesThatMustSucceed(const Topology &topology, model::Tasks tasks,
                                        const InstanceIds &deleted);

/// Takes instances that are stuck in an operation back to the last state that they had reached.
model::Tasks rollbackTasks(const Topology &topology, const InstanceIds &chosen);
model::Tasks healTasks(const Topology &topology, const InstanceIds &chosen);
/// Establishes the links that started instances have in `topology` but did not have `before`.
model::Tasks relinkTasks(const Topology &topology, const Topology &before);

} // namespace cyano::workflow
