#pragma once

#include "core/deployment/engine/plugin.h"

namespace cyano::plugins {

/// The operations of Python plugins, from the library or the blueprint's `plugins` folder, on this machine.
/// It takes what no native plugin has, so it comes last.
std::unique_ptr<engine::Plugin> makePythonPlugin(const QString &programFolder);

} // namespace cyano::plugins
