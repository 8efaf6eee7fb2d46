#include "ui/console/terraform/resource_boxes.h"

#include "core/plugins/terraform/formats/board.h"

namespace cyano::ui {

namespace {

RunState stateOf(terraform::Phase phase, bool isRunning)
{
    using enum RunState;
    // A runner that died has left its last word.
    const RunState working = isRunning ? Running : Skipped;
    return std::array{Waiting, working, Done, Failed, Drifted}.at(size_t(phase));
}

} // namespace

OrderedMap<ResourceBox> resourceBoxesOf(const model::DeploymentView &view)
{
    const bool isRunning = std::ranges::any_of(view.executions, &model::Execution::isActive);
    OrderedMap<ResourceBox> boxes;
    for (const model::Instance &instance : view.instances) {
        for (const terraform::Resource &resource : terraform::resourcesOf(instance)) {
            const bool isTaken =
                boxes.contains(resource.address) || view.blueprint->nodes.contains(resource.address);
            boxes.insert({isTaken ? QString(resource.address + " (" + instance.id + u')') : resource.address,
                          resource.type, instance.id,
                          RunStatus{.state = stateOf(resource.phase, isRunning),
                                    .text = resource.word,
                                    .detail = resource.detail}});
        }
    }
    return boxes;
}

} // namespace cyano::ui
