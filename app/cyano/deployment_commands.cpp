#include "app/cyano/backup_commands.h"
#include "app/cyano/commands.h"
#include "app/cyano/managers.h"
#include "app/cyano/update_commands.h"

namespace cyano::cli {

Commands deploymentCommands()
{
    return executionCommands() + updateCommands() + queryCommands() + secretCommands() + agentCommands()
           + terraformCommands() + profileCommands() + backupCommands();
}

} // namespace cyano::cli
