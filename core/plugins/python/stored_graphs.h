#pragma once

#include "core/hosts/rest/routes.h"
#include "core/plugins/python/workflow_tasks.h"

namespace cyano::python {

/// The routes `tasks_graphs` and `operations`, through which Cloudify's library stores a graph and restores
/// it on a resume. An "operation" is any of its tasks there, also a subgraph or a change of state.
class StoredGraphs
{
public:
    /// After each graph.
    std::function<Result<>()> onStored = [] { return Result<>(); };

    /// `records` are the call's, from earlier runners.
    StoredGraphs(engine::WorkflowCall &call, const WorkflowTasks &tasks, const Value &records);

    /// This object outlives them.
    void addTo(rest::Routes &routes);
    bool isEmpty() const { return m_graphs.isEmpty(); }

private:
    void take(const QString &graphId, const Value &operation);
    void resetForResume(const WorkflowTasks &tasks);
    Result<Value, rest::Refusal> operationNamed(const QString &id) const;

    rest::Reply listGraphs(rest::Request request);
    rest::Reply postGraph(rest::Request request);
    rest::Reply listOperations(rest::Request request);
    rest::Reply getOperation(rest::Request request);
    rest::Reply putOperation(rest::Request request);
    rest::Reply patchOperation(rest::Request request);
    rest::Reply deleteOperation(rest::Request request);
    /// What a manager does when one of the library's own tasks has succeeded.
    Result<> carryOut(const Value &operation);

    engine::WorkflowCall &m_call;
    ValueList m_graphs;
    /// By id.
    ValueMap m_operations;
};

} // namespace cyano::python
