#include "core/deployment/engine/task_queue.h"

namespace cyano::engine {

TaskQueue::TaskQueue(const QList<model::TaskRecord> &tasks, int first)
    : m_first(first), m_vertices(tasks.size() - first)
{
    for (int id = first; id < tasks.size(); ++id) {
        const model::TaskRecord &task = tasks[id];
        if (task.isOver())
            continue;
        Vertex &vertex = m_vertices[id - first];
        vertex.queue = task.isOperation() ? &TaskQueue::m_operations
                       : task.stateBefore ? &TaskQueue::m_beginnings
                                          : &TaskQueue::m_markers;
        for (const model::Wait &wait : task.waitsFor) {
            if (!tasks[wait.task].isOver()) {
                m_vertices[wait.task - first].dependants.push_back(id);
                ++vertex.waitingFor;
            }
        }
        if (vertex.waitingFor == 0)
            (this->*vertex.queue).push_back(id);
    }
}

void TaskQueue::release(int task)
{
    for (const int id : m_vertices[task - m_first].dependants) {
        if (Vertex &vertex = m_vertices[id - m_first]; --vertex.waitingFor == 0)
            (this->*vertex.queue).push_back(id);
    }
}

std::optional<int> TaskQueue::take(bool hasRoom)
{
    for (std::deque<int> *queue : {&m_markers, &m_operations, &m_beginnings}) {
        if (!queue->empty() && (hasRoom || queue == &m_markers)) {
            const int task = queue->front();
            queue->pop_front();
            return task;
        }
    }
    return {};
}

} // namespace cyano::engine
