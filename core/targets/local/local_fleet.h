#pragma once

#include "core/targets/fleet.h"

namespace cyano::targets {

/// Of this machine's deployments. `programFolder` holds `cyano`. It does no work until it is asked.
std::unique_ptr<Fleet> makeLocalFleet(const QString &programFolder);

} // namespace cyano::targets
