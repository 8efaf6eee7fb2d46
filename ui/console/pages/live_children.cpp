#include "ui/console/pages/live_children.h"

#include "ui/console/run/open_deployment.h"
#include "ui/console/run/relatives.h"

namespace cyano::ui {

namespace {

/// With more Components than this, none is open at first.
constexpr qsizetype mostOpenAtFirst = 6;

bool isOpenAtFirst(const IndexedView &view, const model::Instance &instance)
{
    const auto isOfComponent = [&](const model::Instance &each) {
        const dsl::Node *node = view.node(each.node);
        return node && dsl::isComponent(*node);
    };
    return !view.deployment.childOf(instance.id).isEmpty()
           && std::ranges::count_if(view.instances, isOfComponent) <= mostOpenAtFirst;
}

dsl::Children gatherChildren(const OpenDeployment &user, const QString &component, const Unfolding &unfolding,
                             LiveChildren &all)
{
    const IndexedView &view = user.view();
    dsl::Children children;
    for (const model::Dependency &dependency : view.deployment.dependencies) {
        const model::Instance *instance = view.instance(dependency.instanceId);
        if (!instance)
            continue;
        const bool isDrawnAlone = component.isEmpty() && unfolding.openNodes.contains(instance->node);
        if (!isDrawnAlone && view.instancesOf(instance->node).size() > 1)
            continue;
        dsl::Child child{.name = isDrawnAlone ? instance->id : instance->node};
        const QString box = layout::innerName(component, child.name);
        const OpenDeployment *used = user.relatives().find(dependency.deploymentId);
        const bool isOpened =
            unfolding.showsChild.value(box, component.isEmpty() && isOpenAtFirst(view, *instance));
        all.deployments.insert(box, dependency.deploymentId);
        all.signature << box;
        if (isOpened)
            all.opened.insert(box);
        if (used) {
            const model::Deployment &record = used->live().deployment;
            all.signature << record.key << QString::number(record.revision) << QString::number(isOpened);
            child.blueprint = used->live().blueprint;
            if (isOpened)
                child.children = gatherChildren(*used, box, unfolding, all);
        }
        children.insert(child);
    }
    return children;
}

} // namespace

LiveChildren childrenToDraw(const OpenDeployment &deployment, const Unfolding &unfolding)
{
    LiveChildren all;
    all.children = gatherChildren(deployment, {}, unfolding, all);
    return all;
}

} // namespace cyano::ui
