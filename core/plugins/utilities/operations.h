#pragma once

#include "core/deployment/engine/async_job.h"

namespace cyano::plugins::utilities {

engine::Work updateCloudConfig(engine::Call &call);
engine::Work deleteCloudConfig(engine::Call &call);

/// Whether such a key can be made. What is still a function passes.
Result<> checkKeyConfig(const Value &config);
/// Both may be run again after an interruption.
engine::Work createKey(engine::Call &call);
engine::Work deleteKey(engine::Call &call);

const model::Instance &instanceOf(const engine::Call &call);
/// The node's `resource_config`, under the instance's, under the operation's. Only the top level is merged.
Result<Value> resourceConfig(engine::Call &call);
Result<> removeRuntimeProperties(engine::Call &call, const QStringList &names);

} // namespace cyano::plugins::utilities
