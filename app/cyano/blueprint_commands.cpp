#include "app/cyano/commands.h"

namespace cyano::cli {

Commands blueprintCommands()
{
    return {};
}

} // namespace cyano::cli
