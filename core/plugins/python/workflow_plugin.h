#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

/// Runs the custom workflows of Python plugins and of scripts. It has no operation.
std::unique_ptr<engine::Plugin> makeCustomWorkflowPlugin(const QString &programFolder);

} // namespace cyano::plugins
