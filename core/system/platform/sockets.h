#pragma once

#include <QtGlobal>

namespace cyano::platform {

/// For a socket that a library opened. Each returns how many bytes it moved, or -1.
qint64 sendOnSocket(qintptr socket, const void *bytes, size_t size, int flags);
qint64 receiveOnSocket(qintptr socket, void *bytes, size_t size, int flags);

/// Whether the program at the other end of a local socket runs as this user.
bool peerIsOwnUser(qintptr socket);
/// Asks that program to end, if it does run as this user.
void terminatePeer(qintptr socket);

/// Lets this process hold as many connections as the system allows it, up to `wanted`.
void raiseConnectionLimit(int wanted);

} // namespace cyano::platform
