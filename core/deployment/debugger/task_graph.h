#pragma once

#include "core/deployment/model/records.h"

namespace cyano::debugger {

/// A relationship that makes one instance's tasks wait for another's. Either may be its source.
struct Hop
{
    QString waitingId;
    QString awaitedId;
    QString type;
};

/// An operation that another waits for, with no operation between them.
struct Prerequisite
{
    int task = 0;
    /// Empty for the previous step of one instance; several where nodes between them have nothing to run.
    QList<Hop> via;
    bool isEarlierStage = false;
};

/// Questions about an execution's tasks, which are given by id. Only operations appear in the answers.
class TaskGraph
{
public:
    explicit TaskGraph(QList<model::TaskRecord> tasks);

    const QList<model::TaskRecord> &tasks() const { return m_tasks; }
    QList<Prerequisite> prerequisites(int task) const;
    /// Whether it cannot run because of a failure, however far back.
    bool isBlocked(int task) const { return m_blocked[task]; }
    /// What it waits for, what that waits for, and so on to an operation that waits for nothing unfinished.
    /// A chain that leads to a failure is preferred.
    QList<Prerequisite> waitingChain(int task) const;
    /// The operations that have decided the run's length so far, in order.
    QList<int> criticalPath() const;

private:
    void findBlocked();
    QList<Prerequisite> withinStage(int task) const;
    /// The last operations of the nearest earlier stage that has any.
    QList<Prerequisite> endsOfStageBefore(int task) const;

    QList<model::TaskRecord> m_tasks;
    std::vector<bool> m_blocked;
};

} // namespace cyano::debugger
