#include "core/deployment/debugger/calls.h"

namespace cyano::debugger {

namespace {

/// A failure before a pause, a retry or a running operation, and of equals the earliest.
std::optional<model::TaskRecord> mostHoldingUp(const QList<model::TaskRecord> &tasks)
{
    using enum model::TaskStatus;
    for (const model::TaskStatus status : {PausedAfterFailure, Failed, Paused, Retrying, Running}) {
        std::optional<model::TaskRecord> first;
        const auto timeOf = [&](const model::TaskRecord &task) {
            return status == Failed ? task.endedAt : task.startedAt;
        };
        for (const model::TaskRecord &task : tasks) {
            if (task.status == status && task.isOperation()
                && (!first || first->stage != task.stage || timeOf(task) < timeOf(*first)))
                first = task;
        }
        if (first)
            return first;
    }
    return {};
}

std::optional<CalledRun> runHoldingUp(const model::DeploymentView &other, const QString &executionId,
                                      const model::TaskRecord &task)
{
    if (other.executions.isEmpty() || task.isOver() || task.startedAt == 0)
        return {};
    // The view has the tasks of this one only.
    const auto active = std::ranges::find_if(other.executions, &model::Execution::isActive);
    const model::Execution &current = active == other.executions.end() ? other.executions.last() : *active;
    const bool isOwn = current.caller == model::Caller{executionId, task.id};
    const bool holdsUp = isOwn ? current.status != model::Status::Terminated
                               : current.isActive() && task.status == model::TaskStatus::Running;
    if (!holdsUp)
        return {};
    return CalledRun{current, isOwn, mostHoldingUp(other.tasks)};
}

} // namespace

QList<CalledRun> followCalls(const model::DeploymentView &view, const QString &executionId,
                             const model::TaskRecord &task, const OtherViews &others)
{
    QList<CalledRun> runs;
    QSet<QString> met{view.deployment.id};
    const model::DeploymentView *from = &view;
    CalledRun last{.execution = {.id = executionId}, .task = task};
    while (last.task) {
        const auto other = others.constFind(from->deployment.deploymentUsedBy(last.task->actorId()));
        if (other == others.cend() || met.contains(other.key()))
            break;
        const std::optional<CalledRun> next = runHoldingUp(*other, last.execution.id, *last.task);
        if (!next)
            break;
        met.insert(other.key());
        from = &*other;
        last = *next;
        runs.append(last);
    }
    return runs;
}

} // namespace cyano::debugger
