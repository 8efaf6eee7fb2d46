#pragma once

#include "core/deployment/model/records.h"

#include <deque>

namespace cyano::engine {

/// Knows which tasks of one stage are free to go. What waits on a task that is never released never comes up.
class TaskQueue
{
public:
    /// For the stage that begins with this task.
    explicit TaskQueue(int first = 0) : m_first(first) {}

    /// Takes in those that it has not seen yet, unless they are over. A driver's held ones come by `putBack`.
    void catchUp(const QList<model::TaskRecord> &tasks);
    /// The task is over, so those that waited only for it are free.
    void release(int task);
    void putBack(int task) { m_operations.push_back(task); }

    /// With no room for more work, only tasks that just note a state come up.
    std::optional<int> take(bool hasRoom);

private:
    struct Vertex
    {
        std::deque<int> TaskQueue::*queue = nullptr;
        int waitingFor = 0;
        std::vector<int> dependants;
    };

    int m_first = 0;
    std::vector<Vertex> m_vertices;
    // In the order served: an instance that has begun goes on before another begins.
    std::deque<int> m_markers;
    std::deque<int> m_operations;
    std::deque<int> m_beginnings;
};

} // namespace cyano::engine
