#include "ui/console/pages/live_picture.h"

#include "core/blueprint/layout/expansion.h"
#include "ui/console/run/indexed_view.h"
#include "ui/console/terraform/resource_boxes.h"

namespace cyano::ui {

QStringList leavingNodesOf(const model::DeploymentView &view)
{
    QStringList names;
    for (const model::Instance &instance : view.instances) {
        if (instance.revision != view.deployment.revision && !view.blueprint->nodes.contains(instance.node))
            names.append(instance.node);
    }
    names.removeDuplicates();
    return names;
}

LivePicture drawDeployment(const model::DeploymentView &view, const Unfolding &unfolding,
                           const LiveChildren &children, const layout::LayoutPtr &previous)
{
    const auto blueprint = std::make_shared<dsl::Blueprint>(*view.blueprint);
    for (const model::Instance &instance : view.instances) {
        const dsl::Node *node = view.blueprintOf(instance).nodes.find(instance.node);
        if (node && !blueprint->nodes.contains(node->name))
            blueprint->nodes.insert(*node);
        if (node && unfolding.openNodes.contains(node->name)) {
            blueprint->nodes.insert({.name = instance.id,
                                     .type = node->type,
                                     .typeHierarchy = node->typeHierarchy,
                                     .container = node->name});
        }
    }
    for (const ResourceBox &resource : resourceBoxesOf(view)) {
        const bool isOpen = blueprint->nodes.contains(resource.instanceId);
        blueprint->nodes.insert(
            {.name = resource.name,
             .type = resource.type,
             .typeHierarchy = {resource.type.section(u'_', -1)},
             .container = isOpen ? resource.instanceId : nodeOfInstance(resource.instanceId)});
    }
    const Result<layout::Arrangement> saved = layout::readSidecar(view.deployment.blueprintPath);
    layout::Arrangement arrangement = saved ? *saved : layout::Arrangement();
    for (const QString &container : unfolding.toggledContainers) {
        if (!arrangement.collapsed.remove(container))
            arrangement.collapsed.insert(container);
    }
    arrangement.collapsed -= unfolding.openNodes;
    arrangement.collapsed -= children.opened;
    const dsl::BlueprintPtr whole = dsl::withChildren(blueprint, children.children);
    arrangement = layout::withChildSidecars(arrangement, *whole, children.opened);
    return {whole, layout::layOut(*whole, arrangement, previous.get(), children.opened, unfolding.lens)};
}

QMap<QString, SourceFilePtr> ownFilesOf(const dsl::Blueprint &blueprint)
{
    QMap<QString, SourceFilePtr> files;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (file.isOwn || file.importer < 0)
            files.insert(file.document->file()->path(), file.document->file());
    }
    return files;
}

bool differsFromDisk(const dsl::Blueprint &blueprint)
{
    return std::ranges::any_of(ownFilesOf(blueprint), [](const SourceFilePtr &deployed) {
        const Result<SourceFilePtr> onDisk = SourceFile::read(deployed->path());
        return onDisk && (*onDisk)->text() != deployed->text();
    });
}

} // namespace cyano::ui
