#pragma once

#include "core/deployment/model/records.h"
#include "core/deployment/workflow/topology.h"

namespace cyano::manager {

/// What matters of an entry in a manager's task graph: an operation, a step of bookkeeping, or a subgraph.
struct GraphEntry
{
    static GraphEntry from(const Value &item, const QString &stage);

    QString id;
    QString state;
    QStringList dependencies;
    bool isSubgraph = false;
    /// The subgraph that holds it, and the entry that it is another attempt at.
    QString parent;
    QString retried;
    /// The other end, for a relationship's operation.
    QString targetId;
    model::TaskRecord task;
};

/// The entries as tasks, each after those that it waits for. A subgraph becomes a beginning and an end, and
/// all attempts at an operation become one task.
QList<model::TaskRecord> toTasks(const QList<GraphEntry> &entries, const workflow::Topology &topology,
                                 const model::Execution &execution);

/// A graph has no times, so these come from the execution's events. Sets the tasks' times and errors too.
QList<model::Attempt> timeTasks(QList<model::TaskRecord> &tasks, const QList<model::Event> &events);

} // namespace cyano::manager
