#pragma once

#include "core/targets/target.h"

namespace cyano::engine {
struct PluginList;
}

namespace cyano::targets {

/// This machine: the store in `$CYANO_HOME`, and a process of `cyano` for each run. That program and its
/// helpers are in `programFolder`, by default the folder of the running program.
std::unique_ptr<Target> makeLocalTarget(const engine::PluginList &plugins, const QString &programFolder = {});

} // namespace cyano::targets
