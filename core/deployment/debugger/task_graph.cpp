#include "core/deployment/debugger/task_graph.h"

#include <QSet>

namespace cyano::debugger {

using model::TaskRecord;
using model::TaskStatus;

namespace {

bool hasFailed(const TaskRecord &task)
{
    return task.status == TaskStatus::Failed || task.status == TaskStatus::PausedAfterFailure;
}

/// One that is under way ends later than any other.
qint64 endOf(const TaskRecord &task)
{
    return task.startedAt != 0 && task.endedAt == 0 ? std::numeric_limits<qint64>::max() : task.endedAt;
}

} // namespace

TaskGraph::TaskGraph(QList<TaskRecord> tasks) : m_tasks(std::move(tasks)), m_blocked(m_tasks.size())
{
    findBlocked();
}

void TaskGraph::findBlocked()
{
    std::vector<int> queue;
    for (const TaskRecord &task : std::as_const(m_tasks)) {
        if (hasFailed(task))
            queue.push_back(task.id);
    }
    if (queue.empty())
        return;
    std::vector<std::vector<int>> dependants(m_tasks.size());
    for (const TaskRecord &task : std::as_const(m_tasks)) {
        for (const model::Wait &wait : task.waitsFor)
            dependants[wait.task].push_back(task.id);
    }
    for (size_t next = 0; next < queue.size(); ++next) {
        for (const int dependant : dependants[queue[next]]) {
            if (!m_blocked[dependant]) {
                m_blocked[dependant] = true;
                queue.push_back(dependant);
            }
        }
    }
}

QList<Prerequisite> TaskGraph::withinStage(int task) const
{
    QList<Prerequisite> operations;
    QList<Prerequisite> markers = {{task}};
    QSet<int> seen;
    for (qsizetype next = 0; next < markers.size(); ++next) {
        const TaskRecord &waiting = m_tasks[markers[next].task];
        for (const model::Wait &wait : waiting.waitsFor) {
            if (seen.contains(wait.task))
                continue;
            seen.insert(wait.task);
            Prerequisite found{wait.task, markers[next].via};
            if (!wait.relationship.isEmpty())
                found.via.append({waiting.instanceId, m_tasks[wait.task].instanceId, wait.relationship});
            (m_tasks[wait.task].isOperation() ? operations : markers).append(found);
        }
    }
    return operations;
}

QList<Prerequisite> TaskGraph::endsOfStageBefore(int task) const
{
    int last = task;
    while (last >= 0 && m_tasks[last].stage == m_tasks[task].stage)
        --last;
    while (last >= 0 && !m_tasks[last].isOperation())
        --last;
    QList<Prerequisite> ends;
    QSet<int> awaited;
    for (int id = last; id >= 0 && m_tasks[id].stage == m_tasks[last].stage; --id) {
        // A failure ends its stage as far as what it blocks is concerned.
        if (!m_tasks[id].isOperation() || m_blocked[id])
            continue;
        ends.prepend({id, {}, true});
        for (const Prerequisite &earlier : withinStage(id))
            awaited.insert(earlier.task);
    }
    ends.removeIf([&](const Prerequisite &end) { return awaited.contains(end.task); });
    return ends;
}

QList<Prerequisite> TaskGraph::prerequisites(int task) const
{
    const QList<Prerequisite> near = withinStage(task);
    return near.isEmpty() && m_tasks[task].stage != m_tasks.first().stage ? endsOfStageBefore(task) : near;
}

QList<Prerequisite> TaskGraph::waitingChain(int task) const
{
    const auto weight = [this](const Prerequisite &candidate) {
        const TaskRecord &awaited = m_tasks[candidate.task];
        return awaited.isOver()                              ? 0
               : hasFailed(awaited) || m_blocked[awaited.id] ? 3
               : awaited.status == TaskStatus::Pending       ? 2
                                                             : 1;
    };
    QList<Prerequisite> chain;
    for (;;) {
        const QList<Prerequisite> candidates = withinStage(chain.isEmpty() ? task : chain.last().task);
        const auto worst = std::ranges::max_element(candidates, {}, weight);
        if (worst == candidates.end() || weight(*worst) == 0)
            return chain;
        chain.append(*worst);
    }
}

QList<int> TaskGraph::criticalPath() const
{
    const auto ending = [this](const Prerequisite &candidate) {
        return std::pair(endOf(m_tasks[candidate.task]), candidate.task);
    };
    QList<Prerequisite> candidates;
    QSet<int> awaited;
    for (const TaskRecord &task : m_tasks) {
        if (task.isOperation() && endOf(task) != 0)
            candidates.append(Prerequisite{task.id});
    }
    // Of those that end in one millisecond, the last is the one that no other waits for.
    qint64 latest = 0;
    for (const Prerequisite &candidate : std::as_const(candidates))
        latest = std::max(latest, ending(candidate).first);
    candidates.removeIf([&](const Prerequisite &candidate) { return ending(candidate).first != latest; });
    for (const Prerequisite &candidate : std::as_const(candidates)) {
        for (const Prerequisite &earlier : withinStage(candidate.task))
            awaited.insert(earlier.task);
    }
    candidates.removeIf([&](const Prerequisite &candidate) { return awaited.contains(candidate.task); });

    QList<int> path;
    while (!candidates.isEmpty()) {
        path.prepend(std::ranges::max_element(candidates, {}, ending)->task);
        candidates = prerequisites(path.first());
    }
    return path;
}

} // namespace cyano::debugger
