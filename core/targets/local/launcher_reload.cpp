// How the Launcher brings the user's edited files into a run.

#include "core/targets/local/launcher.h"

#include "core/base/tr.h"
#include "core/blueprint/library/plugin_environment.h"
#include "core/deployment/engine/original_paths.h"
#include "core/deployment/engine/snapshot_changes.h"
#include "core/deployment/engine/staged_reload.h"
#include "core/targets/local/dependants.h"
#include "core/targets/local/reload.h"
#include "core/targets/local/tree_preflight.h"

namespace cyano::targets {

Result<QStringList> Launcher::editedFiles(const QString &deploymentId)
{
    if (m_environment.isRehearsal())
        return QStringList();
    const Result<model::Deployment> deployment = m_store.deployment(deploymentId);
    const auto revision =
        deployment ? m_store.revision(*deployment, deployment->revision) : deployment.failure();
    if (!revision)
        return revision.failure();
    return namesFromFolder(*deployment, engine::editedFiles(**revision, *m_environment.extensions()));
}

Result<Diagnostics> Launcher::checkRun(const engine::Deployed &deployment, const model::Execution &run,
                                       Reload &reload, const RunCheck &check)
{
    secrets::Vault vault = m_environment.vault();
    Diagnostics findings;
    if (reload.isAskedFor()) {
        if (m_environment.isRehearsal())
            return fail(Tr::tr("A rehearsal runs no scripts, so it has nothing to reload."));
        if (m_lock)
            engine::clearStagedFolders(deployment.record);
        findings = reload.stage(m_store, m_environment, deployment, vault);
        if (hasErrors(findings))
            return findings;
    }
    const Result<engine::Deployed> reloaded = reload.preview(deployment);
    if (!reloaded)
        return reloaded.failure();
    // The user may resume a run that another has started.
    Commission commission = m_commission;
    if (const Result<model::Execution> caller = m_store.execution(run.caller.executionId))
        commission.callerId = caller->deploymentId;
    TreePreflight preflight(m_store, m_environment, vault, run.options, commission);
    preflight.load = [&](const QString &id) {
        const Result<engine::Deployed> other = m_environment.load(m_store, id);
        return other ? reload.preview(*other) : other;
    };
    const Result<Diagnostics> found = preflight.check(*reloaded, {run.workflow, run.parameters, check});
    if (!found)
        return found;
    findings = *found + findings;
    // A child's files are staged in the child's own folder.
    const QList<model::Deployment> tree = descendantsOf(m_store, deployment.record) << deployment.record;
    const auto inOriginals = [&tree](QString text) {
        for (const model::Deployment &each : tree)
            text = engine::withOriginalPaths(text, each);
        return text;
    };
    for (Diagnostic &finding : findings) {
        // It names a folder to install from. A staged copy will be gone, and the original may have changed.
        if (finding.code == library::notInstalledCode) {
            if (!reload.isAskedFor())
                continue;
            finding.subject = inOriginals(finding.subject);
        }
        finding.summary = inOriginals(finding.summary);
        finding.detail = inOriginals(finding.detail);
    }
    return findings;
}

Result<Launch> Launcher::retryPaused(const model::Execution &execution, const ImportResolverFactory &imports)
{
    const auto tasks = m_store.tasks(execution);
    const Result<engine::Deployed> deployment =
        tasks ? m_environment.load(m_store, execution.deploymentId) : tasks.failure();
    if (!deployment)
        return deployment.failure();
    if (std::ranges::count(tasks->records, model::TaskStatus::PausedAfterFailure, &model::TaskRecord::status)
        == 0)
        return fail(Tr::tr("The execution %1 is paused, but nothing has failed. To reload, cancel it first.")
                        .arg(execution.id));
    Reload reload(imports);
    const Result<Diagnostics> findings =
        checkRun(*deployment, execution, reload,
                 [&](engine::Preflight &preflight) { return preflight.needRestOf(execution); });
    if (!findings)
        return findings.failure();
    if (hasErrors(*findings))
        return Launch{*findings};
    if (const Result<> adopted = reload.adoptInChildren(m_store); !adopted)
        return adopted.failure();
    m_store.addIntervention(execution, {.kind = model::Intervention::Kind::Reload,
                                        .name = reload.stagedName(),
                                        .value = Value(reload.account())});
    if (const Result<> delivered = deliverTo(execution); !delivered)
        return delivered.failure();
    reload.leaveToRunner();
    return Launch{*findings, execution.id};
}

} // namespace cyano::targets
