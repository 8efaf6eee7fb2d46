#pragma once

#include "core/base/async.h"
#include "core/deployment/engine/call.h"

namespace cyano::engine {

/// Why an operation did not succeed. A plain message is one that trying again will not help.
struct OperationError
{
    OperationError(QString message, Outcome::Kind kind = Outcome::Kind::Aborted,
                   std::optional<double> retryAfter = {})
        : message(std::move(message)), kind(kind), retryAfter(retryAfter)
    {
    }

    QString message;
    Outcome::Kind kind;
    /// In seconds.
    std::optional<double> retryAfter;
};

/// An operation as a coroutine, which gives its result.
using Work = Async<Value, OperationError>;

/// Finishes the call when the work ends. Stopping the job destroys the coroutine wherever it waits.
std::unique_ptr<Job> startJob(Call &call, Work work);

} // namespace cyano::engine
