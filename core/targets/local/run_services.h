#pragma once

#include "core/targets/local/local_children.h"
#include "core/targets/local/stored_deployments.h"

namespace cyano::targets {

/// All that one run's plugins may do with other deployments on this machine.
class RunServices : public StoredDeployments
{
public:
    RunServices(RunEnvironment &environment, store::Store &store, secrets::Vault &vault,
                const model::Execution &run)
        : StoredDeployments(store), m_runs(environment, store, vault, run)
    {
    }

    CalledRuns *executions() override { return &m_runs; }
    LocalChildren *children() override { return &m_children; }

private:
    CalledRuns m_runs;
    LocalChildren m_children{m_runs};
};

} // namespace cyano::targets
