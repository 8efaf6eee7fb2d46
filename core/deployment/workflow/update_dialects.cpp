#include "core/deployment/workflow/update_dialects.h"

#include "core/blueprint/dsl/dialect.h"

namespace cyano::workflow {

namespace {

dsl::Operations inCloudifyNames(const dsl::Operations &operations)
{
    dsl::Operations respelled;
    for (dsl::Operation operation : operations) {
        operation.name = dsl::cloudifyName(operation.name);
        operation.implementation = dsl::cloudifyImplementation(operation.implementation);
        respelled.insert(operation);
    }
    return respelled;
}

} // namespace

dsl::Node withCloudifyNames(dsl::Node node)
{
    node.type = dsl::cloudifyName(node.type);
    node.operations = inCloudifyNames(node.operations);
    for (dsl::Relationship &relationship : node.relationships) {
        relationship.type = dsl::cloudifyName(relationship.type);
        relationship.sourceOperations = inCloudifyNames(relationship.sourceOperations);
        relationship.targetOperations = inCloudifyNames(relationship.targetOperations);
    }
    return node;
}

} // namespace cyano::workflow
