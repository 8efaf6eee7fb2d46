#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

/// Cloudify's script plugin, on this machine.
std::unique_ptr<engine::Plugin> makeScriptPlugin(const QString &programFolder);

} // namespace cyano::plugins
