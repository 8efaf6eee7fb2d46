#pragma once

#include "core/deployment/engine/call.h"
#include "core/deployment/engine/instance_locks.h"
#include "core/deployment/engine/task_queue.h"
#include "core/deployment/engine/workflow_call.h"

#include <QTimer>

#include <map>
#include <set>

namespace cyano::engine {

/// Whether a runner began the operation and was stopped, or died, before it had an outcome.
bool wasCutOff(const model::TaskRecord &task);

/// Carries one execution from where the store says it is to its end, on one event loop. Each turn stores the
/// results that have come in and the intent to start what they have freed, in one transaction, and only then
/// starts it. So whenever the process dies, the store has missed nothing but work that was under way.
class Runner
{
public:
    /// After each transaction.
    std::function<void()> onStored = [] {};
    /// A failure is the store's, which could then not be told of it.
    std::function<void(const Result<> &)> onEnded = [](const Result<> &) {};
    /// Whose runtime properties a relationship's operation looks set to change. Of those that name the same
    /// instance only one runs at a time, which spares them being run again.
    std::function<QSet<QString>(const model::Task &, const Site &)> instancesChangedBy =
        [](const model::Task &, const Site &) { return QSet<QString>(); };
    /// Whether the operation's script goes on when its runner dies. Cancelling must then take it over to end
    /// it.
    std::function<bool(const Site &)> outlivesRunner = [](const Site &) { return false; };

    /// The caller holds the deployment's lock, and has ended the scripts of any earlier runner.
    Runner(store::Store &store, Deployed deployment, model::Execution execution, secrets::Vault &vault,
           const Plugins &plugins, DeploymentService &deployments);
    ~Runner();
    Q_DISABLE_COPY_MOVE(Runner)

    Result<> start();
    /// Starts nothing more. With `kill`, it also stops what is running, and gives up on a job that takes
    /// longer than its `stopLimit`.
    void cancel(bool kill);
    /// One that no longer applies, such as a second click on Step, is dropped.
    void intervene(const model::Intervention &intervention);

    const Deployed &deployment() const { return m_deployment; }
    const model::Execution &execution() const { return m_execution; }

private:
    struct Attempt
    {
        qint64 row = 0;
        std::unique_ptr<Call> call;
        std::unique_ptr<Job> job;
        std::unique_ptr<QTimer> timeLimit;
        /// Runs from when the job is told to stop.
        std::unique_ptr<QTimer> stopTimer;
        bool timedOut = false;
        bool killed = false;
        /// The job did not finish within its limit to stop.
        bool isAbandoned = false;
        /// It is made only to end what an earlier runner left.
        bool endsOrphan = false;
    };

    bool isEnding() const { return m_cancelled || m_failure; }
    /// Once nothing more starts, neither a retry nor the user is waited for.
    void dropWaitingTasks();
    void wake();
    void turn();
    /// Returns the operations that are to start.
    QList<int> admit();
    void beginAttempt(model::TaskRecord &task);
    bool takeLocks(const model::TaskRecord &task);
    void launch(int id);
    /// If so, it launches the task once they have come.
    bool waitsForSecrets(int id);
    /// Whose nodes' properties the task may ask for.
    QList<const model::Instance *> instancesInReachOf(const model::Task &task) const;
    void stop(Attempt &attempt);
    /// Begins an attempt to end each of `m_orphans`, and returns their ids.
    QList<int> admitOrphans();
    void settle(model::TaskRecord &task, const Attempt &attempt);
    bool scheduleRetry(model::TaskRecord &task, const dsl::Operation &operation, const Retry &retry);
    void conclude(model::TaskRecord &task, model::TaskStatus status, const Value &result);

    bool pausesBefore(const model::TaskRecord &task) const;
    void pause(model::TaskRecord &task, model::TaskStatus status);
    void unpause(model::TaskRecord &task, model::Intervention::Kind kind);
    Result<> adopt(const QString &stagedName);
    void reload(const model::Intervention &request);

    void failFinally(model::TaskRecord &task);

    void keepResult(model::TaskRecord &task, const Value &result);

    void makeDriver();
    bool isIdle() const { return m_running.empty() && m_waitingToRetry.empty() && m_paused.empty(); }
    /// Does what the driver decides, or ends the execution. Returns whether there may be new tasks to admit.
    bool advance();
    /// These give the reason why the workflow cannot go on.
    Result<> checkWayAhead();
    Result<> beginStage(const workflow::Stage &stage);
    /// An update's drift check sees the instances as the new revision has them, but only in memory.
    void beginTrial();
    void endTrial();
    Result<> addTasks(const model::Tasks &tasks, const std::optional<Value> &memo);
    /// The pre-flight, for tasks of a plugin's driver.
    Result<> checkTasks(const model::Tasks &tasks);
    Result<> release(const model::Task &released);
    void ignoreFailure(model::TaskRecord &task);
    /// For a workflow that has succeeded: see workflow::Succeeded.
    void closeHeldTasks();
    void noteLeftovers();
    void forgetFinishedScaleOut();
    void end(model::Status status, const QString &reason = {});

    store::Store &m_store;
    Deployed m_deployment;
    model::Execution m_execution;
    const Plugins &m_plugins;
    Journal m_journal;
    Evaluator m_evaluator;
    SecretService m_secrets;
    Services m_services;
    WorkflowCall m_workflowCall;
    std::unique_ptr<workflow::Driver> m_driver;
    bool m_isDrivenByPlugin = false;
    /// Since the driver was last asked.
    QList<int> m_endedTasks;
    /// Why the execution fails, once what is running has ended.
    std::optional<QString> m_failure;
    QStringList m_mayStillRun;

    model::Checkpoint m_checkpoint;
    /// The instances as they are stored, while a trial lasts.
    std::optional<workflow::Topology> m_beforeTrial;
    QList<model::TaskRecord> m_tasks;
    TaskQueue m_queue;
    std::map<int, Attempt> m_running;
    std::map<int, std::unique_ptr<QTimer>> m_waitingToRetry;
    std::set<int> m_paused;
    /// Let go by the user, so they start even while others are paused.
    QList<int> m_released;
    /// Begun by an earlier runner.
    QSet<int> m_resumed;
    /// Those of them whose scripts may still be running, and which this runner has not yet taken over.
    std::set<int> m_orphans;
    InstanceLocks m_locks;
    /// The instances in which a task's write has met another's.
    QHash<int, QSet<QString>> m_contested;
    QSet<QString> m_nodesWithFunctions;
    bool m_computesSecretNames = false;
    bool m_pausesAtNext = false;
    bool m_isStepping = false;
    QTimer m_nextTurn;
    QTimer m_nextFlush;
    bool m_isFlushDue = false;
    bool m_cancelled = false;
    bool m_ended = false;
};

} // namespace cyano::engine
