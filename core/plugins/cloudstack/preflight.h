#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::cloudstack {

/// Checks the settings of all that the workflow makes, and that each login leads to where its resources are.
Diagnostics checkWorkflow(const engine::Survey &survey);

} // namespace cyano::cloudstack
