#include "app/cyano/targets.h"

namespace cyano::cli {

Commands agentCommands()
{
    return {};
}

} // namespace cyano::cli
