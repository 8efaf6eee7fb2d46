#pragma once

#include "core/deployment/workflow/stage.h"

#include <variant>

namespace cyano::workflow {

/// Where an execution stands. All of it is in the store, so a driver that decides from this alone is resumed
/// with no more ado.
struct Situation
{
    const Topology &topology;
    /// The present stage, and the memo that the driver last gave.
    const model::Checkpoint &checkpoint;
    /// Of every stage so far, by id.
    const QList<model::TaskRecord> &tasks;
    /// Those that are over or have failed for good since the driver was last asked.
    QList<int> ended;
    /// Whether no task is running, paused or able to start.
    bool isIdle = false;
};

/// Nothing new for now. A driver that says so while the run is idle must wake it later.
struct Undecided
{
};

/// Tasks that join the present stage, while others may still run.
struct MoreTasks
{
    /// Their ids go on from the last of `Situation::tasks`. They may wait for any task of the stage.
    model::Tasks tasks;
    /// Takes the place of the stage's.
    std::optional<Value> memo;
    /// Held tasks that are to start, and failed ones that are to run again. Each is given as it now is to be,
    /// and may be among `tasks`.
    model::Tasks released;
    /// Failed tasks that the workflow goes on without.
    QList<int> ignored;
};

/// Tasks that are still held count as skipped, and failures as ignored.
struct Succeeded
{
};

/// No more tasks start, and the execution fails once those that are running have ended.
struct Failed
{
    /// Empty if the failed tasks say it all.
    QString reason;
};

/// A Stage and Succeeded are only for a run that is idle.
using Decision = std::variant<Undecided, MoreTasks, Stage, Succeeded, Failed>;

/// A workflow under way. The runner asks it on every turn, until it has ended or is cancelled, and stores
/// what it decides in the same transaction as the results that it decided on. Destroying it abandons its
/// work.
class Driver
{
public:
    virtual ~Driver() = default;

    /// It must not block. One that waits for something else, such as a process, answers Undecided meanwhile.
    virtual Decision next(const Situation &situation) = 0;
    /// The execution is ending, so it is asked no more. With `kill`, that is to be at once.
    virtual void windDown(bool /*kill*/) {}
    /// The execution does not end while it is. It wakes the runner when it no longer is.
    virtual bool isWindingDown() const { return false; }
};

/// How the present stage has ended.
Progress progressOf(const model::Checkpoint &checkpoint, const QList<model::TaskRecord> &tasks);
/// With their ids, and those that they wait for, counted from `first` rather than from 0.
model::Tasks numberedFrom(int first, model::Tasks tasks);
/// Whether its instance, link and operation exist. The failure says which does not.
Result<> checkTask(const Topology &topology, const model::Task &task);
/// Whether tasks from a plugin's driver can be added to those that there are. The failure says what is wrong.
Result<> checkNewTasks(const Topology &topology, const model::Tasks &tasks, int firstOfStage, int first);

/// For a workflow that `isStaged`.
std::unique_ptr<Driver> makeStagedDriver(const dsl::Workflow &workflow, const ValueMap &parameters);

} // namespace cyano::workflow
