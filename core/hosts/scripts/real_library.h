#pragma once

#include "core/deployment/engine/plugin.h"

// What the native plugins need to know of plugins that run with the real cloudify-common.

namespace cyano::scripts {

/// Whether the user has added the Python code of the operation's plugin, or said where it is.
bool hasRealCode(const engine::Site &site);
/// Whether PythonCheck has found an import of Cloudify's that the scripts' `cloudify` package lacks.
bool isAboutRealLibrary(const Diagnostic &finding);
/// The refusal of an operation that needs the real library, and whose executor is the host's agent.
Diagnostic notOnAgent(const engine::Site &site);

} // namespace cyano::scripts
