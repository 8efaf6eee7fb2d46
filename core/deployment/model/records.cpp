#include "core/deployment/model/records.h"

#include "core/deployment/model/names.h"

namespace cyano::model {

namespace {

// These are stored.
const QStringList statuses = {"pending",    "started", "cancelling",  "kill_cancelling", "cancelled",
                              "terminated", "failed",  "interrupted", "queued"};
const QStringList taskStatuses = {"pending", "running", "retrying", "succeeded",
                                  "failed",  "ignored", "paused",   "paused_after_failure",
                                  "skipped"};
const QStringList levels = {"debug", "info", "warning", "error"};
const QStringList dependencyKinds = {"component", "shared_resource", "capability", "environment"};

} // namespace

QString dependencyKindName(Dependency::Kind kind)
{
    return dependencyKinds[int(kind)];
}

Dependency::Kind dependencyKindNamed(const QString &name)
{
    return named<Dependency::Kind>(dependencyKinds, name);
}

QString Deployment::deploymentUsedBy(const QString &instanceId) const
{
    const auto found = std::ranges::find(dependencies, instanceId, &Dependency::instanceId);
    return found == dependencies.end() || instanceId.isEmpty() ? QString() : found->deploymentId;
}

QString Deployment::childOf(const QString &instanceId) const
{
    const QString used = deploymentUsedBy(instanceId);
    return dependencies.contains(Dependency{Dependency::Kind::Component, used, instanceId}) ? used
                                                                                            : QString();
}

QString statusName(Status status)
{
    return statuses[int(status)];
}

Status statusNamed(const QString &name)
{
    return named<Status>(statuses, name);
}

Execution currentExecution(const QList<Execution> &executions)
{
    if (const auto active = std::ranges::find_if(executions, &Execution::isActive);
        active != executions.end())
        return *active;
    const auto newest = std::find_if(executions.crbegin(), executions.crend(), [](const Execution &each) {
        return !each.isUntouched() || each.status == Status::Failed;
    });
    return newest == executions.crend() ? Execution() : *newest;
}

QString taskStatusName(TaskStatus status)
{
    return taskStatuses[int(status)];
}

TaskStatus taskStatusNamed(const QString &name)
{
    return named<TaskStatus>(taskStatuses, name);
}

QString levelName(Level level)
{
    return levels[int(level)];
}

Level levelNamed(const QString &name)
{
    return named<Level>(levels, name);
}

const QStringList &namesOf(StageKind)
{
    static const QStringList names = {"",       "install",      "uninstall", "rollback",
                                      "remove", "check_status", "heal"};
    return names;
}

const QStringList &namesOf(EventKind)
{
    static const QStringList names = {"log",
                                      "workflow_started",
                                      "workflow_stage",
                                      "workflow_succeeded",
                                      "workflow_failed",
                                      "workflow_cancelled",
                                      "task_started",
                                      "task_succeeded",
                                      "task_rescheduled",
                                      "task_failed",
                                      "task_paused",
                                      "intervention",
                                      "relayed"};
    return names;
}

bool OperationFilter::covers(const Task &task, const QString &nodeOfTask) const
{
    const dsl::RelationshipKey relationshipOfTask =
        task.side == Task::Side::Node ? dsl::RelationshipKey() : task.link.relationship;
    return task.isOperation() && node == nodeOfTask && relationship == relationshipOfTask
           && (operation.isEmpty() || operation == task.operation) && side.value_or(task.side) == task.side;
}

} // namespace cyano::model
