#include "core/deployment/workflow/implied_operations.h"

#include "core/deployment/workflow/graph_builder.h"

namespace cyano::workflow {

using namespace model;

namespace {

dsl::Operation openStackOperation(const char *name, const QString &function)
{
    return {.name = standardOperation(name),
            .plugin = "openstack",
            .implementation = "openstack_plugin.resources." + function,
            .executor = "central_deployment_agent",
            .inputs = ValueMap()};
}

} // namespace

const dsl::Operation *impliedOperation(const dsl::Node &node, const Task &task)
{
    static const QString createName = standardOperation("lifecycle.create");
    const dsl::Operation *create = node.operations.find(createName);
    if (!create || !create->implementation.startsWith(u"openstack_plugin.resources."))
        return nullptr;

    static const dsl::Operation start = openStackOperation("lifecycle.start", "compute.server.start");
    // A server that is being installed starts by itself.
    if (task.operation == start.name && !task.stateBefore
        && create->implementation.endsWith(u".server.create"))
        return &start;
    static const dsl::Operations checks = {openStackOperation("validation.check_status", "check_status"),
                                           openStackOperation("lifecycle.check_drift", "check_drift")};
    return checks.find(task.operation);
}

} // namespace cyano::workflow
