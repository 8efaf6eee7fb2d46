#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

/// Takes every operation and only pretends, succeeding or failing as the run's Debugging says.
std::unique_ptr<engine::Plugin> makeRehearsalPlugin(engine::Plugins real);

} // namespace cyano::plugins
