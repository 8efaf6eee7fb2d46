#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

/// Cloudify's script plugin, and Python plugins kept in the blueprint's `plugins` folder, on this machine.
std::unique_ptr<engine::Plugin> makeScriptPlugin(const QString &programFolder);

} // namespace cyano::plugins
