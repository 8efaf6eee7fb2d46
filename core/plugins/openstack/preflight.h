#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::openstack {

/// Adds up what a workflow will create, and compares it with each project's quotas. It blocks.
Diagnostics checkAgainstClouds(const engine::Survey &survey);

} // namespace cyano::openstack
