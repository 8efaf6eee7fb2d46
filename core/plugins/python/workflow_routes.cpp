#include "core/plugins/python/workflow_routes.h"

#include "core/base/tr.h"

namespace cyano::python {

namespace {

/// The runner sets the status, from how the workflow's process ends.
rest::Reply acceptStatus(QString ownId, rest::Request request)
{
    if (request.arguments.first() != ownId)
        co_return fail(Tr::tr("A workflow can set the status of its own execution only."));
    co_return rest::json(Value().with("id", ownId).with("status", request.body["status"]));
}

} // namespace

WorkflowRoutes::WorkflowRoutes(engine::WorkflowCall &call, const QList<model::TaskRecord> &taskRecords,
                               const Value &records)
    : routes(call),
      tasks(call, taskRecords),
      graphs(call, tasks, records),
      modifications(call, tasks, records, routes)
{
    graphs.addTo(routes);
    routes.add("PATCH executions/*", std::bind_front(acceptStatus, call.execution().id));
}

} // namespace cyano::python
