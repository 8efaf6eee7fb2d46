#include "core/targets/local/launcher.h"

#include "core/base/tr.h"
#include "core/deployment/engine/call.h"
#include "core/deployment/engine/preflight.h"
#include "core/deployment/engine/report.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/deployment/store/runner_log.h"
#include "core/deployment/workflow/update_verdicts.h"
#include "core/system/platform/process.h"
#include "core/targets/local/change_listener.h"
#include "core/targets/local/reload.h"

#include <QDeadlineTimer>
#include <QLocalServer>
#include <QLocalSocket>
#include <QThread>
#include <QUuid>

namespace cyano::targets {

using model::Execution;
using model::Status;

namespace {

/// One that has just died lets go of its lock a moment before its socket.
bool runnerAnswers(const Execution &execution)
{
    for (int attempt = 0; attempt < 20; ++attempt) {
        QLocalSocket socket;
        socket.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
        socket.connectToServer(execution.socket);
        if (!socket.waitForConnected())
            return false;
        QThread::msleep(50);
    }
    return true;
}

/// An install does nothing for a started instance, and so would seem to say that all is well.
Diagnostics warnOfUnfinishedUpdate(const workflow::Topology &topology)
{
    for (const model::Instance &instance : topology.instances()) {
        if (instance.revision != topology.revision().number || workflow::isHalfUpdated(instance)) {
            return {{.severity = Severity::Warning,
                     .code = "update-unfinished",
                     .summary = Tr::tr("An update of %1 did not finish, and install will not finish it.")
                                    .arg(instance.id),
                     .detail = Tr::tr("Finish it with 'cyano deployments update', or go back with its "
                                      "--to-revision.")}};
        }
    }
    return {};
}

} // namespace

Result<model::Deployment> Launcher::claim(const QString &deploymentId)
{
    using namespace std::chrono_literals;
    const QDeadlineTimer patience(30s);
    for (;;) {
        const Result<model::Deployment> deployment = m_store.deployment(deploymentId);
        if (!deployment)
            return deployment;
        // If someone has removed the folder, the records can still be deleted.
        QDir().mkpath(store::folderOf(*deployment));
        auto lock = platform::RunLock::take(store::folderOf(*deployment));
        if (!lock)
            return lock.failure();
        m_lock = std::move(*lock);
        const Result<QList<Execution>> executions = m_store.executions(*deployment);
        if (!executions)
            return executions.failure();
        const auto active = std::ranges::find_if(*executions, &Execution::isActive);
        if (m_lock && active != executions->end() && runnerAnswers(*active)) {
            return fail(
                Tr::tr("The deployment '%1' is running in the state folder of which this one is a copy.")
                    .arg(deploymentId));
        }
        if (m_lock) {
            if (const Result<> cleared = active == executions->end() ? Result<>() : clearUpAfter(*active);
                !cleared)
                return cleared.failure();
            discardUnfinishedChildren(*deployment);
            return m_store.deployment(deploymentId);
        }
        // What a plugin has queued is mostly brief, and whoever comes next could not know of it.
        if (active != executions->end() && (!active->options.wasQueued || patience.hasExpired())) {
            return fail(
                Tr::tr("The deployment '%1' is busy with the %2 workflow. Wait for it, or stop it with "
                       "'cyano executions cancel %3'.")
                    .arg(deploymentId, active->workflow, active->id));
        }
        // The holder is a runner on its way out, or another command that is about to start one.
        if (patience.hasExpired())
            return fail(
                Tr::tr("Another command is using the deployment '%1'. Try again when that command has ended.")
                    .arg(deploymentId));
        QThread::msleep(5);
    }
}

Result<> Launcher::clearUpAfter(Execution execution)
{
    Result<store::Changed<model::TaskRecord>> tasks = m_store.tasks(execution);
    if (!tasks)
        return tasks.failure();
    tasks->records.removeIf(
        [](const model::TaskRecord &task) { return task.status != model::TaskStatus::Running; });
    QByteArrayList marks = {engine::workflowProcessMark(execution.id)};
    for (const model::TaskRecord &task : std::as_const(tasks->records))
        marks.append(engine::processMark(execution.id, task));
    if (const Result<> ended = platform::endMarkedProcesses(marks); !ended)
        return ended;

    for (model::TaskRecord &task : tasks->records) {
        task.status = model::TaskStatus::Pending;
        m_store.saveTask(execution, task);
    }
    execution.status = Status::Interrupted;
    execution.endedAt = QDateTime::currentMSecsSinceEpoch();
    execution.error = store::endOfRunner(execution.id);
    m_store.endOpenAttempts(execution, execution.endedAt, "The runner died.");
    m_store.saveExecution(execution);
    return m_store.commit();
}

QStringList Launcher::leftoversOfEarlierStages(const Execution &execution)
{
    if (execution.leftovers.isEmpty())
        return {};
    const Result<model::Checkpoint> checkpoint = m_store.checkpoint(execution);
    const auto tasks = checkpoint ? m_store.tasks(execution) : checkpoint.failure();
    QStringList lines = execution.leftovers;
    if (tasks) {
        QList<model::TaskRecord> earlier = tasks->records;
        // A custom workflow's are noted as they come about, and not when its stage ends.
        earlier.removeIf([&](const model::TaskRecord &task) {
            return task.id >= checkpoint->firstTask && task.hold == model::Task::Hold::None;
        });
        lines.removeIf([&](const QString &line) { return !engine::isAboutPassedOver(line, earlier); });
    }
    return lines;
}

Result<Launch> Launcher::launch(const model::Deployment &deployment, Execution execution,
                                const Diagnostics &findings, const QString &firstEvent)
{
    // Listening begins here, so that the socket answers from the moment that its name is in the store.
    QLocalServer server;
    server.setSocketOptions(QLocalServer::AbstractNamespaceOption);
    execution.socket = "cyanotype-run-" + QUuid::createUuid().toString(QUuid::Id128);
    if (!server.listen(execution.socket))
        return fail(Tr::tr("The runner's socket cannot be opened: %1.").arg(server.errorString()));

    if (execution.status != Status::KillCancelling)
        execution.status = Status::Pending;
    execution.error.clear();
    execution.leftovers = leftoversOfEarlierStages(execution);
    execution.endedAt = 0;
    if (execution.workflow == u"uninstall" && !execution.options.wasQueued)
        dropQueued(deployment);
    if (execution.id.isEmpty()) {
        execution.caller = m_commission.caller;
        engine::TypedPasswords passwords(deployment.key);
        passwords.alsoAt(m_commission.secretPaths);
        execution.parameters = passwords.replace(execution.parameters);
        secrets::Vault vault = m_environment.vault();
        if (const Result<> kept = passwords.keep(vault); !kept)
            return kept.failure();
        execution.id = QUuid::createUuid().toString(QUuid::WithoutBraces);
        execution.createdAt = QDateTime::currentMSecsSinceEpoch();
        m_store.addExecution(deployment, execution);
    } else {
        m_store.saveExecution(execution);
        m_store.saveOptions(execution);
        // They were meant for an earlier runner.
        std::ignore = m_store.takeInterventions(execution);
    }
    if (!firstEvent.isEmpty()) {
        m_store.addEvent(deployment, execution,
                         {.time = QDateTime::currentMSecsSinceEpoch(),
                          .type = model::EventKind::Intervention,
                          .message = firstEvent});
    }
    if (const Result<> stored = m_store.commit(); !stored)
        return stored.failure();

    const Result<> started =
        m_environment.startRunner(execution.id, m_lock->descriptor(), int(server.socketDescriptor()));
    m_lock.reset();
    announceChange(m_environment.home());
    if (!started)
        return started.failure();
    return Launch{findings, execution.id};
}

Result<Launch> Launcher::start(const RunRequest &request)
{
    if (!request.checkOnly) {
        if (const Result<model::Deployment> claimed = claim(request.deploymentId); !claimed)
            return claimed.failure();
    }
    Result<engine::Deployed> deployment = m_environment.load(m_store, request.deploymentId);
    if (!deployment)
        return deployment.failure();
    Reload reload(request.reload);
    Execution execution{.workflow = request.workflow,
                        .parameters = request.parameters,
                        .options = request.options,
                        .caller = m_commission.caller};
    execution.options.isForced = request.force;
    const bool isOpen =
        request.force || (!m_commission.callerId.isEmpty() && engine::isAlwaysOpen(request.workflow));
    Result<Diagnostics> findings =
        checkRun(*deployment, execution, reload, [&](engine::Preflight &preflight) {
            execution.parameters = preflight.needWorkflow(request.workflow, request.parameters,
                                                          request.allowCustomParameters, isOpen);
            preflight.warnOfTheRest();
            return Result<>();
        });
    if (!findings)
        return findings.failure();
    if (request.workflow == u"install" && !hasErrors(*findings))
        *findings += warnOfUnfinishedUpdate(deployment->topology);
    if (request.checkOnly || hasErrors(*findings))
        return Launch{*findings};
    if (const Result<> adopted = reload.adopt(m_store, *deployment); !adopted)
        return adopted.failure();
    return launch(deployment->record, execution, *findings, reload.account());
}

Result<Launch> Launcher::resume(const ResumeRequest &request)
{
    const QString &executionId = request.executionId;
    Result<Execution> execution = m_store.execution(executionId);
    if (!execution)
        return execution.failure();
    if (request.reload && execution->isPaused())
        return retryPaused(*execution, request.reload);
    if (const Result<model::Deployment> claimed = claim(execution->deploymentId); !claimed)
        return claimed.failure();
    Result<engine::Deployed> deployment = m_environment.load(m_store, execution->deploymentId);
    if (!deployment)
        return deployment.failure();
    execution = m_store.execution(executionId);
    if (!execution)
        return execution.failure();
    if (execution->isUntouched())
        return startQueued(*execution);
    if (!execution->whyNotResumable.isEmpty())
        return fail(execution->whyNotResumable);
    if (!execution->canResume())
        return fail(Tr::tr("The execution %1 has already succeeded.").arg(executionId));
    const Result<bool> overtaken = m_store.isOvertaken(deployment->record, *execution);
    if (!overtaken)
        return overtaken.failure();
    if (*overtaken) {
        return fail(
            Tr::tr("A later execution has changed the deployment, so this one cannot be resumed. Start "
                   "the %1 workflow again; it goes on from the present states.")
                .arg(execution->workflow));
    }

    // It is said of the cloud that is reached now, and so is not one of the flags that a run keeps.
    execution->options.acceptsMovedCloud = request.acceptsMovedCloud;
    Reload reload(request.reload);
    const Result<Diagnostics> findings =
        checkRun(*deployment, *execution, reload,
                 [&](engine::Preflight &preflight) { return preflight.needRestOf(*execution); });
    if (!findings)
        return findings.failure();
    if (hasErrors(*findings))
        return Launch{*findings};
    if (const Result<> adopted = reload.adopt(m_store, *deployment); !adopted)
        return adopted.failure();
    execution->revision = deployment->record.revision;
    return launch(deployment->record, *execution, *findings, reload.account());
}

} // namespace cyano::targets
