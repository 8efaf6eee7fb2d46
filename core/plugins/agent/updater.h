#pragma once

#include "core/deployment/engine/call.h"
#include "core/hosts/fleet/agent.h"
#include "core/hosts/fleet/workers.h"

namespace cyano::plugins {

/// Replaces an agent that an earlier release installed, before a run's first operation on its host.
class AgentUpdater
{
public:
    static bool isOutdated(const agents::Record &record);

    /// Waits for the one try that a run makes. After a failure, the old agent serves as well as it can.
    Async<> update(engine::Call &call, agents::Agent agent);

private:
    std::shared_ptr<agents::Workers> m_queue = std::make_shared<agents::Workers>();
    bool m_hasTried = false;
};

} // namespace cyano::plugins
