#pragma once

#include <QtGlobal>

namespace cyano::yaml {

/// How many texts the calling thread has parsed. Tests hold the GUI thread's count still.
qint64 parsesOnThisThread();

} // namespace cyano::yaml
