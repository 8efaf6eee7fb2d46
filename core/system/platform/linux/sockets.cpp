#include "core/system/platform/sockets.h"

#include <algorithm>
#include <csignal>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace cyano::platform {

bool peerIsOwnUser(qintptr socket)
{
    ucred peer = {};
    socklen_t size = sizeof peer;
    return ::getsockopt(int(socket), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid();
}

void terminatePeer(qintptr socket)
{
    ucred peer = {};
    socklen_t size = sizeof peer;
    if (::getsockopt(int(socket), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid()
        && peer.pid > 1)
        ::kill(peer.pid, SIGTERM);
}

void raiseConnectionLimit(int wanted)
{
    if (rlimit files = {}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::min<rlim_t>(files.rlim_max, wanted);
        ::setrlimit(RLIMIT_NOFILE, &files);
    }
}

} // namespace cyano::platform
