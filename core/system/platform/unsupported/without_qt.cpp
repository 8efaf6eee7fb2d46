#include "core/system/platform/without_qt.h"

#include <cerrno>

namespace cyano::platform {

std::string askLocalServer(const std::string &, const std::string &)
{
    // ctx prints an answer that starts with `e` as an error.
    return "eRunning scripts is not supported on this system.";
}

void replaceProcess(const std::vector<char *> &)
{
    errno = ENOSYS;
}

} // namespace cyano::platform
