#pragma once

#include "core/blueprint/library/plugin_users.h"

namespace cyano::targets {

/// This machine's deployments, each with the plugins of the revision in force and of any that an instance is
/// still on. It blocks. Each program gives it to `library::setPluginUsers`.
Result<QList<library::PluginUser>> findPluginUsers();

} // namespace cyano::targets
