#include "core/deployment/workflow/update_dialects.h"

#include "core/blueprint/dsl/dialect.h"

namespace cyano::workflow {

namespace {

dsl::Operations operationsIn(dsl::Dialect dialect, const dsl::Operations &operations)
{
    dsl::Operations respelled;
    for (dsl::Operation operation : operations) {
        operation.name = dsl::spelledIn(dialect, operation.name);
        operation.implementation = dsl::cloudifyImplementation(operation.implementation);
        respelled.insert(operation);
    }
    return respelled;
}

dsl::Node nodeIn(dsl::Dialect dialect, dsl::Node node)
{
    node.type = dsl::spelledIn(dialect, node.type);
    node.operations = operationsIn(dialect, node.operations);
    for (dsl::Relationship &relationship : node.relationships) {
        relationship.type = dsl::spelledIn(dialect, relationship.type);
        relationship.sourceOperations = operationsIn(dialect, relationship.sourceOperations);
        relationship.targetOperations = operationsIn(dialect, relationship.targetOperations);
    }
    return node;
}

dsl::Blueprint withNodesIn(dsl::Dialect dialect, dsl::Blueprint blueprint)
{
    for (qsizetype i = 0; i < blueprint.nodes.size(); ++i)
        blueprint.nodes.insert(nodeIn(dialect, blueprint.nodes.at(i)));
    return blueprint;
}

} // namespace

dsl::Node withCloudifyNames(dsl::Node node)
{
    return nodeIn(dsl::Dialect::Cloudify, std::move(node));
}

diff::Difference compareAcrossDialects(const dsl::Blueprint &before, const dsl::Blueprint &after)
{
    return before.dialect == after.dialect
               ? diff::compare(before, after)
               : diff::compare(withNodesIn(after.dialect, before), withNodesIn(after.dialect, after));
}

} // namespace cyano::workflow
