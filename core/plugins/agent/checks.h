#pragma once

#include "core/deployment/engine/plugin.h"
#include "core/hosts/scripts/python_check.h"

namespace cyano::plugins {

/// Of an operation that installs an agent: whether its host says enough to be given one.
Diagnostics checkAgentSettings(const engine::Site &site);
/// Of a script that is to run on a host.
Diagnostics checkHostScript(const engine::Site &site, scripts::PythonCheck &python);
/// Of a function in the blueprint's `plugins` folder that is to run on a host.
Diagnostics checkHostFunction(const engine::Site &site, scripts::PythonCheck &python);
/// Whether the hosts that are about to dial back can reach the listener.
Diagnostics checkDialling(const engine::Survey &survey);

} // namespace cyano::plugins
