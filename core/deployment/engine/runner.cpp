#include "core/deployment/engine/runner.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/deployment/engine/others_first.h"
#include "core/deployment/engine/report.h"

namespace cyano::engine {

using model::Level;
using model::Status;
using model::TaskRecord;
using model::TaskStatus;

bool wasCutOff(const TaskRecord &task)
{
    return task.isOperation() && task.status == TaskStatus::Pending && task.startedAt != 0
           && task.endedAt == 0;
}

Runner::Runner(store::Store &store, Deployed deployment, model::Execution execution, secrets::Vault &vault,
               const Plugins &plugins, DeploymentService &deployments)
    : m_store(store),
      m_deployment(std::move(deployment)),
      m_execution(std::move(execution)),
      m_plugins(plugins),
      m_journal(store, m_deployment, m_execution, vault),
      m_evaluator(m_deployment, store, &vault),
      m_secrets(vault),
      m_services{deployments, m_secrets},
      m_workflowCall(
          m_journal, m_evaluator, m_services, [this] { wake(); },
          [this](const model::Tasks &tasks) { return checkTasks(tasks); })
{
    m_nextTurn.setSingleShot(true);
    m_nextTurn.callOnTimeout([this] { turn(); });
    m_nextFlush.setSingleShot(true);
    m_nextFlush.setInterval(std::chrono::milliseconds(200));
    m_nextFlush.callOnTimeout([this] {
        m_isFlushDue = true;
        wake();
    });
    for (const model::RevisionPtr &revision : m_deployment.topology.revisions()) {
        for (const dsl::Node &node : revision->blueprint->nodes) {
            if (dsl::containsFunction(node.properties))
                m_nodesWithFunctions.insert(node.name);
        }
        dsl::visitSites(*revision->blueprint, [this](const Value &value, const dsl::Site &) {
            dsl::forEachFunctionCall(value, [this](const dsl::FunctionCall &call) {
                m_computesSecretNames |=
                    call.function == dsl::Function::GetSecret && dsl::containsFunction(call.arguments);
            });
        });
    }
}

Runner::~Runner()
{
    // The vault outlives it.
    m_journal.vault().stopWaiting([] {});
}

Result<> Runner::start()
{
    const Result<model::Checkpoint> checkpoint = m_store.checkpoint(m_execution);
    if (!checkpoint)
        return checkpoint.failure();
    const Result<store::Changed<TaskRecord>> tasks = m_store.tasks(m_execution);
    if (!tasks)
        return tasks.failure();
    m_checkpoint = *checkpoint;
    m_tasks = tasks->records;

    // Known from the start, so that they are masked in whatever a script prints.
    openSecrets(m_journal.vault(), m_deployment);
    m_journal.takeOverReferences();
    m_journal.vault().stopWaiting([this] { wake(); });
    forgetFinishedScaleOut();
    beginTrial();
    // It is then started only to end what an earlier runner left.
    m_cancelled = m_execution.status == Status::KillCancelling;

    for (int id = m_checkpoint.firstTask; id < m_tasks.size(); ++id) {
        TaskRecord &task = m_tasks[id];
        if (task.startedAt != 0)
            m_resumed.insert(id);
        if (wasCutOff(task) && workflow::checkTask(m_deployment.topology, task)
            && outlivesRunner(Site::of(m_deployment, task)))
            m_orphans.insert(id);
        if (task.hold == model::Task::Hold::Released && !task.isOver())
            task.hold = model::Task::Hold::Held;
        if (task.isOver() || task.status == TaskStatus::Pending || m_cancelled)
            continue;
        const bool hasFailed =
            task.status == TaskStatus::Failed || task.status == TaskStatus::PausedAfterFailure;
        task.retryNumber = hasFailed ? 0 : task.retryNumber + (task.status == TaskStatus::Retrying);
        task.status = TaskStatus::Pending;
        m_store.saveTask(m_execution, task);
    }
    m_queue = TaskQueue(m_checkpoint.firstTask);
    if (!m_cancelled)
        m_queue.catchUp(m_tasks);

    m_execution.pausedTasks = 0;
    m_execution.pid = QCoreApplication::applicationPid();
    m_store.markStarted(m_execution);
    const bool isNew = m_checkpoint.stage == model::StageKind::None;
    m_pausesAtNext = isNew && m_execution.options.debugging.pauseAtStart;
    if (!m_cancelled) {
        m_journal.log(nullptr, Level::Info, model::EventKind::WorkflowStarted,
                      (isNew ? Tr::tr("Starting the %1 workflow") : Tr::tr("Resuming the %1 workflow"))
                          .arg(m_execution.workflow));
        makeDriver();
        m_driver = withOthersFirst(std::move(m_driver), m_workflowCall);
    }
    wake();
    return m_journal.commit();
}

void Runner::dropWaitingTasks()
{
    m_waitingToRetry.clear();
    while (!m_paused.empty())
        unpause(m_tasks[*m_paused.begin()], model::Intervention::Kind::Continue);
    m_released.clear();
}

void Runner::cancel(bool kill)
{
    qCDebug(logEngine) << (kill ? "killing" : "cancelling") << m_execution.id;
    m_cancelled = true;
    dropWaitingTasks();
    if (m_driver)
        m_driver->windDown(kill);
    for (auto &[id, attempt] : m_running) {
        if (kill && !attempt.call->outcome() && !std::exchange(attempt.killed, true))
            stop(attempt);
        else if (!attempt.call->outcome())
            attempt.job->windDown();
    }
    wake();
}

void Runner::wake()
{
    if (!m_nextTurn.isActive() && !m_ended)
        m_nextTurn.start(0);
}

void Runner::turn()
{
    // The vault wakes the runner when what is about to be stored can be read back.
    for (const auto &[id, attempt] : m_running) {
        if (m_tasks[id].isFromPlugin && attempt.call->outcome() && *attempt.call->outcome())
            std::ignore = m_journal.vault().seal(**attempt.call->outcome());
    }
    if (m_journal.vault().isKeeping())
        return;

    const auto counts = [this] {
        return std::tuple(m_execution.operationsDone, m_execution.operationsTotal, m_execution.pausedTasks);
    };
    const auto countsBefore = counts();
    std::erase_if(m_running, [this](const auto &running) {
        if (!running.second.call->outcome())
            return false;
        for (const int waiting : m_locks.release(running.first))
            m_queue.putBack(waiting);
        settle(m_tasks[running.first], running.second);
        m_journal.consolidate();
        return true;
    });
    QList<int> admitted = admit();
    while (!m_ended && advance())
        admitted += admit();
    m_execution.pausedTasks = int(m_paused.size());
    if (counts() != countsBefore || !admitted.isEmpty())
        m_store.saveProgress(m_execution);

    // Nothing is made before the intent is on the disk. All else follows it there within a moment.
    const bool creates = std::ranges::any_of(admitted, [this](int id) {
        return m_tasks[id].stateBefore == model::State::Creating
               || (m_tasks[id].isFromPlugin && m_tasks[id].operation.endsWith(u".create"));
    });
    const bool flushes = std::exchange(m_isFlushDue, false) || creates || m_ended;
    const Result<> stored = flushes ? m_journal.commitToDisk() : m_journal.commit();
    if (!m_journal.isOnDisk() && !m_nextFlush.isActive())
        m_nextFlush.start();
    if (!stored || m_ended) {
        // Work that cannot be recorded must not go on.
        m_ended = true;
        m_running.clear();
        m_waitingToRetry.clear();
        m_driver.reset();
        m_nextTurn.stop();
        onEnded(stored);
        return;
    }
    for (const int id : std::as_const(admitted))
        launch(id);
    onStored();
}

QList<int> Runner::admit()
{
    QList<int> admitted = std::exchange(m_released, {});
    for (const int id : std::as_const(admitted)) {
        m_journal.prepareUpdate(m_tasks[id], m_checkpoint);
        m_journal.begin(m_tasks[id]);
        beginAttempt(m_tasks[id]);
    }
    if (m_cancelled)
        admitted += admitOrphans();
    // A step runs by itself, so that the next pause shows what it did.
    const auto hasRoom = [this] {
        return !isEnding() && m_paused.empty()
               && std::ssize(m_running) < (m_isStepping ? 1 : m_execution.options.poolSize);
    };
    while (const std::optional<int> id = m_queue.take(hasRoom())) {
        TaskRecord &task = m_tasks[*id];
        if (pausesBefore(task)) {
            pause(task, TaskStatus::Paused);
            continue;
        }
        if (!takeLocks(task))
            continue;
        m_journal.prepareUpdate(task, m_checkpoint);
        m_journal.begin(task);
        if (task.isOperation()) {
            beginAttempt(task);
            admitted.append(*id);
        } else {
            conclude(task, TaskStatus::Succeeded, {});
        }
    }
    return admitted;
}

bool Runner::takeLocks(const TaskRecord &task)
{
    QSet<QString> changed = m_contested.value(task.id);
    if (task.isOperation() && task.side != model::Task::Side::Node)
        changed += instancesChangedBy(task, Site::of(m_deployment, task));
    return m_locks.take(task.id, changed);
}

void Runner::conclude(TaskRecord &task, TaskStatus status, const Value &result)
{
    Q_ASSERT(!task.isOver());
    qCDebug(logEngine) << "task" << task.id << model::taskStatusName(status);
    m_endedTasks.append(task.id);
    task.status = status;
    task.endedAt = QDateTime::currentMSecsSinceEpoch();
    m_store.saveTask(m_execution, task);
    if (status == TaskStatus::Succeeded && task.isFromPlugin && !result.isNull())
        keepResult(task, result);
    // A drift check that is skipped must not leave an earlier finding to be taken for its own.
    if (status != TaskStatus::Skipped || m_beforeTrial)
        m_journal.recordFinding(task, status == TaskStatus::Succeeded, result);
    if (task.isOver()) {
        m_journal.end(task, status != TaskStatus::Ignored);
        m_execution.operationsDone += task.isOperation();
        m_queue.release(task.id);
    }
}

void Runner::keepResult(TaskRecord &task, const Value &result)
{
    const Result<Value> sealed = m_journal.vault().seal(result);
    if (!sealed) {
        m_failure = sealed.error();
        return;
    }
    task.result = *sealed;
    m_store.saveResult(m_execution, task);
}

namespace {

/// What the runs that it has started in other deployments went past. A child that has been removed is left to
/// the operation that removed it.
QStringList leftoversOfCalledRuns(store::Store &store, const model::Execution &execution,
                                  const QList<TaskRecord> &tasks)
{
    const Result<QList<model::Execution>> called = store.executionsCalledBy(execution.id);
    QStringList lines;
    for (const model::Execution &run : called ? *called : QList<model::Execution>()) {
        if (run.leftovers.isEmpty())
            continue;
        const auto itsTasks = store.tasks(run);
        const QString instanceId = tasks.value(run.caller.task).actorId();
        for (const QString &line : run.leftovers) {
            if (run.status == Status::Terminated || !itsTasks || isAboutPassedOver(line, itsTasks->records))
                lines.append(leftoverElsewhere(instanceId, run.deploymentId, line));
        }
    }
    return lines;
}

} // namespace

void Runner::end(Status status, const QString &reason)
{
    Q_ASSERT(isIdle());
    if (status == Status::Terminated)
        closeHeldTasks();
    noteLeftovers();
    for (const QString &line : leftoversOfCalledRuns(m_store, m_execution, m_tasks)) {
        if (!m_execution.leftovers.contains(line))
            m_execution.leftovers.append(line);
    }
    m_ended = true;
    m_execution.status = status;
    m_execution.endedAt = QDateTime::currentMSecsSinceEpoch();
    const QString &name = m_execution.workflow;
    if (status == Status::Terminated) {
        m_journal.log(nullptr, Level::Info, model::EventKind::WorkflowSucceeded,
                      Tr::tr("The %1 workflow succeeded").arg(name));
    } else if (status == Status::Cancelled) {
        m_journal.log(nullptr, Level::Warning, model::EventKind::WorkflowCancelled,
                      Tr::tr("The %1 workflow was cancelled").arg(name));
    } else {
        m_execution.error = m_journal.vault().mask(
            QString(reason + QString(reason.endsWith(u'\n') ? 0 : 1, u' ') + rootFailure(m_tasks)).trimmed());
        m_journal.log(nullptr, Level::Error, model::EventKind::WorkflowFailed,
                      Tr::tr("The %1 workflow failed. %2").arg(name, m_execution.error));
    }
    if (!m_mayStillRun.isEmpty())
        m_execution.error = QString(m_execution.error + u'\n' + m_mayStillRun.join(u'\n')).trimmed();
    if (!m_execution.leftovers.isEmpty()) {
        m_journal.log(
            nullptr, Level::Warning, model::EventKind::WorkflowStage,
            Tr::tr("Something may remain of these instances:\n%1").arg(m_execution.leftovers.join(u'\n')));
    }
    m_store.saveExecution(m_execution);
}

} // namespace cyano::engine
