// How the Launcher starts and cancels the executions that plugins have queued.

#include "core/targets/local/launcher.h"

#include "core/deployment/engine/preflight.h"
#include "core/deployment/workflow/parameters.h"
#include "core/targets/local/change_listener.h"
#include "core/targets/local/reload.h"

namespace cyano::targets {

using model::Execution;
using model::Status;

namespace {

Execution endedAs(Execution execution, Status status, const QString &reason)
{
    execution.status = status;
    execution.error = reason;
    execution.endedAt = QDateTime::currentMSecsSinceEpoch();
    return execution;
}

QString whyNotStarted(const Result<Launch> &launch)
{
    if (!launch)
        return launch.error();
    const auto error = std::ranges::find(launch->findings, Severity::Error, &Diagnostic::severity);
    return error == launch->findings.end() ? QString() : error->message();
}

} // namespace

Result<Launch> Launcher::startQueued(Execution execution)
{
    const Result<engine::Deployed> deployment = m_environment.load(m_store, execution.deploymentId);
    if (!deployment)
        return deployment.failure();
    // They were stored with their defaults, some of which a user may not give.
    const dsl::Workflow *definition = deployment->blueprint().workflows.find(execution.workflow);
    const ValueMap given =
        definition ? workflow::withoutEmptyDefaults(*definition, execution.parameters) : ValueMap();
    Reload none({});
    const Result<Diagnostics> findings =
        checkRun(*deployment, execution, none, [&](engine::Preflight &preflight) {
            preflight.needWorkflow(execution.workflow, given, true, execution.options.isForced);
            return Result<>();
        });
    if (!findings)
        return findings.failure();
    if (hasErrors(*findings))
        return Launch{*findings};
    // The user may have cancelled it meanwhile.
    const Result<Execution> now = m_store.execution(execution.id);
    if (!now)
        return now.failure();
    if (now->status != execution.status)
        return Launch{*findings, execution.id};
    execution.revision = deployment->record.revision;
    // Its wait is no part of its time, and what happened meanwhile does not stop it from being resumed.
    execution.createdAt = QDateTime::currentMSecsSinceEpoch();
    return launch(deployment->record, execution, *findings);
}

Result<> Launcher::startQueuedAfter(const QString &executionId, std::unique_ptr<platform::RunLock> lock)
{
    m_lock = std::move(lock);
    const Result<Execution> ended = m_store.execution(executionId);
    const auto deployment = ended ? m_store.deployment(ended->deploymentId) : ended.failure();
    const auto executions = deployment ? m_store.executions(*deployment) : deployment.failure();
    if (!executions)
        return executions.failure();
    // The failure of one that was queued itself says nothing about those behind it.
    if (ended->status != Status::Terminated && !(ended->options.wasQueued && ended->status == Status::Failed))
        return {};
    for (const Execution &execution : *executions) {
        if (execution.status != Status::Queued || !m_lock)
            continue;
        const QString reason = whyNotStarted(startQueued(execution));
        if (reason.isEmpty())
            continue;
        m_store.leaveQueue(endedAs(execution, Status::Failed, reason));
        if (const Result<> stored = m_store.commit(); !stored)
            return stored;
        announceChange(m_environment.home());
    }
    return {};
}

Result<> Launcher::cancelQueued(const Execution &execution)
{
    m_store.leaveQueue(endedAs(execution, Status::Cancelled, {}));
    const Result<> stored = m_store.commit();
    const Result<Execution> now = stored ? m_store.execution(execution.id) : stored.failure();
    if (!now)
        return now.failure();
    announceChange(m_environment.home());
    return now->isActive() ? cancel(execution.id, false) : Result<>();
}

void Launcher::dropQueued(const model::Deployment &deployment)
{
    const Result<QList<Execution>> executions = m_store.executions(deployment);
    for (const Execution &execution : executions ? *executions : QList<Execution>()) {
        if (execution.status == Status::Queued)
            m_store.leaveQueue(
                endedAs(execution, Status::Cancelled, "An uninstall began before its turn came."));
    }
}

} // namespace cyano::targets
