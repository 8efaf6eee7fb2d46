#pragma once

#include "core/plugins/cloudstack/operation.h"
#include "core/plugins/cloudstack/subject.h"

namespace cyano::cloudstack {

/// That the machine's `portmaps` can be forwarded from each floating IP that it is connected to.
Result<> checkPortMaps(const Subject &machine);

/// An agent is installed before relationships are established, so a port map that leads to its login cannot
/// wait for that.
Step<> forwardLogin(Operation &operation, const Value &machine);

} // namespace cyano::cloudstack
