#pragma once

#include "core/deployment/debugger/replay.h"
#include "core/targets/target.h"

namespace cyano::targets {

/// All that a replay or a timeline needs of one execution.
Async<debugger::Recording> fetchRecording(Target &target, const QString &executionId);

} // namespace cyano::targets
