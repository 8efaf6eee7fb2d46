#include "core/plugins/cloud/fault.h"

#include "core/deployment/engine/async_job.h"
#include "core/system/transport/http_client.h"

namespace cyano::cloud {

Fault::Fault(const transport::HttpError &error)
    : message(error.message),
      retry(error.retry),
      effect(error.mayHaveArrived() ? Effect::MayStillHappen : Effect::None)
{
}

Fault Fault::ofStatus(int status, const QString &message)
{
    Fault fault(message);
    fault.status = status;
    if (status == 404 || status == 410) {
        fault.isNotFound = true;
    } else if (status == 408 || status == 429) {
        fault.retry = Retry::MayHelp;
    } else if (status >= 500 && status != 501) {
        fault.retry = Retry::MayHelp;
        // A gateway that gives up does not stop the service behind it.
        fault.effect = status == 502 || status == 504 ? Effect::MayStillHappen : Effect::MayHaveHappened;
    }
    return fault;
}

Fault::operator engine::OperationError() const
{
    return {message, retry.advice == Retry::WhenFree ? Retry() : retry};
}

} // namespace cyano::cloud
