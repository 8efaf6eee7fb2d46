#pragma once

#include "core/targets/manager/connection.h"
#include "core/targets/manager/task_graphs.h"

namespace cyano::manager {

/// Reads one execution's tasks. After the first time it fetches little more than their states.
class TaskReader
{
public:
    TaskReader(Connection &connection, const QString &executionId);

    const QString &executionId() const { return m_executionId; }
    Step<QList<model::TaskRecord>> read(model::Execution execution, workflow::Topology topology);
    /// As of the last `read`.
    const QList<model::Attempt> &attempts() const { return m_attempts; }

private:
    Step<> readGraph(QString graphId, QString name);

    Connection &m_connection;
    QString m_executionId;
    EventLog m_events;
    /// In the order in which they were first seen, which keeps the tasks' ids as they were.
    QList<GraphEntry> m_entries;
    QHash<QString, qsizetype> m_positions;
    QSet<QString> m_graphs;
    QList<model::Attempt> m_attempts;
};

} // namespace cyano::manager
