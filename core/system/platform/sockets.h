#pragma once

#include <QtGlobal>

namespace cyano::platform {

/// For a socket that a library opened. Each returns how many bytes it moved, or -1.
qint64 sendOnSocket(qintptr socket, const void *bytes, size_t size, int flags);
qint64 receiveOnSocket(qintptr socket, void *bytes, size_t size, int flags);

} // namespace cyano::platform
