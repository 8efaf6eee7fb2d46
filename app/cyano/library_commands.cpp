#include "app/cyano/commands.h"

namespace cyano::cli {

Commands libraryCommands()
{
    return {};
}

} // namespace cyano::cli
