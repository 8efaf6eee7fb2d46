#pragma once

#include "core/deployment/debugger/why_null.h"
#include "ui/console/run/note_card.h"

// The cards of the details panel. A note with no title says that there is nothing to tell.

namespace cyano::ui {

class OpenDeployment;

/// Why a task has failed, is paused, is being retried or has yet to start.
Note noteOnTask(OpenDeployment &deployment, const model::TaskRecord &task);
/// What the last check of an instance found wrong.
Note noteOnHealth(const model::Instance &instance);
/// Why a value is null, or how it came to be what it is. `home` is the selection that it was asked of.
Note noteOnTrace(OpenDeployment &deployment, const debugger::Trace &trace, const Pick &home);
/// A node's read that nothing orders after its writer, as the blueprint alone shows.
Note noteOnEarlyRead(OpenDeployment &deployment, const dsl::Node &node);

} // namespace cyano::ui
