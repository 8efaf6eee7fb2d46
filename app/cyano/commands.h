#pragma once

#include "app/cyano/command.h"

namespace cyano::cli {

Commands blueprintCommands();
Commands editCommands();
Commands languageServerCommands();
Commands migrationCommands();
Commands deploymentCommands();
Commands libraryCommands();
Commands pluginCommands();
Commands catalogueCommands();
Commands terraformCommands();
/// The hidden verbs that describe the others: shell completion and the manual page.
Commands referenceCommands(const Commands &others);

} // namespace cyano::cli
