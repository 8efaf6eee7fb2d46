#include "core/system/platform/without_qt.h"

#include <array>
#include <cstddef>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace cyano::platform {

std::string askLocalServer(const std::string &socketName, const std::string &request)
{
    sockaddr_un address = {AF_UNIX, {}};
    const size_t length = socketName.copy(address.sun_path + 1, sizeof address.sun_path - 1);
    const int server = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (connect(server, reinterpret_cast<sockaddr *>(&address), offsetof(sockaddr_un, sun_path) + 1 + length)
        != 0)
        return {};
    for (size_t sent = 0; sent < request.size();) {
        const ssize_t count = send(server, &request[sent], request.size() - sent, MSG_NOSIGNAL);
        if (count < 0)
            break;
        sent += count;
    }
    std::string answer;
    std::array<char, 65536> buffer;
    for (ssize_t count = 0; (count = read(server, buffer.data(), buffer.size())) > 0;)
        answer.append(buffer.data(), count);
    return answer;
}

void replaceProcess(const std::vector<char *> &arguments)
{
    execv(arguments[0], arguments.data());
}

} // namespace cyano::platform
