#include "core/deployment/engine/task_queue.h"

namespace cyano::engine {

void TaskQueue::catchUp(const QList<model::TaskRecord> &tasks)
{
    const int firstNew = m_first + int(m_vertices.size());
    Q_ASSERT(firstNew <= tasks.size());
    m_vertices.resize(tasks.size() - m_first);
    for (int id = firstNew; id < tasks.size(); ++id) {
        const model::TaskRecord &task = tasks[id];
        if (task.isOver() || task.hold != model::Task::Hold::None)
            continue;
        Vertex &vertex = m_vertices[id - m_first];
        vertex.queue = task.isOperation() ? &TaskQueue::m_operations
                       : task.stateBefore ? &TaskQueue::m_beginnings
                                          : &TaskQueue::m_markers;
        for (const model::Wait &wait : task.waitsFor) {
            Q_ASSERT(wait.task >= m_first);
            if (!tasks[wait.task].isOver()) {
                m_vertices[wait.task - m_first].dependants.push_back(id);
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
        Vertex &vertex = m_vertices[id - m_first];
        Q_ASSERT(vertex.waitingFor > 0);
        if (--vertex.waitingFor == 0)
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
