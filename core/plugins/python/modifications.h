#pragma once

#include "core/deployment/workflow/modification.h"
#include "core/hosts/rest/routes.h"
#include "core/plugins/python/workflow_tasks.h"

namespace cyano::python {

/// The routes `deployment-modifications`, through which a workflow scales. It sees only those of its own
/// execution.
class Modifications
{
public:
    /// `records` are the call's, from earlier runners. This object outlives the routes' answers.
    Modifications(engine::WorkflowCall &call, const WorkflowTasks &tasks, const Value &records,
                  rest::Routes &routes);

private:
    Result<Value, rest::Refusal> recordNamed(const QString &id) const;
    Result<> keep(const Value &record);
    Async<Value, rest::Refusal> describe(Value record);
    /// Unlike a manager, it forgets no instance that may still hold something.
    Result<> checkMayForget(const workflow::InstanceIds &ids) const;

    rest::Reply list(rest::Request request);
    rest::Reply get(rest::Request request);
    rest::Reply start(rest::Request request);
    rest::Reply end(rest::Request request);

    engine::WorkflowCall &m_call;
    const WorkflowTasks &m_tasks;
    rest::Routes &m_routes;
    /// By id.
    ValueMap m_records;
};

} // namespace cyano::python
