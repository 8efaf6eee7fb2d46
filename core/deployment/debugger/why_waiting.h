#pragma once

#include "core/deployment/debugger/task_graph.h"
#include "core/deployment/model/deployment_view.h"

namespace cyano::debugger {

/// One item of a node's `relationships`.
struct Edge
{
    QString source;
    int relationship = 0;

    bool operator==(const Edge &) const = default;
};

struct WaitingLink
{
    /// The operation that the one before waits for.
    int task = 0;
    /// Why, for people: "web is connected_to db".
    QString reason;
    /// The relationships behind it.
    QList<Edge> edges;
};

struct Waiting
{
    QList<WaitingLink> chain;
    /// What holds up the end of the chain, or the task itself if that is empty.
    QString verdict;
};

/// `web_1a2b3c: lifecycle.create`, with the other end for a relationship's operation.
QString describe(const model::Task &task);

/// A sentence on where a task stands that waits for no other.
QString verdictOn(const model::TaskRecord &task, const model::Execution &execution);

/// The graph holds the execution's tasks.
Waiting whyWaiting(const model::DeploymentView &view, const model::Execution &execution,
                   const TaskGraph &graph, int task);

} // namespace cyano::debugger
