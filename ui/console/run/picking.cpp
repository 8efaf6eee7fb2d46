#include "ui/console/run/picking.h"

namespace cyano::ui {

namespace {

void findOwnerOfRange(Pick &pick, const dsl::Blueprint &blueprint)
{
    for (const dsl::Node &node : blueprint.nodes) {
        if (!node.range.contains(pick.range))
            continue;
        pick.node = node.name;
        for (int index = 0; index < node.relationships.size(); ++index) {
            if (node.relationships[index].definition.range().contains(pick.range))
                pick.relationship = index;
        }
    }
}

SourceRange rangeOf(const Pick &pick, const IndexedView &view)
{
    const model::TaskRecord *task = view.task(pick.task);
    if (const dsl::Operation *operation = task ? view.operationOf(*task) : nullptr)
        return operation->origin.range;
    if (const dsl::Node *node = view.node(pick.node))
        return pick.relationship < 0 ? node->nameRange
                                     : node->relationships.value(pick.relationship).definition.range();
    if (const dsl::Group *group = view.blueprint->groups.find(pick.group))
        return group->range;
    const dsl::Output *output = findOutput(*view.blueprint, pick.output);
    return output ? output->range : SourceRange();
}

} // namespace

Pick completed(Pick pick, const IndexedView &view)
{
    if (!view.blueprint)
        return {};
    if (const model::TaskRecord *task = view.task(pick.task)) {
        if (pick.property.isEmpty())
            pick.instanceId = task->instanceId;
        if (task->side != model::Task::Side::Node && pick.instanceId == task->instanceId)
            pick.relationship = view.indexOf(nodeOfInstance(task->instanceId), task->link.relationship);
    }
    if (!pick.instanceId.isEmpty())
        pick.node = nodeOfInstance(pick.instanceId);
    if (!pick.range.isValid())
        pick.range = rangeOf(pick, view);
    else if (pick.node.isEmpty() && pick.output.isEmpty())
        findOwnerOfRange(pick, *view.blueprint);
    return pick;
}

const dsl::Output *findOutput(const dsl::Blueprint &blueprint, const QString &name)
{
    const dsl::Output *output = blueprint.outputs.find(name);
    return output ? output : blueprint.capabilities.find(name);
}

} // namespace cyano::ui
