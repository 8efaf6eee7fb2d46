#include "core/targets/failure_cause.h"

#include <QDir>

namespace cyano::targets {

namespace {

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

const model::TaskRecord *firstTaskWith(const QList<model::TaskRecord> &tasks, model::TaskStatus status)
{
    const model::TaskRecord *first = nullptr;
    for (const model::TaskRecord &task : tasks) {
        if (task.status == status && (!first || first->stage != task.stage || task.endedAt < first->endedAt))
            first = &task;
    }
    return first;
}

QString scriptOf(const model::DeploymentView &view, const model::TaskRecord &task)
{
    const auto instance = std::ranges::find(view.instances, task.instanceId, &model::Instance::id);
    if (instance == view.instances.end())
        return {};
    const dsl::Blueprint &blueprint = view.blueprintOf(*instance);
    const dsl::Node *node = blueprint.nodes.find(instance->node);
    const bool isOwn = task.side == model::Task::Side::Node;
    const dsl::Relationship *link = node && !isOwn ? node->findRelationship(task.link.relationship) : nullptr;
    if (!node || (!isOwn && !link))
        return {};
    const dsl::Operations &operations = isOwn                                    ? node->operations
                                        : task.side == model::Task::Side::Source ? link->sourceOperations
                                                                                 : link->targetOperations;
    const auto operation = std::ranges::find(operations, task.operation, &dsl::Operation::name);
    const QString script =
        operation == operations.end() ? QString() : Value(operation->inputs)["script_path"].string();
    if (script.isEmpty() || script.startsWith(u'/') || script.contains(u"://"))
        return {};
    return QDir::cleanPath(blueprint.resourcePath(script));
}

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
        cause = {.execution = *called};
        if (const model::TaskRecord *first = firstTaskWith(tasks, model::TaskStatus::Failed))
            cause.task = *first;
    }
    co_return cause;
}

} // namespace cyano::targets
