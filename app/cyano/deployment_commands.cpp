#include "app/cyano/commands.h"
#include "app/cyano/managers.h"

namespace cyano::cli {

Commands deploymentCommands()
{
    return executionCommands() + queryCommands() + secretCommands() + agentCommands() + terraformCommands()
           + profileCommands();
}

} // namespace cyano::cli
