#pragma once

#include <QtGlobal>

namespace cyano::platform {

/// Whether the program at the other end of a local socket runs as this user.
bool peerIsOwnUser(qintptr socket);
/// Asks that program to end, if it does run as this user.
void terminatePeer(qintptr socket);

/// Lets this process hold as many connections as the system allows it, up to `wanted`.
void raiseConnectionLimit(int wanted);

} // namespace cyano::platform
