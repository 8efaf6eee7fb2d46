#include "core/targets/local/called_runs.h"

#include "core/base/tr.h"
#include "core/targets/failure_cause.h"
#include "core/targets/local/dependants.h"

#include <QLocalSocket>
#include <QScopeGuard>

namespace cyano::targets {

using engine::ServiceError;
using engine::StartedRun;
using model::Execution;

namespace {

constexpr std::chrono::milliseconds lookAgainAfter{50};

/// The execution in another deployment for whose sake this one has failed.
std::optional<Execution> failedCallOf(store::Store &store, const Execution &execution)
{
    const auto tasks = store.tasks(execution);
    const model::TaskRecord *task =
        tasks ? firstTaskWith(tasks->records, model::TaskStatus::Failed) : nullptr;
    const Result<QList<Execution>> called = store.executionsCalledBy(execution.id);
    std::optional<Execution> last;
    for (const Execution &each : called ? *called : QList<Execution>()) {
        if (each.caller.task == (task ? task->id : -1))
            last = each;
    }
    if (execution.status != model::Status::Failed || !last || last->isActive()
        || last->status == model::Status::Terminated)
        return {};
    return last;
}

} // namespace

ServiceError refusalFrom(const Diagnostics &findings)
{
    QStringList lines;
    bool isInUse = true;
    for (const Diagnostic &finding : findings) {
        if (finding.severity != Severity::Error)
            continue;
        lines.append(finding.message());
        isInUse = isInUse && finding.code == u"deployment-in-use";
    }
    return {lines.join(u'\n'), isInUse ? ServiceError::Kind::InUse : ServiceError::Kind::Other};
}

Async<std::optional<model::Deployment>> CalledRuns::find(QString deploymentId)
{
    co_return m_store.findDeployment(deploymentId);
}

Async<engine::Deployed> CalledRuns::load(QString deploymentId)
{
    co_return m_environment.load(m_store, deploymentId);
}

Async<QList<Execution>> CalledRuns::executionsOf(QString deploymentId)
{
    const model::Deployment deployment = co_await m_store.deployment(deploymentId);
    co_return m_store.executions(deployment);
}

Async<Execution> CalledRuns::execution(QString executionId)
{
    co_return m_store.execution(executionId);
}

Async<QList<model::Event>> CalledRuns::events(model::EventQuery query)
{
    co_return m_store.events(query);
}

Async<QStringList> CalledRuns::liveServices()
{
    const model::Deployment own = co_await m_store.deployment(m_run.deploymentId);
    co_return liveServicesOf(m_store, own);
}

Commission CalledRuns::commissionFor(const engine::RunOrder &order) const
{
    const auto isSecret = [this](const Value &scalar) {
        const QString text = scalar.toPythonString();
        return !scalar.isNull() && !scalar.isBool() && m_vault.mask(text) != text;
    };
    return {.caller = {m_run.id, order.task},
            .callerId = m_run.deploymentId,
            .isForced = order.force,
            .secretPaths = engine::pathsOfSecrets(order.parameters, isSecret)};
}

model::RunOptions CalledRuns::inheritedOptions() const
{
    model::RunOptions options = m_run.options;
    options.debugging = {.pace = options.debugging.pace};
    options.wasQueued = false;
    return options;
}

std::optional<Execution> CalledRuns::activeIn(const QString &deploymentId)
{
    const Result<model::Deployment> deployment = m_store.deployment(deploymentId);
    const Result<QList<Execution>> all = deployment ? m_store.executions(*deployment) : deployment.failure();
    for (const Execution &each : all ? *all : QList<Execution>()) {
        if (each.isActive())
            return each;
    }
    return {};
}

qsizetype CalledRuns::countRunsOfOthers(const QString &deploymentId, const model::Caller &caller)
{
    const Result<model::Deployment> deployment = m_store.deployment(deploymentId);
    const Result<QList<Execution>> all = deployment ? m_store.executions(*deployment) : deployment.failure();
    return all ? all->size() - std::ranges::count(*all, caller, &Execution::caller) : 0;
}

CalledRuns::Step<void> CalledRuns::awaitTurn(engine::RunOrder order, QDeadlineTimer patience)
{
    // Those that wait for this run would never end first.
    QStringList callers;
    for (Result<Execution> each = m_run; each; each = m_store.execution(each->caller.executionId))
        callers.append(each->id);
    QString awaited;
    for (;;) {
        if (order.interruption->isRaised())
            co_return fail(
                Tr::tr("It was cancelled before it began anything in '%1'.").arg(order.deploymentId));
        const std::optional<Execution> active = activeIn(order.deploymentId);
        if (!active)
            co_return {};
        if (patience.hasExpired() || callers.contains(active->id)) {
            const ServiceError busy(Tr::tr("The deployment '%1' is busy with the %2 workflow.")
                                        .arg(order.deploymentId, active->workflow),
                                    ServiceError::Kind::Busy);
            co_return Failure<ServiceError>{busy};
        }
        if (order.onBusy && std::exchange(awaited, active->id) != active->id)
            order.onBusy(*active);
        co_await delay(lookAgainAfter);
    }
}

CalledRuns::Step<StartedRun> CalledRuns::start(engine::RunOrder order)
{
    const RunRequest request{.deploymentId = order.deploymentId,
                             .workflow = order.workflow,
                             .parameters = order.parameters,
                             .options = inheritedOptions(),
                             .allowCustomParameters = order.allowCustomParameters,
                             .force = order.force};
    return startOrTakeUp(order, commissionFor(order),
                         [request](Launcher &launcher) { return launcher.start(request); });
}

CalledRuns::Step<StartedRun> CalledRuns::startOrTakeUp(engine::RunOrder order, Commission commission,
                                                       Begin begin)
{
    const model::Deployment deployment = co_await m_store.deployment(order.deploymentId);
    const QList<Execution> executions = co_await m_store.executions(deployment);
    StartedRun started{.interruption = order.interruption};
    started.afterEvent = co_await m_store.lastEventId(deployment);
    std::optional<Execution> earlier;
    for (const Execution &each : executions) {
        if (order.takesUpEarlier && each.caller == commission.caller && each.workflow == order.workflow)
            earlier = each;
    }
    if (earlier && (earlier->isActive() || earlier->status == model::Status::Terminated)) {
        started.executionId = earlier->id;
        co_return started;
    }
    const Change<QString> launch = [earlier, begin, moved = m_run.options.acceptsMovedCloud](
                                       Launcher &launcher, store::Store &) -> Result<QString, ServiceError> {
        Result<Launch> launched =
            earlier ? launcher.resume({.executionId = earlier->id, .acceptsMovedCloud = moved}) : fail({});
        // One that cannot be resumed is started again, and goes on from the present states.
        if (!launched)
            launched = begin(launcher);
        if (!launched)
            return Failure<ServiceError>{launched.error()};
        if (hasErrors(launched->findings))
            return Failure<ServiceError>{refusalFrom(launched->findings)};
        return launched->executionId;
    };
    started.executionId = co_await changeInTurn<QString>(order, commission, launch);
    co_return started;
}

Result<> CalledRuns::relayEvents(const Execution &execution, qint64 &afterEvent, const Relay &relay)
{
    model::EventQuery query{.deploymentId = execution.deploymentId, .executionId = execution.id};
    for (bool hasMore = bool(relay); hasMore;) {
        query.afterId = afterEvent;
        const Result<QList<model::Event>> page = m_store.events(query);
        if (!page)
            return page.failure();
        for (const model::Event &event : *page) {
            relay(event);
            afterEvent = event.id;
        }
        hasMore = page->size() == query.limit;
    }
    return {};
}

Async<Execution> CalledRuns::follow(StartedRun run, std::chrono::milliseconds limit, Relay relay)
{
    using Level = engine::Interruption::Level;
    const QDeadlineTimer deadline(limit);
    Wakeup wakeup;
    QLocalSocket socket;
    socket.setSocketOptions(QLocalSocket::AbstractNamespaceOption);
    wakeup.wakeOn(&socket, &QLocalSocket::readyRead);
    wakeup.wakeOn(&socket, &QLocalSocket::disconnected);
    run.interruption->onRaised = [&wakeup] { wakeup.wake(); };
    const auto stopListening = qScopeGuard([&run] { run.interruption->onRaised = {}; });

    for (Level passedOn = Level::None;;) {
        if (socket.isOpen())
            socket.readAll();
        // The status is read first, so that one which has ended is seen with all that it said.
        const Execution now = co_await m_store.execution(run.executionId);
        co_await relayEvents(now, run.afterEvent, relay);
        if (!now.isActive() || deadline.hasExpired())
            co_return now;
        if (const Level level = run.interruption->level(); std::exchange(passedOn, level) != level) {
            // It may have ended meanwhile.
            std::ignore = co_await attempt(cancel(now.id, level == Level::Kill));
        }
        if (socket.state() == QLocalSocket::UnconnectedState)
            socket.connectToServer(now.socket, QIODevice::ReadOnly);
        // A dead runner's lock outlives its socket for a moment.
        const std::chrono::milliseconds pause =
            socket.state() == QLocalSocket::ConnectedState ? std::chrono::seconds(1) : lookAgainAfter;
        wakeup.wakeAfter(pause);
        co_await wakeup.next();
    }
}

Async<> CalledRuns::cancel(QString executionId, bool kill)
{
    return m_pool.run([this, executionId, kill] {
        const Result<std::unique_ptr<store::Store>> store = m_environment.openStore();
        return store ? Launcher(**store, m_environment).cancel(executionId, kill) : store.failure();
    });
}

Async<QString> CalledRuns::causeOf(Execution execution)
{
    QStringList path(execution.deploymentId);
    while (const std::optional<Execution> called = failedCallOf(m_store, execution)) {
        execution = *called;
        path.append(execution.deploymentId);
    }
    QString cause = execution.error;
    if (execution.status == model::Status::Interrupted)
        cause.prepend(Tr::tr("The runner died, so the %1 workflow was interrupted.").arg(execution.workflow)
                      + u' ');
    else if (execution.status == model::Status::Cancelled)
        cause.prepend(Tr::tr("The %1 workflow was cancelled.").arg(execution.workflow) + u' ');
    co_return Tr::tr("In the deployment '%1': %2").arg(path.join(u'/'), cause.trimmed());
}

} // namespace cyano::targets
