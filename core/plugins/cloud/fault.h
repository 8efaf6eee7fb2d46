#pragma once

#include "core/base/async.h"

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
    enum class Kind {
        Final,
        NotFound,
        /// Something else has to end first.
        Busy,
        /// The cloud is overloaded or out of reach.
        Unavailable,
        /// The operation asks the engine to try it again.
        NotYet,
    };
    /// What became of a request that failed.
    enum class Effect { None, MayHaveHappened, MayStillHappen };

    Fault(QString message, Kind kind = Kind::Final) : message(std::move(message)), kind(kind) {}
    Fault(const transport::HttpError &error);
    /// For an HTTP status that says no. Which conflicts pass is for each cloud to say.
    static Fault ofStatus(int status, const QString &message);
    operator engine::OperationError() const;

    bool mayPass() const { return kind == Kind::Busy || kind == Kind::Unavailable; }
    bool isNotFound() const { return kind == Kind::NotFound; }

    QString message;
    Kind kind;
    Effect effect = Effect::None;
    /// Of HTTP, or 0.
    int status = 0;
    /// How long the cloud asks to be left alone.
    std::chrono::milliseconds retryAfter{};
};

template <typename T = void>
using Step = Async<T, Fault>;

inline Failure<Fault> fault(const QString &message, Fault::Kind kind = Fault::Kind::Final)
{
    return {Fault(message, kind)};
}

} // namespace cyano::cloud
