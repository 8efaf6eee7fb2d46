#include "app/cyano/commands.h"

namespace cyano::cli {

Commands editCommands()
{
    return {};
}

} // namespace cyano::cli
