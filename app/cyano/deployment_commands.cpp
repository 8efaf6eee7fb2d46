#include "app/cyano/commands.h"
#include "app/cyano/targets.h"

namespace cyano::cli {

Commands deploymentCommands()
{
    return executionCommands() + queryCommands() + secretCommands() + agentCommands();
}

} // namespace cyano::cli
