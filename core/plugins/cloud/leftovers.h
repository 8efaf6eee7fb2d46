#pragma once

#include "core/base/result.h"

namespace cyano::engine {
class Call;
}

namespace cyano::cloud {

/// Says that a removal goes on without having deleted something that may exist. The sentence gives its id,
/// and is kept with the removed deployment.
Result<> noteLeftover(engine::Call &call, const QString &instanceId, const QString &sentence);

} // namespace cyano::cloud
