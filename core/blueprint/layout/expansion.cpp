#include "core/blueprint/layout/expansion.h"

#include "core/blueprint/layout/metrics.h"
#include "core/blueprint/layout/placement.h"
#include "core/blueprint/layout/topology.h"

namespace cyano::layout {

namespace {

void drawIn(dsl::Blueprint &whole, const dsl::Blueprint &child, const QString &component)
{
    const auto rename = [&](QString &name) { name = innerName(component, name); };
    for (dsl::Node node : child.nodes) {
        rename(node.name);
        node.container = node.container.isEmpty() ? component : innerName(component, node.container);
        for (dsl::Relationship &relationship : node.relationships)
            rename(relationship.target);
        whole.nodes.insert(std::move(node));
    }
    const auto addGroups = [&](auto &into, const auto &groups) {
        for (auto group : groups) {
            rename(group.name);
            std::ranges::for_each(group.members, rename);
            into.insert(std::move(group));
        }
    };
    addGroups(whole.groups, child.groups);
    addGroups(whole.scalingGroups, child.scalingGroups);
    const auto isOfChild = [&](const dsl::BlueprintFile &file) {
        return file.document == child.files.first().document;
    };
    if (std::ranges::none_of(whole.files, isOfChild)) {
        whole.files.append(child.files.first());
        whole.diagnostics += child.diagnostics;
    }
}

/// Calls `visit` with each child and its node's name in the picture, and goes below those for which it is
/// true.
void walkChildren(const dsl::Children &children, const QString &component,
                  const std::function<bool(const dsl::Child &, const QString &)> &visit)
{
    for (const dsl::Child &child : children) {
        if (const QString name = innerName(component, child.name); visit(child, name))
            walkChildren(child.children, name, visit);
    }
}

} // namespace

Expansion::Expansion(const dsl::Blueprint &own, const QSet<QString> &wanted)
{
    if (!own.children)
        return;
    dsl::Blueprint whole = own;
    walkChildren(*own.children, {}, [&](const dsl::Child &child, const QString &name) {
        const QStringList nodes = child.blueprint ? child.blueprint->nodes.names() : QStringList();
        childNodes.insert(name, int(nodes.size()));
        const auto isTaken = [&](const QString &node) { return whole.nodes.contains(innerName(name, node)); };
        if (!wanted.contains(name) || !whole.nodes.contains(name) || nodes.isEmpty()
            || std::ranges::any_of(nodes, isTaken))
            return false;
        opened.insert(name);
        for (const QString &node : nodes)
            components.insert(innerName(name, node), name);
        drawIn(whole, *child.blueprint, name);
        return true;
    });
    if (!opened.isEmpty())
        blueprint = std::make_shared<const dsl::Blueprint>(std::move(whole));
}

Arrangement withChildSidecars(Arrangement arrangement, const dsl::Blueprint &blueprint,
                              const QSet<QString> &opened)
{
    if (!blueprint.children)
        return arrangement;
    walkChildren(*blueprint.children, {}, [&](const dsl::Child &child, const QString &name) {
        if (!child.blueprint || !opened.contains(name))
            return false;
        const Result<Arrangement> saved = readSidecar(child.blueprint->document().file()->path());
        if (!saved || saved->isEmpty())
            return true;
        Layout alone = readTopology(*child.blueprint, {});
        placeBoxes(alone, *saved, nullptr);
        for (int i = 0; i < alone.boxes.size(); ++i) {
            const auto [container, position] = alone.placementOf(i);
            arrangement.placed.insert(
                innerName(name, alone.boxes.at(i).name),
                container.isEmpty()
                    ? Placement{name, position - alone.bounds.topLeft().toPoint() + contentOrigin}
                    : Placement{innerName(name, container), position});
        }
        return true;
    });
    return arrangement;
}

QList<const dsl::Child *> childrenDownTo(const dsl::Blueprint &blueprint, const Layout &layout,
                                         const QString &node)
{
    QStringList names;
    for (const Box *box = layout.boxes.find(node); box; box = layout.boxes.find(box->component))
        names.prepend(box->ownName());
    QList<const dsl::Child *> trail;
    const dsl::Children *children = blueprint.children.get();
    for (const QString &name : std::as_const(names)) {
        const dsl::Child *child = children ? children->find(name) : nullptr;
        if (!child)
            break;
        trail.append(child);
        children = &child->children;
    }
    return trail;
}

} // namespace cyano::layout
