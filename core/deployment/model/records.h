#pragma once

#include "core/deployment/model/open_enum.h"
#include "core/deployment/model/scaling.h"
#include "core/deployment/model/task.h"

// What is known of deployments. Times are milliseconds since 1970 in UTC, and 0 for what has not happened.

namespace cyano::model {

/// The label that names a deployment's environment, or the deployment of which it is a Component.
inline const QString parentLabel = QStringLiteral("csys-obj-parent");

/// One deployment's use of another.
struct Dependency
{
    enum class Kind {
        Component,      ///< The instance has made the other, and owns it
        SharedResource, ///< The instance uses the other, and does not own it
        Capability,     ///< Its blueprint names the other in `get_capability`
        Environment,    ///< Its `parentLabel` names the other, of which it is no Component
    };

    Kind kind = Kind::Component;
    /// The id of the other, which for the last two kinds may not exist.
    QString deploymentId;
    /// Empty for the last two kinds.
    QString instanceId;

    bool operator==(const Dependency &) const = default;
};

/// `component`, `shared_resource`, `capability` or `environment`: never translated.
QString dependencyKindName(Dependency::Kind kind);
Dependency::Kind dependencyKindNamed(const QString &name);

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
    Scaling scaling;
    /// The state folder that it lives in; empty for the user's own.
    QString home;
    /// What a manager calls it for people; empty if that is its id.
    QString displayName;
    /// The one in force, which `blueprintPath` and `inputs` are of.
    int revision = 1;
    /// If it is a Component's child: the deployment and the instance that made it.
    QString parentId;
    QString parentInstanceId;
    /// The deployments that it uses, its children among them from the moment that they exist.
    QList<Dependency> dependencies;
    /// The ids of the deployments that have it as a SharedResource.
    QStringList sharedWith;

    /// The id of the deployment that one of its instances has made or shares; empty if there is none.
    QString deploymentUsedBy(const QString &instanceId) const;
    /// The same, but only one that the instance has made.
    QString childOf(const QString &instanceId) const;
};

/// What is kept of a deployment that was uninstalled or deleted. Several may have had one id.
struct RemovedDeployment
{
    Deployment deployment;
    qint64 removedAt = 0;
    /// 0 for one with leftovers, which stays until it is purged.
    qint64 expiresAt = 0;
    /// One line for each instance of which something may remain.
    QStringList leftovers;
    /// As they last were; only if there are leftovers.
    QList<Instance> instances;
    /// Empty if its scripts left nothing there.
    QString workFolder;
};

/// Some of a node's operations, on any of its instances.
struct OperationFilter
{
    QString node;
    /// For both sides of that relationship; or null for the node's own operations.
    dsl::RelationshipKey relationship;
    /// In full; empty for every one.
    QString operation;
    /// Of a relationship's operations, only this side's.
    std::optional<Task::Side> side;

    bool covers(const Task &task, const QString &nodeOfTask) const;
    bool operator==(const OperationFilter &) const = default;
};

struct Debugging
{
    /// The run pauses before these.
    QList<OperationFilter> breakpoints;
    /// And after an operation's last attempt has failed, unless the workflow ignores that.
    bool pauseOnFailure = false;
    /// Before the first operation of a new run.
    bool pauseAtStart = false;
    /// Only in a rehearsal: these fail, and each operation takes this many milliseconds.
    QList<OperationFilter> failures;
    int pace = 0;

    bool operator==(const Debugging &) const = default;
};

struct RunOptions
{
    /// How often a failed operation is tried again; -1 for ever. If unset, a failure is final, but an
    /// operation that asks for a retry gets up to 60.
    std::optional<int> retries;
    double retryInterval = 1;
    int poolSize = 32;
    Debugging debugging;
    /// The user says that the cloud now reached is the one in which the resources were made.
    bool acceptsMovedCloud = false;
    /// The run was forced, so it goes ahead though others depend on the deployment or on its children. The
    /// target sets this from the request's `force`.
    bool isForced = false;
    /// A plugin of the deployment asked for the run, during another.
    bool wasQueued = false;
};

enum class Status {
    Pending,
    Started,
    Cancelling,
    KillCancelling,
    Cancelled,
    Terminated,
    Failed,
    Interrupted,
    /// A plugin has asked for it, and it starts when an execution of its deployment next succeeds.
    Queued,
};

/// Cloudify's word, such as `kill_cancelling`: never translated. `terminated` is success.
QString statusName(Status status);
Status statusNamed(const QString &name);

/// The stages that mean something outside their own workflow. What `Uninstall` and `Rollback` fail to remove
/// is reported as left over.
enum class StageKind { None, Install, Uninstall, Rollback, Remove, CheckStatus, Heal, Other };
const QStringList &namesOf(StageKind);
using StageName = OpenEnum<StageKind>;

/// The stage that an execution has reached; see workflow::Stage.
struct Checkpoint
{
    StageName stage;
    Value memo;
    int firstTask = 0;
};

/// The run of another deployment that started an execution, as a Component does in its child.
struct Caller
{
    /// Empty if a user started it.
    QString executionId;
    /// Or -1 for the workflow itself.
    int task = -1;

    bool operator==(const Caller &) const = default;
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
    /// While any are, no other operation starts.
    int pausedTasks = 0;
    /// Why one that did not succeed cannot be resumed all the same; empty if it can.
    QString whyNotResumable;
    /// Whether some of `parameters` only stand for secrets, and so cannot be given to another run.
    bool hidesSecrets = false;
    /// The one that was in force when it began, or that a reload has since put in its place.
    int revision = 1;
    Caller caller;

    bool isActive() const { return status <= Status::KillCancelling; }
    bool isPaused() const { return isActive() && pausedTasks > 0; }
    /// It was queued, and no runner has taken it up.
    bool isUntouched() const { return options.wasQueued && pid == 0 && !isActive(); }
    bool canResume() const
    {
        return !isActive() && status != Status::Terminated && whyNotResumable.isEmpty();
    }
};

/// The one that is running, which may be an older one resumed, or else the newest that has had its turn. It
/// has no id if there is none.
Execution currentExecution(const QList<Execution> &executions);

enum class TaskStatus {
    Pending, ///< Not begun, which includes blocked by a failure
    Running,
    Retrying, ///< Waiting for its next attempt
    Succeeded,
    Failed,
    Ignored, ///< Failed, and the workflow went on
    Paused,  ///< About to run
    PausedAfterFailure,
    Skipped, ///< By the user, and the workflow went on
};

/// `pending`, `running` and so on: never translated.
QString taskStatusName(TaskStatus status);
TaskStatus taskStatusNamed(const QString &name);

struct TaskRecord : Task
{
    /// The part of the workflow it belongs to, such as `uninstall` in a heal. Stages run one after another.
    StageName stage;
    TaskStatus status = TaskStatus::Pending;
    /// Of the current or last attempt, from 0; and the most that it may reach, or -1.
    int retryNumber = 0;
    int maxRetries = 0;
    qint64 startedAt = 0;
    qint64 endedAt = 0;
    qint64 nextTryAt = 0;
    QString error;
    /// Whether a plugin's driver added it. Its inputs are then plain data, and its result is kept. Both are
    /// sealed.
    bool isFromPlugin = false;
    Value result;
    /// Whether another attempt might get past its last failure. It is not stored.
    bool mayRetryHelp = false;

    bool isOver() const
    {
        return status == TaskStatus::Succeeded || status == TaskStatus::Ignored
               || status == TaskStatus::Skipped;
    }
    bool isPaused() const { return status == TaskStatus::Paused || status == TaskStatus::PausedAfterFailure; }
};

/// What the user asks of a run that is under way. Each is logged, as an event of the type `intervention`.
struct Intervention
{
    enum class Kind {
        Pause,       ///< Before the next operation
        Continue,    ///< Every paused task goes on: it runs, or its failure stands
        Step,        ///< The task runs, again if it has failed, and the run pauses before the next
        Retry,       ///< The task runs again, and the run goes on
        Skip,        ///< The task counts as done, and the run goes on
        SetProperty, ///< Not while operations are starting
        SetDebugging,
        /// Takes the staged folder `name`, if any, logs `value`, and retries what is paused after a failure.
        /// It is asked for with Runs::resume.
        Reload,
    };

    Kind kind = Kind::Continue;
    /// A paused one, for Step, Retry and Skip.
    int task = -1;
    QString instanceId;
    /// A runtime property's name, and its whole value or nothing to remove it. A `<secret:NAME>` that was
    /// shown in it keeps its meaning.
    QString name;
    std::optional<Value> value;
    Debugging debugging;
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
Level levelNamed(const QString &name);

/// `Log` is what an operation said. The rest are Cloudify's event types, but for `TaskPaused`,
/// `Intervention` and `Relayed`.
enum class EventKind {
    Log,
    WorkflowStarted,
    WorkflowStage,
    WorkflowSucceeded,
    WorkflowFailed,
    WorkflowCancelled,
    TaskStarted,
    TaskSucceeded,
    TaskRescheduled,
    TaskFailed,
    TaskPaused,
    Intervention,
    Relayed, ///< A copy of an event of an execution that the task has started in another deployment
    Other,
};
const QStringList &namesOf(EventKind);
using EventType = OpenEnum<EventKind>;

struct Event
{
    /// Rises with time, but not by one.
    qint64 id = 0;
    qint64 time = 0;
    Level level = Level::Info;
    EventType type;
    QString executionId;
    int task = -1;
    QString instanceId;
    QString operation;
    /// Plain text, perhaps of several lines, perhaps with ANSI escapes.
    QString message;
    /// Empty unless it is of another deployment than the one that was asked about.
    QString deploymentId;
};

struct EventQuery
{
    /// What a whole deployment's log has of other deployments. A manager knows only the first.
    enum class Others {
        AsRelayed, ///< The copies that its operations have made
        Excluded,
        Included, ///< The logs of its children at any depth, and of the runs that they or it started
                  ///< elsewhere
    };

    QString deploymentId;
    /// Empty for every execution.
    QString executionId;
    qint64 afterId = 0;
    int limit = 5000;

    /// Unless 0, only events with a lower id, and only those from and up to these times.
    qint64 beforeId = 0;
    qint64 since = 0;
    qint64 until = 0;
    /// Whether the limit keeps the newest rather than the oldest. Either way they come oldest first.
    bool newest = false;
    Level leastLevel = Level::Debug;
    /// Somewhere in the message, instance or operation, in either case.
    QString text;
    /// Unless empty, only those of these instances, or of these tasks of the execution.
    QStringList instanceIds;
    QList<int> tasks;
    /// In place of `deploymentId`, the key of a removed deployment.
    QString removedKey;
    Others others = Others::AsRelayed;
};

/// One step in an instance's history. Applying them in order replays a deployment.
struct Change
{
    enum class Kind { Added, Removed, State, PropertySet, PropertyRemoved, Revision };
    /// In place of a task, for what the code of a custom workflow has changed.
    static constexpr int byWorkflow = -2;

    qint64 time = 0;
    QString executionId;
    /// The task that made it; `byWorkflow` for a custom workflow's own code; or -1, which for a runtime
    /// property means the user.
    int task = -1;
    QString instanceId;
    Kind kind = Kind::State;
    /// The state's or the runtime property's name.
    QString name;
    /// The runtime property's; or the number of the revision that the instance was added on or moved to.
    Value value;
};

} // namespace cyano::model
