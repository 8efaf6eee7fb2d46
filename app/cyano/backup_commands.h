#pragma once

#include "app/cyano/command.h"

namespace cyano::cli {

Commands backupCommands();

} // namespace cyano::cli
