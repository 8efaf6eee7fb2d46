#pragma once

#include "core/base/async.h"
#include "core/base/retry.h"

namespace cyano::engine {
struct OperationError;
}

namespace cyano::transport {
struct HttpError;
}

namespace cyano::cloud {

/// Why a cloud did not do what it was asked.
struct Fault
{
    /// What became of a request that failed.
    enum class Effect { None, MayHaveHappened, MayStillHappen };

    Fault(QString message, Retry retry = {}) : message(std::move(message)), retry(retry) {}
    Fault(const transport::HttpError &error);
    /// For an HTTP status that says no. Which conflicts are worth a retry is for each cloud to say.
    static Fault ofStatus(int status, const QString &message);
    operator engine::OperationError() const;

    QString message;
    Retry retry;
    bool isNotFound = false;
    Effect effect = Effect::None;
    /// Of HTTP, or 0.
    int status = 0;
};

template <typename T = void>
using Step = Async<T, Fault>;

inline Failure<Fault> fault(const QString &message, Retry retry = {})
{
    return {Fault(message, retry)};
}

inline Failure<Fault> notFound(const QString &message)
{
    Fault fault(message);
    fault.isNotFound = true;
    return {std::move(fault)};
}

} // namespace cyano::cloud
