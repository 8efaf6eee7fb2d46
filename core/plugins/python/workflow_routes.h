#pragma once

#include "core/plugins/python/modifications.h"
#include "core/plugins/python/stored_graphs.h"

namespace cyano::python {

/// All of a manager's routes that a custom workflow calls: those of an operation, and its own.
struct WorkflowRoutes
{
    /// `taskRecords` are the runner's own, and `records` the call's.
    WorkflowRoutes(engine::WorkflowCall &call, const QList<model::TaskRecord> &taskRecords,
                   const Value &records);

    rest::Routes routes;
    WorkflowTasks tasks;
    StoredGraphs graphs;
    Modifications modifications;
};

} // namespace cyano::python
