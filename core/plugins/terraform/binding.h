#pragma once

#include "core/deployment/engine/call.h"
#include "core/hosts/registry/registry.h"

// A compute node that stands for one of a module's machines.

namespace cyano::plugins::tf {

/// Null if it has none.
const Value &boundAddress(const Value &properties);
inline bool isBound(const dsl::Node &node)
{
    return !boundAddress(node.properties).isNull();
}

/// The module that it is related to.
Result<const model::Instance *> moduleOf(const workflow::Topology &topology, const model::Instance &host);

/// Makes the machine's agent the host's. An address with no key takes any machine of the block that is free.
Result<> bindHost(engine::Call &call, agents::Registry &registry);
/// Gives the agent back to the module, since only the machine's first boot could install another.
Result<> unbindHost(engine::Call &call, agents::Registry &registry);

} // namespace cyano::plugins::tf
