#pragma once

#include "core/plugins/cloudstack/operation.h"

namespace cyano::cloudstack {

/// An agent is installed before relationships are established, so a port map that leads to its login cannot
/// wait for that.
Step<> forwardLogin(Operation &operation, const Value &machine);

} // namespace cyano::cloudstack
