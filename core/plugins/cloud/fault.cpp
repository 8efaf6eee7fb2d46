#include "core/plugins/cloud/fault.h"

#include "core/deployment/engine/async_job.h"
#include "core/system/transport/http_client.h"

namespace cyano::cloud {

Fault::Fault(const transport::HttpError &error)
    : message(error.message),
      kind(error.mayPass() ? Kind::Unavailable : Kind::Final),
      effect(error.mayHaveArrived() ? Effect::MayStillHappen : Effect::None)
{
}

Fault Fault::ofStatus(int status, const QString &message)
{
    Fault fault(message);
    fault.status = status;
    if (status == 404 || status == 410) {
        fault.kind = Kind::NotFound;
    } else if (status == 408 || status == 429) {
        fault.kind = Kind::Unavailable;
    } else if (status >= 500 && status != 501) {
        fault.kind = Kind::Unavailable;
        // A gateway that gives up does not stop the service behind it.
        fault.effect = status == 502 || status == 504 ? Effect::MayStillHappen : Effect::MayHaveHappened;
    }
    return fault;
}

Fault::operator engine::OperationError() const
{
    using enum engine::Outcome::Kind;
    if (kind == Kind::NotYet)
        return {message, NotYet};
    if (kind != Kind::Unavailable)
        return {message, Aborted};
    const double seconds = std::chrono::duration<double>(retryAfter).count();
    return {message, Failed, seconds > 0 ? std::optional(seconds) : std::nullopt};
}

} // namespace cyano::cloud
