#include "app/cyano/commands.h"

namespace cyano::cli {

Commands deploymentCommands()
{
    return {};
}

} // namespace cyano::cli
