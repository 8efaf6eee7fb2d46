#include "core/targets/manager/task_graphs.h"

#include "core/targets/manager/records.h"

namespace cyano::manager {

using model::TaskRecord;
using model::TaskStatus;
using Side = model::Task::Side;

namespace {

TaskStatus statusOf(const GraphEntry &entry, const model::Execution &execution)
{
    if (entry.state == u"succeeded")
        return TaskStatus::Succeeded;
    if (entry.state == u"failed")
        return execution.status == model::Status::Terminated ? TaskStatus::Ignored : TaskStatus::Failed;
    if (!execution.isActive())
        return TaskStatus::Pending;
    if (entry.state == u"rescheduled" || (entry.state == u"pending" && entry.task.retryNumber > 0))
        return TaskStatus::Retrying;
    return entry.state == u"pending" ? TaskStatus::Pending : TaskStatus::Running;
}

const dsl::InstanceLink *linkBetween(const workflow::Topology &topology, const QString &sourceId,
                                     const QString &targetId)
{
    const model::Instance *source = topology.find(sourceId);
    if (!source)
        return nullptr;
    const auto found = std::ranges::find(source->links, targetId, &dsl::InstanceLink::targetId);
    return found == source->links.end() ? nullptr : &*found;
}

/// Of the relationship that joins two instances, whichever is its source.
QString relationshipBetween(const workflow::Topology &topology, const QString &one, const QString &other)
{
    for (const auto &[source, target] : {std::pair(one, other), std::pair(other, one)}) {
        if (const dsl::InstanceLink *link = linkBetween(topology, source, target))
            return topology.relationshipOf(*topology.find(source), *link).type;
    }
    return {};
}

/// The last attempt at each entry, under the id of the first.
QList<GraphEntry> mergeAttempts(const QList<GraphEntry> &entries)
{
    QHash<QString, QString> retried;
    for (const GraphEntry &entry : entries) {
        if (!entry.retried.isEmpty())
            retried.insert(entry.id, entry.retried);
    }
    const auto originalOf = [&](QString id) {
        for (qsizetype steps = retried.size(); steps > 0 && retried.contains(id); --steps)
            id = retried.value(id);
        return id;
    };
    QList<GraphEntry> merged;
    QHash<QString, qsizetype> positions;
    for (GraphEntry entry : entries) {
        entry.id = originalOf(entry.id);
        entry.parent = originalOf(entry.parent);
        std::ranges::transform(entry.dependencies, entry.dependencies.begin(), originalOf);
        if (!positions.contains(entry.id)) {
            positions.insert(entry.id, merged.size());
            merged.append(entry);
            continue;
        }
        GraphEntry &first = merged[positions.value(entry.id)];
        entry.dependencies += first.dependencies;
        if (entry.task.retryNumber >= first.task.retryNumber)
            first = entry;
        else
            first.dependencies = entry.dependencies;
    }
    // A subgraph is of the instance whose steps it holds.
    for (qsizetype index = 0; index < merged.size(); ++index) {
        const QString instanceId = merged[index].task.instanceId;
        for (qsizetype parent = positions.value(merged[index].parent, -1);
             parent >= 0 && !instanceId.isEmpty() && merged[parent].task.instanceId.isEmpty();
             parent = positions.value(merged[parent].parent, -1))
            merged[parent].task.instanceId = instanceId;
    }
    return merged;
}

/// Renumbers them so that each follows what it waits for. A wait that would close a circle is dropped.
QList<TaskRecord> inOrder(const QList<TaskRecord> &tasks)
{
    constexpr int unseen = -2;
    constexpr int open = -1;
    QList<TaskRecord> ordered;
    std::vector<int> ids(tasks.size(), unseen);
    for (int start = 0; start < tasks.size(); ++start) {
        for (std::vector<int> stack = {start}; !stack.empty();) {
            const int index = stack.back();
            if (ids[index] == unseen) {
                ids[index] = open;
                for (const model::Wait &wait : tasks[index].waitsFor) {
                    if (ids[wait.task] == unseen)
                        stack.push_back(wait.task);
                }
                continue;
            }
            stack.pop_back();
            if (ids[index] != open)
                continue;
            TaskRecord task = tasks[index];
            for (model::Wait &wait : task.waitsFor)
                wait.task = ids[wait.task];
            task.waitsFor.removeIf([](const model::Wait &wait) { return wait.task < 0; });
            task.id = ids[index] = int(ordered.size());
            ordered.append(task);
        }
    }
    return ordered;
}

} // namespace

GraphEntry GraphEntry::from(const Value &item, const QString &stage)
{
    const Value &parameters = item["parameters"];
    const Value &arguments = parameters["task_kwargs"];
    const Value &context = arguments["kwargs"]["__cloudify_context"];
    GraphEntry entry{.id = item["id"].string(),
                     .state = item["state"].string(),
                     .isSubgraph = item["type"].string() == u"SubgraphTask",
                     .parent = parameters["containing_subgraph"].string(),
                     .retried = parameters["retried_task"].string()};
    for (const Value &dependency : item["dependencies"].list())
        entry.dependencies.append(dependency.string());
    TaskRecord &task = entry.task;
    task.stage = model::StageName::named(stage);
    task.operation = context["operation"]["name"].string();
    task.retryNumber = int(parameters["current_retries"].toInteger());
    task.maxRetries = int(parameters["total_retries"].toInteger());
    for (const Value &id :
         {context["node_id"], arguments["node_instance_id"], parameters["on_failure"]["instance_id"]}) {
        if (task.instanceId.isEmpty())
            task.instanceId = id.string();
    }
    if (item["type"].string() == u"SetNodeInstanceStateTask")
        task.stateAfter = model::stateNamed(arguments["state"].string());
    if (const Value &related = context["related"]; related.isMap()) {
        entry.targetId = related["node_id"].string();
        task.side = related["is_target"].toBool() ? Side::Source : Side::Target;
        if (task.side == Side::Target)
            std::swap(task.instanceId, entry.targetId);
    }
    return entry;
}

QList<TaskRecord> toTasks(const QList<GraphEntry> &entries, const workflow::Topology &topology,
                          const model::Execution &execution)
{
    const QList<GraphEntry> merged = mergeAttempts(entries);
    QList<TaskRecord> tasks;
    QHash<QString, int> begins;
    QHash<QString, int> ends;
    for (const GraphEntry &entry : merged) {
        TaskRecord task = entry.task;
        task.status = statusOf(entry, execution);
        const dsl::InstanceLink *link = linkBetween(topology, task.instanceId, entry.targetId);
        task.link = link ? *link : dsl::InstanceLink{{}, entry.targetId};
        if (!link)
            task.side = Side::Node;
        begins.insert(entry.id, int(tasks.size()));
        if (entry.isSubgraph) {
            tasks.emplace_back(task).status =
                entry.state == u"pending" ? TaskStatus::Pending : TaskStatus::Succeeded;
            task.waitsFor = {{int(tasks.size()) - 1}};
            // What failed is one of its steps, which blocks its end.
            if (!task.isOver())
                task.status = TaskStatus::Pending;
        }
        ends.insert(entry.id, int(tasks.size()));
        tasks.append(task);
    }

    const auto wait = [&](int waiting, int awaited) {
        if (waiting < 0 || awaited < 0)
            return;
        tasks[waiting].waitsFor.append(
            {awaited, relationshipBetween(topology, tasks[waiting].instanceId, tasks[awaited].instanceId)});
    };
    for (const GraphEntry &entry : merged) {
        const int begin = begins.value(entry.id);
        QStringList awaited = entry.dependencies;
        awaited.removeDuplicates();
        awaited.removeOne(entry.parent);
        awaited.removeOne(entry.id);
        for (const QString &id : std::as_const(awaited))
            wait(begin, ends.value(id, -1));
        wait(begin, begins.value(entry.parent, -1));
        wait(ends.value(entry.parent, -1), ends.value(entry.id));
    }
    return inOrder(tasks);
}

QList<model::Attempt> timeTasks(QList<TaskRecord> &tasks, const QList<model::Event> &events)
{
    // An event names no task. Those that share an instance and an operation take its events in turn.
    QHash<std::pair<QString, QString>, QList<int>> unfinished;
    for (const TaskRecord &task : std::as_const(tasks)) {
        if (task.isOperation() && (task.status != TaskStatus::Pending || task.retryNumber > 0))
            unfinished[{task.actorId(), task.operation}].append(task.id);
    }
    QList<model::Attempt> attempts;
    QHash<int, qsizetype> running;
    for (const model::Event &event : events) {
        const auto candidates = unfinished.find({event.instanceId, event.operation});
        if (candidates == unfinished.end())
            continue;
        const bool isStart = event.type == model::EventKind::TaskStarted;
        const auto found =
            std::ranges::find_if(*candidates, [&](int id) { return running.contains(id) != isStart; });
        if (found == candidates->end())
            continue;
        TaskRecord &task = tasks[*found];
        if (isStart) {
            running.insert(task.id, attempts.size());
            attempts.append({task.id, event.time});
            if (task.startedAt == 0)
                task.startedAt = event.time;
            continue;
        }
        model::Attempt &attempt = attempts[running.take(task.id)];
        attempt.endedAt = event.time;
        if (task.isOver() || task.status == TaskStatus::Failed)
            task.endedAt = event.time;
        if (event.type == model::EventKind::TaskSucceeded) {
            task.error.clear();
            candidates->erase(found);
        } else {
            task.error = attempt.error = failureIn(event);
        }
    }
    return attempts;
}

} // namespace cyano::manager
