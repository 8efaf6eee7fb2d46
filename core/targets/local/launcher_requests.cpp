// How the Launcher passes the user's requests to a run.

#include "core/targets/local/launcher.h"

#include "core/base/tr.h"
#include "core/deployment/engine/journal.h"
#include "core/deployment/engine/report.h"
#include "core/deployment/engine/runner.h"
#include "core/hosts/fleet/host_plugin.h"
#include "core/targets/local/change_listener.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QThread>

namespace cyano::targets {

using model::Execution;
using model::Status;

namespace {

bool mayBeOnHost(const engine::Deployed &deployment, const engine::Plugins &plugins, const model::Task &task)
{
    const workflow::Topology &topology = deployment.topology;
    // A later execution may have removed these.
    const model::Instance *instance = topology.find(task.instanceId);
    const auto isItsLink = [&](const dsl::InstanceLink &link) {
        return link.targetId == task.link.targetId && link.relationship == task.link.relationship;
    };
    if (!instance
        || (task.side != model::Task::Side::Node && std::ranges::none_of(instance->links, isItsLink)))
        return false;
    return topology.operationOf(task) && agents::runsOnHost(plugins, engine::Site::of(deployment, task));
}

} // namespace

Result<> Launcher::cancelCalled(const Execution &interrupted)
{
    const Result<QList<Execution>> called = m_store.executionsCalledBy(interrupted.id);
    if (!called)
        return called.failure();
    for (const Execution &execution : *called) {
        if (!execution.isActive() && execution.status != Status::Interrupted)
            continue;
        const Result<> cancelled = Launcher(m_store, m_environment).cancel(execution.id, true);
        // It may have ended meanwhile.
        if (const Result<Execution> now = m_store.execution(execution.id);
            !cancelled && now && now->isActive())
            return cancelled;
    }
    return {};
}

Result<> Launcher::cancelInterrupted(const Execution &interrupted)
{
    // This ends its scripts on this machine.
    const Result<model::Deployment> claimed = claim(interrupted.deploymentId);
    Result<Execution> execution = claimed ? m_store.execution(interrupted.id) : claimed.failure();
    const auto tasks = execution ? m_store.tasks(*execution) : execution.failure();
    const Result<bool> overtaken = tasks ? m_store.isOvertaken(*claimed, *execution) : tasks.failure();
    if (!overtaken)
        return overtaken.failure();
    if (execution->status != Status::Interrupted)
        return {};
    if (const Result<> cancelled = cancelCalled(*execution); !cancelled)
        return cancelled;

    const Result<engine::Deployed> deployment = m_environment.load(m_store, execution->deploymentId);
    const engine::Plugins plugins = m_environment.plugins();
    QStringList onHosts;
    for (const model::TaskRecord &task : tasks->records) {
        if (engine::wasCutOff(task) && (!deployment || mayBeOnHost(*deployment, plugins, task)))
            onHosts.append(engine::describe(task));
    }
    if (!onHosts.isEmpty() && deployment && !*overtaken) {
        // Only a runner has the logins. It starts nothing, and gives up on a silent host by itself.
        execution->status = Status::KillCancelling;
        if (const Result<Launch> launched = launch(*claimed, *execution, {}, {}); !launched)
            return launched.failure();
        const QDeadlineTimer patience(3 * engine::Job::usualStopLimit);
        while (platform::RunLock::isHeld(store::folderOf(*claimed)) && !patience.hasExpired())
            QThread::msleep(20);
        return {};
    }
    if (!onHosts.isEmpty()) {
        execution->error +=
            u'\n'
            + Tr::tr("These may still be running on their hosts, unless a later operation has run there: %1.")
                  .arg(onHosts.join(u", "));
    }
    execution->status = Status::Cancelled;
    execution->endedAt = QDateTime::currentMSecsSinceEpoch();
    m_store.saveExecution(*execution);
    return deliverTo(*execution);
}

Result<> Launcher::cancel(const QString &executionId, bool kill)
{
    Result<Execution> execution = m_store.execution(executionId);
    if (!execution)
        return execution.failure();
    if (execution->status == Status::Interrupted)
        return cancelInterrupted(*execution);
    if (execution->status == Status::Queued)
        return cancelQueued(*execution);
    if (!execution->isActive()) {
        return fail(Tr::tr("The execution %1 is not running: it is %2.")
                        .arg(executionId, model::statusName(execution->status)));
    }
    m_store.requestCancel(*execution, kill);
    return deliverTo(*execution);
}

Result<> Launcher::intervene(const QString &executionId, const model::Intervention &intervention)
{
    using enum model::Intervention::Kind;
    Result<Execution> execution = m_store.execution(executionId);
    if (!execution)
        return execution.failure();
    const bool needsPause = intervention.kind != Pause && intervention.kind != SetDebugging;
    if (execution->isActive() && needsPause && !execution->isPaused())
        return fail(Tr::tr("The execution %1 is not paused.").arg(executionId));
    if (intervention.kind == SetProperty)
        return editProperty(*execution, intervention);

    if (execution->isActive()) {
        m_store.addIntervention(*execution, intervention);
    } else if (intervention.kind == SetDebugging) {
        execution->options.debugging = intervention.debugging;
        m_store.saveOptions(*execution);
    } else {
        return fail(Tr::tr("The execution %1 is not running: it is %2.")
                        .arg(executionId, model::statusName(execution->status)));
    }
    return deliverTo(*execution);
}

Result<> Launcher::editProperty(const Execution &execution, model::Intervention edit)
{
    if (!execution.isActive()) {
        if (const Result<model::Deployment> claimed = claim(execution.deploymentId); !claimed)
            return claimed.failure();
    }
    Result<engine::Deployed> deployment = m_environment.load(m_store, execution.deploymentId);
    if (!deployment)
        return deployment.failure();
    const model::Instance *instance = deployment->topology.find(edit.instanceId);
    if (!instance)
        return fail(Tr::tr("There is no instance '%1'.").arg(edit.instanceId));
    if (edit.name.isEmpty())
        return fail(Tr::tr("A runtime property needs a name."));

    secrets::Vault vault = m_environment.vault();
    engine::openSecrets(vault, *deployment);
    const Entry *current = engine::findProperty(*instance, edit.name, nullptr);
    if (edit.value) {
        const Result<Value> sealed = vault.seal(*edit.value);
        if (!sealed)
            return sealed.failure();
        edit.value = secrets::restoreHidden(*sealed, current ? current->value : Value());
    }
    if (execution.isActive())
        m_store.addIntervention(execution, edit);
    else
        engine::Journal(m_store, *deployment, execution, vault).editProperty(edit);
    return deliverTo(execution);
}

Result<> Launcher::deliverTo(const Execution &execution)
{
    const Result<> stored = m_store.commit();
    // The request is in the store, which only this user can write. A connection just makes the runner look.
    QLocalSocket socket;
    socket.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
    socket.connectToServer(execution.socket);
    socket.waitForConnected();
    announceChange(m_environment.home());
    return stored;
}

} // namespace cyano::targets
