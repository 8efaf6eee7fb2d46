// The Runner's dealings with one operation: starting it, its time limit, and what its outcome leads to.

#include "core/deployment/engine/runner.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/deployment/engine/original_paths.h"
#include "core/deployment/engine/report.h"

namespace cyano::engine {

using Purpose = model::Task::Purpose;
using model::Level;
using model::TaskRecord;
using model::TaskStatus;

namespace {

constexpr int unlimited = -1;
/// For an operation that asks to be retried, when nobody has set a limit.
constexpr int defaultRequestedRetries = 60;

int toMilliseconds(double seconds)
{
    return int(std::clamp(seconds * 1000, 0.0, double(std::numeric_limits<int>::max())));
}

std::unique_ptr<QTimer> after(double seconds, const std::function<void()> &act)
{
    auto timer = std::make_unique<QTimer>();
    timer->setSingleShot(true);
    timer->setTimerType(Qt::PreciseTimer);
    timer->callOnTimeout(act);
    timer->start(toMilliseconds(seconds));
    return timer;
}

QString remainsOf(const Job &job, bool isAbandoned)
{
    const QString said = job.remains();
    return said.isEmpty() && isAbandoned ? Tr::tr("What it started may still be running.") : said;
}

int usualRetriesAfter(const OperationError &error)
{
    return error.usualRetries.value_or(error.retry.advice == Retry::Requested ? defaultRequestedRetries : 0);
}

std::optional<int> retryLimit(const TaskRecord &task, const dsl::Operation &operation,
                              const model::RunOptions &options)
{
    if (operation.maxRetries)
        return int(std::min<qint64>(*operation.maxRetries, std::numeric_limits<int>::max()));
    // The check_status workflow wants the answer as it is now.
    if (task.purpose == Purpose::CheckStatus && !task.ignoreFailure)
        return 0;
    return options.retries;
}

} // namespace

void Runner::beginAttempt(TaskRecord &task)
{
    Q_ASSERT(task.isOperation() && !task.isOver() && !m_running.contains(task.id));
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const dsl::Operation &operation = *m_deployment.topology.operationOf(task);
    const bool endsOrphan = m_orphans.erase(task.id) > 0 && m_cancelled;
    task.retryNumber += task.status == TaskStatus::Retrying;
    if (task.retryNumber == 0 && !endsOrphan) {
        task.maxRetries = retryLimit(task, operation, m_execution.options).value_or(0);
        task.startedAt = now;
    }
    task.status = TaskStatus::Running;
    task.nextTryAt = 0;
    task.endedAt = 0;
    m_store.saveTask(m_execution, task);

    qCDebug(logEngine) << "starting task" << task.id << task.instanceId << "retry" << task.retryNumber;
    QString message = task.side == model::Task::Side::Node
                          ? Tr::tr("Started", "an operation has begun")
                          : Tr::tr("Started for %1 -> %2").arg(task.instanceId, task.link.targetId);
    if (endsOrphan)
        message = Tr::tr("Stopping what an earlier runner left on its host");
    else if (task.retryNumber > 0 && task.maxRetries >= task.retryNumber)
        message +=
            u' ' + Tr::tr("(attempt %1 of %2)").arg(task.retryNumber + 1).arg(qint64(task.maxRetries) + 1);
    else if (task.retryNumber > 0)
        message += u' ' + Tr::tr("(attempt %1)").arg(task.retryNumber + 1);
    m_journal.log(&task, Level::Info, model::EventKind::TaskStarted, message);
    m_running[task.id] = {
        m_store.beginAttempt(m_execution, task.id, now),
        std::make_unique<Call>(
            m_journal, m_evaluator, m_services, task, [this] { wake(); }, m_resumed.contains(task.id))};
}

QList<int> Runner::admitOrphans()
{
    const QList<int> ids(m_orphans.begin(), m_orphans.end());
    for (const int id : ids) {
        beginAttempt(m_tasks[id]);
        Attempt &attempt = m_running[id];
        attempt.killed = attempt.endsOrphan = true;
        // Its login may need a keyring that never answers.
        attempt.timeLimit = after(double(Job::usualStopLimit.count()), [&attempt] {
            if (!attempt.stopTimer)
                attempt.call->finish(failOperation(Tr::tr("Its secrets could not be read in time.")));
        });
    }
    return ids;
}

void Runner::launch(int id)
{
    Attempt &attempt = m_running[id];
    Call &call = *attempt.call;
    Plugin *plugin = pluginFor(m_plugins, call.site());
    if (!plugin)
        return call.finish(
            failOperation(Tr::tr("This machine cannot run %1.").arg(call.site().operation.implementation)));
    if (waitsForSecrets(id))
        return;
    if (const Result<> evaluated = call.evaluateInputs(); !evaluated)
        return call.finish(failOperation(evaluated.error()));
    attempt.job = plugin->start(call);
    if (attempt.endsOrphan) {
        if (attempt.job)
            stop(attempt);
        return;
    }
    if (const double limit = double(call.site().operation.timeout.value_or(0)); limit > 0) {
        attempt.timeLimit = after(limit, [this, &attempt] {
            attempt.timedOut = !attempt.call->outcome();
            if (attempt.timedOut)
                stop(attempt);
        });
    }
}

void Runner::stop(Attempt &attempt)
{
    Q_ASSERT(attempt.job);
    if (!attempt.stopTimer) {
        const std::chrono::duration<double> limit = attempt.job->stopLimit();
        qCDebug(logEngine) << "stopping task" << attempt.call->task().id;
        if (limit > Job::usualStopLimit)
            attempt.call->log(Level::Warning, Tr::tr("It has up to %1 s to stop safely.").arg(limit.count()));
        attempt.stopTimer = after(limit.count(), [&attempt] {
            attempt.isAbandoned = !attempt.call->outcome();
            attempt.call->finish(failOperation(Tr::tr("It was stopped.")));
        });
    }
    attempt.job->stop();
}

void Runner::settle(TaskRecord &task, const Attempt &attempt)
{
    const dsl::Operation &operation = attempt.call->site().operation;
    Outcome outcome = *attempt.call->outcome();
    const QSet<QString> &contested = attempt.call->properties().contested();
    const bool runsAgain = !contested.isEmpty() && !attempt.killed && !attempt.timedOut;
    // What may still be running is not tried again, since two could then run at once.
    const QString remains =
        attempt.stopTimer && attempt.job ? remainsOf(*attempt.job, attempt.isAbandoned) : QString();
    const bool wasNotTold = attempt.endsOrphan && !attempt.stopTimer && !outcome;
    if (wasNotTold || (attempt.killed && !remains.isEmpty())) {
        outcome = failOperation(
            wasNotTold ? Tr::tr("It could not be told to stop, and may still be running on its host. %1")
                             .arg(outcome.error().message)
                       : Tr::tr("It was told to stop, but did not end. %1").arg(remains));
        m_mayStillRun.append(m_journal.vault().mask(describe(task) + ": " + outcome.error().message));
    } else if (attempt.killed) {
        outcome = failOperation(Tr::tr("It was killed."));
    } else if (!remains.isEmpty()) {
        outcome = failOperation(Tr::tr("It timed out after %1 s.").arg(double(*operation.timeout)) + u' '
                                + remains);
    } else if (runsAgain) {
        outcome = failOperation(
            Tr::tr(
                "Another operation changed a runtime property of %1 after this one had read it, so this one runs again.")
                .arg(*contested.begin()),
            Retry::Requested);
    } else if (attempt.timedOut) {
        outcome = failOperation(Tr::tr("It timed out after %1 s.").arg(double(*operation.timeout)),
                                Retry::helpsIf(operation.timeoutRecoverable.value_or(false)));
    } else if (outcome && task.purpose == Purpose::AwaitHost && !outcome->isTruthy()) {
        outcome = failOperation(Tr::tr("The host has not started yet."), Retry::Requested);
        task.maxRetries = unlimited;
    } else {
        const int otherwise = outcome ? 0 : usualRetriesAfter(outcome.error());
        task.maxRetries = retryLimit(task, operation, m_execution.options).value_or(otherwise);
    }
    task.error =
        outcome ? QString()
                : m_journal.vault().mask(withOriginalPaths(outcome.error().message, m_deployment.record));
    m_store.endAttempt(attempt.row, QDateTime::currentMSecsSinceEpoch(), task.error);

    const QString cause = task.error.section(u'\n', 0, 0);
    if (outcome) {
        m_journal.log(&task, Level::Info, model::EventKind::TaskSucceeded, Tr::tr("Succeeded"));
        if (task.purpose == Purpose::CheckDrift && outcome->isTruthy())
            m_journal.log(&task, Level::Warning, model::EventKind::Log,
                          Tr::tr("Drift: %1").arg(outcome->toPythonString()));
        conclude(task, TaskStatus::Succeeded, *outcome);
    } else if (runsAgain) {
        // It has not failed, so this is not one of its retries.
        m_journal.log(&task, Level::Warning, model::EventKind::TaskRescheduled, cause);
        m_contested[task.id] += contested;
        task.status = TaskStatus::Pending;
        m_store.saveTask(m_execution, task);
        m_queue.putBack(task.id);
    } else if (attempt.killed) {
        m_journal.log(&task, Level::Warning, model::EventKind::TaskFailed, cause);
        task.status = TaskStatus::Pending;
        m_store.saveTask(m_execution, task);
    } else if (!scheduleRetry(task, operation, outcome.error().retry)) {
        task.mayRetryHelp = outcome.error().retry.advice == Retry::MayHelp;
        const bool mayGoOn = task.ignoreFailure || task.leavesRetriesToDriver;
        m_journal.log(
            &task, mayGoOn ? Level::Warning : Level::Error, model::EventKind::TaskFailed,
            (task.ignoreFailure ? Tr::tr("Failed, but the workflow goes on: %1") : Tr::tr("Failed: %1"))
                .arg(cause));
        if (m_execution.options.debugging.pauseOnFailure && !task.ignoreFailure && !isEnding())
            pause(task, TaskStatus::PausedAfterFailure);
        else
            failFinally(task);
    }
}

void Runner::failFinally(TaskRecord &task)
{
    conclude(task, task.ignoreFailure ? TaskStatus::Ignored : TaskStatus::Failed, task.error);
}

bool Runner::scheduleRetry(TaskRecord &task, const dsl::Operation &operation, const Retry &retry)
{
    if (task.leavesRetriesToDriver && retry.advice != Retry::Requested)
        return false;
    if (!retry.mayHelp() || (task.maxRetries != unlimited && task.retryNumber >= task.maxRetries))
        return false;
    const double seconds = retry.pause ? retry.pause->count()
                                       : operation.retryInterval.value_or(m_execution.options.retryInterval);
    task.status = TaskStatus::Retrying;
    task.nextTryAt = QDateTime::currentMSecsSinceEpoch() + toMilliseconds(seconds);
    m_store.saveTask(m_execution, task);
    m_journal.log(
        &task, retry.advice == Retry::Requested ? Level::Info : Level::Warning,
        model::EventKind::TaskRescheduled,
        Tr::tr("Trying again in %1 s: %2").arg(QString::number(seconds), task.error.section(u'\n', 0, 0)));
    if (!isEnding()) {
        m_waitingToRetry[task.id] = after(seconds, [this, id = task.id] {
            m_waitingToRetry.extract(id).mapped().release()->deleteLater();
            m_queue.putBack(id);
            wake();
        });
    }
    return true;
}

} // namespace cyano::engine
