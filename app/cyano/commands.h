#pragma once

#include "app/cyano/command.h"

namespace cyano::cli {

Commands blueprintCommands();
Commands editCommands();
Commands deploymentCommands();
Commands libraryCommands();

} // namespace cyano::cli
