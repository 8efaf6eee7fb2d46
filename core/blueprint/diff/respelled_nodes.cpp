#include "core/blueprint/diff/respelled_nodes.h"

#include "core/blueprint/dsl/dialect.h"

namespace cyano::diff {

namespace {

void adoptSpelling(QString &name, const QString &model)
{
    if (dsl::cloudifyName(name) == dsl::cloudifyName(model))
        name = model;
}

dsl::Operations operationsSpelledLike(const dsl::Operations &operations, const dsl::Operations &models)
{
    dsl::Operations respelled;
    for (dsl::Operation operation : operations) {
        for (const dsl::Operation &model : models) {
            adoptSpelling(operation.name, model.name);
            if (operation.name == model.name
                && dsl::cloudifyImplementation(operation.implementation)
                       == dsl::cloudifyImplementation(model.implementation))
                operation.implementation = model.implementation;
        }
        respelled.insert(operation);
    }
    return respelled;
}

} // namespace

dsl::Node spelledLike(dsl::Node node, const dsl::Node &successor)
{
    adoptSpelling(node.type, successor.type);
    node.operations = operationsSpelledLike(node.operations, successor.operations);
    for (dsl::Relationship &relationship : node.relationships) {
        for (const dsl::Relationship &model : successor.relationships) {
            if (model.target != relationship.target)
                continue;
            adoptSpelling(relationship.type, model.type);
            if (relationship.type != model.type)
                continue;
            relationship.sourceOperations =
                operationsSpelledLike(relationship.sourceOperations, model.sourceOperations);
            relationship.targetOperations =
                operationsSpelledLike(relationship.targetOperations, model.targetOperations);
        }
    }
    return node;
}

} // namespace cyano::diff
