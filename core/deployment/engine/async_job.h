#pragma once

#include "core/base/async.h"
#include "core/deployment/engine/call.h"

namespace cyano::engine {

/// An operation as a coroutine, which gives its result.
using Work = Async<Value, OperationError>;

/// Finishes the call when the work ends. Stopping the job destroys the coroutine wherever it waits.
std::unique_ptr<Job> startJob(Call &call, Work work);

} // namespace cyano::engine
