#pragma once

#include "core/workflow/task.h"

// What is known of deployments. Times are milliseconds since 1970 in UTC, and 0 for what has not happened.

namespace cyano::store {

struct Deployment
{
    /// Its row in the store.
    qint64 serial = 0;
    /// Never used twice, unlike the id. It names the deployment's folders.
    QString key;
    QString id;
    /// Where the main file was when it was deployed.
    QString blueprintPath;
    qint64 createdAt = 0;
    /// As given, without defaults.
    ValueMap inputs;
    /// Each a list of texts.
    ValueMap labels;
    /// The ids of the deployments whose capabilities it reads.
    QStringList providers;
    /// What the scale workflow has changed; see workflow::Topology.
    Value scaling;
};

struct RunOptions
{
    /// How often a failed operation is tried again; -1 for ever. If unset, a failure is final, but an
    /// operation that asks for a retry gets up to 60.
    std::optional<int> retries;
    double retryInterval = 1;
    int poolSize = 32;
};

enum class Status {
    Pending,
    Started,
    Cancelling,
    KillCancelling,
    Cancelled,
    Terminated,
    Failed,
    Interrupted
};

/// Cloudify's word, such as `kill_cancelling`: never translated. `terminated` is success.
QString statusName(Status status);

/// The stage that an execution has reached; see workflow::Stage.
struct Checkpoint
{
    QString stage;
    Value memo;
    int firstTask = 0;
};

struct Execution
{
    /// Its row in the store.
    qint64 serial = 0;
    QString id;
    QString deploymentId;
    QString workflow;
    ValueMap parameters;
    RunOptions options;
    Status status = Status::Pending;
    /// The first cause of a failure.
    QString error;
    /// One line for each instance that an uninstall may have left something of.
    QStringList leftovers;
    qint64 createdAt = 0;
    qint64 endedAt = 0;
    /// The total grows when a workflow such as heal decides on a further stage.
    int operationsDone = 0;
    int operationsTotal = 0;
    /// The runner's process, and the local socket on which it announces changes.
    qint64 pid = 0;
    QString socket;

    bool isActive() const { return status <= Status::KillCancelling; }
    bool canResume() const { return !isActive() && status != Status::Terminated; }
};

enum class TaskStatus {
    Pending, ///< Not begun, which includes blocked by a failure
    Running,
    Retrying, ///< Waiting for its next attempt
    Succeeded,
    Failed,
    Ignored, ///< Failed, and the workflow went on
};

/// `pending`, `running` and so on: never translated.
QString taskStatusName(TaskStatus status);

struct TaskRecord : workflow::Task
{
    /// The part of the workflow it belongs to, such as `uninstall` in a heal. Stages run one after another.
    QString stage;
    TaskStatus status = TaskStatus::Pending;
    /// Of the current or last attempt, from 0; and the most that it may reach, or -1.
    int retryNumber = 0;
    int maxRetries = 0;
    qint64 startedAt = 0;
    qint64 endedAt = 0;
    qint64 nextTryAt = 0;
    QString error;

    bool isOver() const { return status == TaskStatus::Succeeded || status == TaskStatus::Ignored; }
};

struct Attempt
{
    int task = 0;
    qint64 startedAt = 0;
    qint64 endedAt = 0;
    /// Empty if it succeeded.
    QString error;
};

enum class Level { Debug, Info, Warning, Error };

/// `debug`, `info`, `warning` or `error`: never translated.
QString levelName(Level level);

struct Event
{
    /// Rises with time, but not by one.
    qint64 id = 0;
    qint64 time = 0;
    Level level = Level::Info;
    /// `log` for what an operation said. Otherwise Cloudify's event types: `workflow_started`,
    /// `task_started`, `task_succeeded`, `task_rescheduled`, `task_failed`, `workflow_succeeded` and so on.
    QString type;
    QString executionId;
    int task = -1;
    QString instanceId;
    QString operation;
    /// Plain text, perhaps of several lines, perhaps with ANSI escapes.
    QString message;
};

struct EventQuery
{
    QString deploymentId;
    /// Empty for every execution.
    QString executionId;
    qint64 afterId = 0;
    int limit = 5000;
};

/// One step in an instance's history. Applying them in order replays a deployment.
struct Change
{
    enum class Kind { Added, Removed, State, PropertySet, PropertyRemoved };

    qint64 time = 0;
    QString executionId;
    /// The task that made it, or -1.
    int task = -1;
    QString instanceId;
    Kind kind = Kind::State;
    /// The state's or the runtime property's name.
    QString name;
    Value value;
};

} // namespace cyano::store
