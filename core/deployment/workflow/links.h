#pragma once

#include "core/deployment/workflow/topology.h"

// Which links are established. It is recorded as their operations run, since no state of an instance tells.

namespace cyano::workflow {

/// Empty if neither establish nor unlink has begun for that side since the source was made.
std::optional<model::LinkState> linkState(const Topology &topology, const model::Instance &source,
                                          const dsl::InstanceLink &link, model::Task::Side side);
bool hasEstablish(const Topology &topology, const model::Instance &source, const dsl::InstanceLink &link,
                  model::Task::Side side);
/// On either side.
bool hasLinkOperation(const Topology &topology, const model::Instance &source, const dsl::InstanceLink &link,
                      const char *operation);
/// An establish, preconfigure or postconfigure.
bool hasMakingOperation(const Topology &topology, const model::Instance &source,
                        const dsl::InstanceLink &link);
/// Whether it has no establish, and so is made by its preconfigure or postconfigure, which an unlink has
/// undone.
bool needsConfiguring(const Topology &topology, const model::Instance &source, const dsl::InstanceLink &link);
/// That, or whether a side of it has an establish that has not succeeded for the target as it is now.
bool isUnmade(const Topology &topology, const model::Instance &source, const dsl::InstanceLink &link);

/// Changes the source's records for a task that begins or has succeeded, and gives those that it changed.
QList<model::LinkEnd> recordLinkProgress(Topology &topology, const model::Task &task, bool hasSucceeded);

/// Whether every instance of the scale-out under way has since been started and linked.
bool isScaleOutFinished(const Topology &topology);

} // namespace cyano::workflow
