#pragma once

#include "core/deployment/engine/async_job.h"
#include "core/hosts/fleet/agent.h"

namespace cyano::plugins {

enum class AgentVerb { Install, Start, Stop, Restart, Remove, Reinstall, Validate, Nothing };

/// What an operation asks of an agent, under any of the names that Cloudify has had for it.
std::optional<AgentVerb> agentVerbOf(const dsl::Operation &operation);
/// The compute instance that an instance is on, or is. Null if there is none.
const model::Instance *hostOf(const engine::Deployed &deployment, const QString &instanceId);

engine::Work manageAgent(agents::FleetContext &fleetContext, engine::Call &call, AgentVerb verb);

} // namespace cyano::plugins
