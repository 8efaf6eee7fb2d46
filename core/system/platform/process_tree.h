#pragma once

#include <QtGlobal>

namespace cyano::platform {

/// Kills a child of this process, such as a QProcess, and all that it has started.
void killWithDescendants(qint64 pid);

} // namespace cyano::platform
