#pragma once

#include "app/cyano/command.h"

namespace cyano::cli {

/// `deployments update` and `deployments revisions`.
Commands updateCommands();

} // namespace cyano::cli
