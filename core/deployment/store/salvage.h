#pragma once

#include "core/deployment/model/records.h"

#include <functional>

namespace cyano::store {

/// For a deployment that is to be removed by force: empties the damaged values without which it cannot even
/// be listed, if `mayRemove` agrees. That is given only the key and the id.
Result<> discardDamage(const QString &deploymentId,
                       const std::function<Result<>(const model::Deployment &)> &mayRemove);

} // namespace cyano::store
