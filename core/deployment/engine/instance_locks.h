#pragma once

#include <QHash>
#include <QSet>

namespace cyano::engine {

/// Lets only one task at a time change an instance's runtime properties, among those that ask.
class InstanceLocks
{
public:
    /// All of them, or else none, and the task waits.
    bool take(int task, const QSet<QString> &instanceIds);
    /// Gives the tasks that may try again, in the order that they came.
    QList<int> release(int task);

private:
    QHash<int, QSet<QString>> m_held;
    /// An instance is here for as long as it is held.
    QHash<QString, QList<int>> m_waiting;
};

} // namespace cyano::engine
