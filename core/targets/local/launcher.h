#pragma once

#include "core/deployment/engine/revisions.h"
#include "core/system/platform/run_lock.h"
#include "core/targets/local/commission.h"
#include "core/targets/local/run_environment.h"
#include "core/targets/target.h"
#include "core/targets/updates.h"

namespace cyano::engine {
class Preflight;
}

namespace cyano::targets {

class Reload;
struct DeploymentDraft;

/// Changes this machine's deployments, and starts their runners. Every call blocks.
class Launcher
{
public:
    Launcher(store::Store &store, RunEnvironment &environment, Commission commission = {})
        : m_store(store), m_environment(environment), m_commission(std::move(commission))
    {
    }

    Result<Launch> deploy(const DeployRequest &request);
    Result<Launch> start(const RunRequest &request);
    Result<Launch> resume(const ResumeRequest &request);
    /// For a runner that has ended: if its execution succeeded, the oldest that is queued gets its lock.
    Result<> startQueuedAfter(const QString &executionId, std::unique_ptr<platform::RunLock> lock);
    Result<QStringList> editedFiles(const QString &deploymentId);
    Result<model::UpdatePreview> previewUpdate(const UpdateRequest &request);
    Result<Launch> update(const UpdateRequest &request);
    Result<> cancel(const QString &executionId, bool kill);
    Result<> intervene(const QString &executionId, const model::Intervention &intervention);
    Result<> remove(const QString &deploymentId, bool force);
    /// The same, and gives what it has left behind.
    Result<QStringList> removeAndTell(const QString &deploymentId, bool force);
    Result<QList<model::RemovedDeployment>> removed();
    Result<> purge(const QString &key);

    /// For the commission's instance.
    Result<> share(const QString &deploymentId);
    Result<> stopSharing();

private:
    /// Takes the lock for as long as this object lives, and clears up after any runner that died.
    Result<model::Deployment> claim(const QString &deploymentId);
    /// The deployment is claimed.
    Result<Launch> startQueued(model::Execution execution);
    Result<> cancelQueued(const model::Execution &execution);
    /// Before an uninstall, after which they would have nothing to work on.
    void dropQueued(const model::Deployment &deployment);
    Result<> cancelInterrupted(const model::Execution &interrupted);
    /// Kills what a dead runner has left running in other deployments.
    Result<> cancelCalled(const model::Execution &interrupted);
    Result<> clearUpAfter(model::Execution execution);
    /// Those of the stage that is resumed are found again when it ends.
    QStringList leftoversOfEarlierStages(const model::Execution &execution);
    Result<> editProperty(const model::Execution &execution, model::Intervention edit);
    /// Commits a request, and makes the runner look.
    Result<> deliverTo(const model::Execution &execution);
    Result<> checkUnused(const model::Deployment &deployment);
    Result<> scrubWorkFolder(const model::Deployment &record);
    /// Of a removed deployment: moves its work folder aside, and deletes the rest. It can be done again.
    void clearFolder(const model::Deployment &deployment);
    /// Purges the removed deployments whose time is up, and finishes removals that were cut short.
    Result<> expire();
    Result<Launch> deployChild(const DeployRequest &request);
    /// The files and secrets of those that a dead runner had not yet stored. The parent is claimed.
    void discardUnfinishedChildren(const model::Deployment &parent);
    Result<> create(DeploymentDraft &draft, const engine::WriteFiles &writeFiles, secrets::Vault &vault);
    /// Stores the execution as pending, and hands it and the lock to a new runner.
    Result<Launch> launch(const model::Deployment &deployment, model::Execution execution,
                          const Diagnostics &findings, const QString &firstEvent = {});
    using RunCheck = std::function<Result<>(engine::Preflight &)>;
    /// Runs the pre-flight on the deployment as the reload, if one is asked for, would leave it.
    Result<Diagnostics> checkRun(const engine::Deployed &deployment, const model::Execution &run,
                                 Reload &reload, const RunCheck &check);
    Result<Launch> retryPaused(const model::Execution &execution, const ImportResolverFactory &imports);

    store::Store &m_store;
    RunEnvironment &m_environment;
    Commission m_commission;
    std::unique_ptr<platform::RunLock> m_lock;
};

} // namespace cyano::targets
