#include "core/system/platform/sockets.h"

#include <sys/socket.h>

namespace cyano::platform {

qint64 sendOnSocket(qintptr socket, const void *bytes, size_t size, int flags)
{
    return ::send(int(socket), bytes, size, flags);
}

qint64 receiveOnSocket(qintptr socket, void *bytes, size_t size, int flags)
{
    return ::recv(int(socket), bytes, size, flags);
}

} // namespace cyano::platform
