#include "app/cyano/backup_commands.h"
#include "app/cyano/commands.h"
#include "app/cyano/managers.h"

namespace cyano::cli {

Commands deploymentCommands()
{
    return executionCommands() + queryCommands() + secretCommands() + agentCommands() + terraformCommands()
           + profileCommands() + backupCommands();
}

} // namespace cyano::cli
