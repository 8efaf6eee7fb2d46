#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

/// Stands for Dell's edge plugin, to say that its operations and workflows cannot run here.
std::unique_ptr<engine::Plugin> makeEdgePlugin(const QString &programFolder);

} // namespace cyano::plugins
