#include "core/deployment/engine/instance_locks.h"

namespace cyano::engine {

bool InstanceLocks::take(int task, const QSet<QString> &instanceIds)
{
    for (const QString &id : instanceIds) {
        if (const auto waiting = m_waiting.find(id); waiting != m_waiting.end()) {
            waiting->append(task);
            return false;
        }
    }
    for (const QString &id : instanceIds) {
        m_waiting.insert(id, {});
        m_held[task].insert(id);
    }
    return true;
}

QList<int> InstanceLocks::release(int task)
{
    QList<int> freed;
    for (const QString &id : m_held.take(task))
        freed += m_waiting.take(id);
    return freed;
}

} // namespace cyano::engine
