#pragma once

#include "core/deployment/engine/call.h"
#include "core/system/transport/ssh.h"

namespace cyano::plugins::fabric {

/// Empty for null.
QString textOf(const Value &value);

/// From the input `fabric_env`, as either version of Fabric spells it. What that leaves out comes from the
/// compute instance that holds the node, and its `agent_config`.
Result<transport::SshLogin> loginOf(engine::Call &call);

} // namespace cyano::plugins::fabric
