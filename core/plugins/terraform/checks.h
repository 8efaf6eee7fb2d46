#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins::tf {

/// Reads the sources that are on this machine, but fetches none and runs nothing.
Diagnostics checkModules(const engine::Survey &survey);

} // namespace cyano::plugins::tf
