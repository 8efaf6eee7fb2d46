#include "core/targets/failure_cause.h"

namespace cyano::targets {

namespace {

std::optional<model::TaskRecord> firstFailureAmong(const QList<model::TaskRecord> &tasks)
{
    std::optional<model::TaskRecord> first;
    for (const model::TaskRecord &task : tasks) {
        if (task.status == model::TaskStatus::Failed
            && (!first || first->stage != task.stage || task.endedAt < first->endedAt))
            first = task;
    }
    return first;
}

/// The last that the task has started, unless that succeeded.
Async<std::optional<model::Execution>> failedCallOf(Target &target, model::Execution execution,
                                                    model::TaskRecord task)
{
    const model::DeploymentView view =
        co_await target.deployments().inspect(execution.deploymentId, Detail::Progress);
    const QString used = view.deployment.deploymentUsedBy(task.actorId());
    std::optional<model::Execution> called;
    if (used.isEmpty())
        co_return called;
    const model::DeploymentView other = co_await target.deployments().inspect(used, Detail::Progress);
    const model::Caller caller{execution.id, task.id};
    for (const model::Execution &each : other.executions) {
        if (each.caller == caller)
            called = each.status == model::Status::Terminated ? std::nullopt : std::optional(each);
    }
    co_return called;
}

} // namespace

Async<FailureCause> findDeepestCause(Target &target, QString executionId, int task)
{
    FailureCause cause;
    cause.execution = co_await target.runs().execution(executionId);
    QList<model::TaskRecord> tasks = co_await target.runs().tasks(executionId);
    if (task >= 0 && task < tasks.size())
        cause.task = tasks[task];
    while (cause.task) {
        const std::optional<model::Execution> called =
            co_await failedCallOf(target, cause.execution, *cause.task);
        if (!called)
            break;
        tasks = co_await target.runs().tasks(called->id);
        cause = {*called, firstFailureAmong(tasks)};
    }
    co_return cause;
}

} // namespace cyano::targets
