#include "core/plugins/python/retries.h"

#include <cmath>

namespace cyano::python {

namespace {

/// A manager repeats so often after any exception, and plugins count on that while a cloud catches up.
constexpr int managersRetries = 60;
/// A KeyError may come from a cloud's incomplete answer, but is mostly a fault that would last.
constexpr int retriesAfterMistake = 3;
/// With pauses that double up to this, 60 retries last as long as a manager's: 15 minutes.
constexpr double longestPause = 16;

std::optional<Retry::Pause> pauseAfter(const Value &raised, const engine::Call &call)
{
    bool isNumber = false;
    const double asked = raised["retry_after"].string().toDouble(&isNumber);
    if (isNumber && std::isfinite(asked) && asked >= 0)
        return Retry::Pause(asked);
    const model::RunOptions &options = call.execution().options;
    if (call.site().operation.retryInterval || options.retries
        || options.retryInterval != model::RunOptions().retryInterval)
        return {};
    return Retry::Pause(std::min(std::exp2(call.task().retryNumber), longestPause));
}

} // namespace

int retriesOnRequest(const engine::Call &call)
{
    const bool isSet = call.site().operation.maxRetries || call.execution().options.retries;
    return isSet ? call.task().maxRetries : managersRetries;
}

engine::OperationError withRetryAdvice(const QString &message, const Value &raised, const engine::Call &call)
{
    const QString &kind = raised["kind"].string();
    if (kind == u"final")
        return message;
    // A workflow's own handler hears of every failure but an OperationRetry.
    const bool isRequested =
        call.task().leavesRetriesToDriver ? raised["is_asked_for"].toBool() : kind == u"recoverable";
    engine::OperationError error(message,
                                 {isRequested ? Retry::Requested : Retry::MayHelp, pauseAfter(raised, call)});
    // An exception is how these two say that something is wrong.
    using enum model::Task::Purpose;
    if (kind != u"recoverable" && call.task().purpose != CheckStatus && call.task().purpose != CheckDrift)
        error.usualRetries = kind == u"mistake" ? retriesAfterMistake : managersRetries;
    return error;
}

} // namespace cyano::python
