#pragma once

#include "core/deployment/debugger/replay.h"
#include "core/targets/target.h"

namespace cyano::targets {

/// The reply must have a receiver.
void fetchRecording(Target &target, const QString &executionId, const Reply<debugger::Recording> &reply);

} // namespace cyano::targets
