#include "core/deployment/debugger/replay.h"

#include "core/deployment/engine/evaluator.h"
#include "core/deployment/engine/outputs.h"
#include "core/deployment/engine/typed_passwords.h"

namespace cyano::debugger {

using model::Change;
using model::Instance;
using model::TaskRecord;
using model::TaskStatus;

namespace {

QList<TaskRecord> tasksAt(const Recording &recording, qint64 time)
{
    QList<TaskRecord> tasks = recording.tasks;
    std::vector<bool> isAsItEnded(tasks.size());
    for (TaskRecord &task : tasks) {
        isAsItEnded[task.id] = task.endedAt != 0 && task.endedAt <= time;
        if (!isAsItEnded[task.id])
            task = {static_cast<const model::Task &>(task), task.stage, TaskStatus::Pending, 0,
                    task.maxRetries};
    }
    for (const model::Attempt &attempt : recording.attempts) {
        if (attempt.task >= tasks.size() || isAsItEnded[attempt.task])
            continue;
        TaskRecord &task = tasks[attempt.task];
        if (attempt.startedAt > time) {
            if (task.status == TaskStatus::Retrying && task.nextTryAt == 0)
                task.nextTryAt = attempt.startedAt;
            continue;
        }
        task.retryNumber += task.startedAt != 0;
        if (task.startedAt == 0)
            task.startedAt = attempt.startedAt;
        const bool isOver = attempt.endedAt != 0 && attempt.endedAt <= time && !attempt.error.isEmpty();
        task.status = isOver ? TaskStatus::Retrying : TaskStatus::Running;
        if (isOver)
            task.error = attempt.error;
    }
    for (TaskRecord &task : tasks) {
        // Past its limit, it had failed, and was tried again only by a resume or by the user.
        if (task.status == TaskStatus::Retrying && task.maxRetries >= 0
            && task.retryNumber >= task.maxRetries) {
            task.status = TaskStatus::Failed;
            task.nextTryAt = 0;
        }
    }
    return tasks;
}

model::Execution executionAt(model::Execution execution, const QList<TaskRecord> &tasks, qint64 time)
{
    if (execution.endedAt != 0 && execution.endedAt <= time)
        return execution;
    execution.status = model::Status::Started;
    execution.endedAt = 0;
    execution.pausedTasks = 0;
    execution.error.clear();
    execution.leftovers.clear();
    execution.operationsDone = int(std::ranges::count_if(
        tasks, [](const TaskRecord &task) { return task.isOperation() && task.isOver(); }));
    return execution;
}

} // namespace

QList<qint64> momentsOf(const Recording &recording)
{
    QList<qint64> moments = {recording.execution.createdAt, recording.execution.endedAt};
    for (const model::Attempt &attempt : recording.attempts)
        moments << attempt.startedAt << attempt.endedAt;
    for (const Change &change : recording.history) {
        if (change.executionId == recording.execution.id)
            moments.append(change.time);
    }
    moments.removeAll(0);
    std::ranges::sort(moments);
    moments.erase(std::unique(moments.begin(), moments.end()), moments.end());
    return moments;
}

QList<Instance> instancesAfter(const model::DeploymentView &now, std::span<const Change> changes)
{
    QHash<QString, const Instance *> present;
    for (const Instance &instance : now.instances)
        present.insert(instance.id, &instance);
    QStringList order;
    QHash<QString, Instance> then;
    for (const Change &change : changes) {
        if (change.kind == Change::Kind::Added) {
            const Instance *known = present.value(change.instanceId);
            order.append(change.instanceId);
            then.insert(change.instanceId, {known ? static_cast<const dsl::NodeInstance &>(*known)
                                                  : dsl::NodeInstance{change.instanceId, change.name}});
            then[change.instanceId].revision = int(change.value.toInteger(1));
            continue;
        }
        const auto instance = then.find(change.instanceId);
        if (instance == then.end())
            continue;
        if (change.kind == Change::Kind::Removed)
            then.erase(instance);
        else if (change.kind == Change::Kind::Revision)
            instance->revision = int(change.value.toInteger());
        else if (change.kind == Change::Kind::State)
            instance->state = model::stateNamed(change.name);
        else if (change.kind == Change::Kind::PropertySet)
            instance->runtimeProperties.insert({change.name, change.value});
        else
            instance->runtimeProperties.remove(change.name);
    }

    QList<Instance> instances;
    for (const QString &id : std::as_const(order)) {
        if (!then.contains(id))
            continue;
        if (!now.revisions.contains(then[id].revision))
            then[id].revision = now.deployment.revision;
        if (!now.blueprintOf(then[id]).nodes.contains(then[id].node))
            then.remove(id);
    }
    for (const QString &id : std::as_const(order)) {
        if (!then.contains(id))
            continue;
        Instance &instance = instances.emplace_back(then.value(id));
        const dsl::Node &node = *now.blueprintOf(instance).nodes.find(instance.node);
        instance.links.removeIf([&](const dsl::InstanceLink &link) {
            return !then.contains(link.targetId) || !node.findRelationship(link.relationship);
        });
        // Notes have no history, but none is written before an instance's first operation has ended.
        if (const Instance *known = present.value(id); known && instance.state > model::State::Creating)
            instance.notes = known->notes;
    }
    return instances;
}

model::DeploymentView viewAt(const model::DeploymentView &now, const Recording &recording, qint64 time)
{
    const QList<Change> &history = recording.history;
    model::DeploymentView view = now;
    view.instances = instancesAfter(
        now, {history.begin(),
              std::ranges::find_if(history, [&](const Change &change) { return change.time > time; })});
    if (const model::RevisionPtr revision = now.revisions.value(recording.execution.revision);
        revision && revision->number != now.deployment.revision) {
        view.deployment.revision = revision->number;
        view.blueprint = revision->blueprint;
        view.inputs = engine::hideTypedPasswords(revision->inputs).map();
    }
    view.tasks = tasksAt(recording, time);
    view.pausedInputs.clear();
    view.executions.removeIf([&](const model::Execution &other) {
        return other.id == recording.execution.id || other.createdAt > recording.execution.createdAt;
    });
    view.executions.append(executionAt(recording.execution, view.tasks, time));

    const engine::Deployed deployment{view.deployment, {view, view.instances}, view.isRehearsal};
    engine::Evaluator evaluator(deployment);
    engine::evaluateOutputs(evaluator, view);
    return view;
}

} // namespace cyano::debugger
