#pragma once

#include "core/deployment/engine/call.h"
#include "core/deployment/engine/instance_locks.h"
#include "core/deployment/engine/task_queue.h"

#include <QTimer>

#include <map>
#include <set>

namespace cyano::engine {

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

    /// The caller holds the deployment's lock, and has ended the scripts of any earlier runner.
    Runner(store::Store &store, Deployed deployment, model::Execution execution, secrets::Vault &vault,
           const Plugins &plugins);

    Result<> start();
    /// Starts nothing more. With `kill`, it also stops what is running.
    void cancel(bool kill);
    /// One that no longer applies, such as a second click on Step, is dropped.
    void intervene(const model::Intervention &intervention);

private:
    struct Attempt
    {
        qint64 row = 0;
        std::unique_ptr<Call> call;
        std::unique_ptr<Job> job;
        std::unique_ptr<QTimer> timeLimit;
        bool timedOut = false;
        bool killed = false;
    };

    void wake();
    void turn();
    /// Returns the operations that are to start.
    QList<int> admit();
    void beginAttempt(model::TaskRecord &task);
    bool takeLocks(const model::TaskRecord &task);
    void launch(int id);
    /// If so, it launches the task once they have come.
    bool waitsForSecrets(int id);
    void settle(model::TaskRecord &task, const Attempt &attempt);
    bool scheduleRetry(model::TaskRecord &task, const dsl::Operation &operation, const Retry &retry);
    void conclude(model::TaskRecord &task, model::TaskStatus status, const Value &result);

    bool pausesBefore(const model::TaskRecord &task) const;
    void pause(model::TaskRecord &task, model::TaskStatus status);
    void unpause(model::TaskRecord &task, model::Intervention::Kind kind);

    void failFinally(model::TaskRecord &task);

    /// Begins the next stage, or ends the execution.
    void advance();
    workflow::Progress progress() const;
    void beginStage(const workflow::Stage &stage);
    void forgetFinishedScaleOut();
    void end(model::Status status, const QString &reason = {});

    store::Store &m_store;
    Deployed m_deployment;
    model::Execution m_execution;
    const Plugins &m_plugins;
    Journal m_journal;
    Evaluator m_evaluator;

    model::Checkpoint m_checkpoint;
    QList<model::TaskRecord> m_tasks;
    TaskQueue m_queue;
    std::map<int, Attempt> m_running;
    std::map<int, std::unique_ptr<QTimer>> m_waitingToRetry;
    std::set<int> m_paused;
    /// Let go by the user, so they start even while others are paused.
    QList<int> m_released;
    /// Begun by an earlier runner.
    QSet<int> m_resumed;
    InstanceLocks m_locks;
    /// The instances in which a task's write has met another's.
    QHash<int, QSet<QString>> m_contested;
    QSet<QString> m_nodesWithFunctions;
    bool m_pausesAtNext = false;
    bool m_isStepping = false;
    QTimer m_nextTurn;
    QTimer m_nextFlush;
    bool m_isFlushDue = false;
    bool m_cancelled = false;
    bool m_ended = false;
};

} // namespace cyano::engine
