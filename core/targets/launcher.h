#pragma once

#include "core/engine/plugin.h"
#include "core/store/run_lock.h"
#include "core/targets/target.h"

namespace cyano::targets {

engine::Plugins makeLocalPlugins(const QString &programFolder);

/// Changes this machine's deployments, and starts their runners. Every call blocks.
class Launcher
{
public:
    Launcher(store::Store &store, QString programFolder)
        : m_store(store), m_programFolder(std::move(programFolder))
    {
    }

    Result<Launch> deploy(const DeployRequest &request);
    Result<Launch> start(const RunRequest &request);
    Result<Launch> resume(const QString &executionId);
    Result<> cancel(const QString &executionId, bool kill);
    Result<> remove(const QString &deploymentId, bool force);

private:
    /// Takes the lock for as long as this object lives, and clears up after any runner that died.
    Result<store::Deployment> claim(const QString &deploymentId);
    Result<> clearUpAfter(store::Execution execution);
    Result<> create(engine::Deployed &deployment);
    /// Stores the execution as pending, and hands it and the lock to a new runner.
    Result<Launch> launch(const store::Deployment &deployment, store::Execution execution,
                          const Diagnostics &findings);

    store::Store &m_store;
    QString m_programFolder;
    std::unique_ptr<store::RunLock> m_lock;
};

} // namespace cyano::targets
