#include "core/base/tr.h"
#include "core/blueprint/edit/groups.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/uses.h"

#include <QSet>

#include <algorithm>

namespace cyano::edit {

namespace {

/// The main file's mentions that removing the nodes does not take away.
void addReaders(const yaml::Document &document, const QSet<QString> &doomed, QList<Consequence> &consequences)
{
    for (const Reference &reference : findReferences(document)) {
        if (!doomed.contains(reference.name) || reference.kind != Reference::Kind::NodeFunction)
            continue;
        const yaml::Path path = yaml::pathOf(*reference.node);
        const QString owner = path.value(1).string();
        const bool inNode = path.first() == "node_templates";
        if (inNode && doomed.contains(owner))
            continue;
        const QString text = inNode ? Tr::tr("%1 reads a value from %2.").arg(owner, reference.name)
                                    : Tr::tr("'%1' in %2 reads a value from %3.")
                                          .arg(owner, path.first().string(), reference.name);
        consequences.append({text, document.rangeOf(*reference.node), true});
    }
}

/// What imported files say of the nodes, and of the groups that go with them.
void addImportedUses(const dsl::Blueprint &blueprint, const QSet<QString> &doomed,
                     QList<Consequence> &consequences)
{
    if (const Result<> readable = checkImportsReadable(blueprint); !readable && !doomed.isEmpty())
        consequences.append({readable.error(), {}, true});
    const auto isDoomed = [&](const QString &node) { return doomed.contains(node); };
    for (const Use &use : findUses(blueprint)) {
        const QString name = use.definition.last().string();
        const dsl::Group *group = use.definition.first() == "groups" ? blueprint.groups.find(name) : nullptr;
        const bool goes = group ? group->range.file == blueprint.document().file()
                                      && std::ranges::all_of(group->members, isDoomed)
                                : use.definition.first() == "node_templates" && isDoomed(name);
        if (goes && use.range.file != blueprint.document().file())
            consequences.append({Tr::tr("%1 still names %2.").arg(use.place(), name), use.range, true});
    }
}

} // namespace

Result<TextEdits> removeSelection(const dsl::Blueprint &blueprint,
                                  const QList<RelationshipRef> &relationships, const QStringList &nodes)
{
    QList<yaml::Path> items;
    for (const RelationshipRef &relationship : relationships) {
        const Result<yaml::Path> path = relationshipPath(blueprint, relationship.source, relationship.index);
        if (!path)
            return path.failure();
        items.append(*path);
    }
    for (const QString &name : nodes) {
        if (const Result<> editable = checkEditable(blueprint, name); !editable)
            return editable.failure();
    }
    yaml::Draft draft(blueprint.document());
    draft.apply(removeRelationshipItems(draft.document(), items));
    if (!nodes.isEmpty()) {
        draft.apply(removeTemplates(draft.document(), nodes));
        removeEmptiedGroups(draft, blueprint.document());
    }
    return draft.edits();
}

QList<Consequence> previewRemoval(const dsl::Blueprint &blueprint, const QStringList &names)
{
    const QSet<QString> doomed(names.begin(), names.end());
    QList<Consequence> consequences;
    addReaders(blueprint.document(), doomed, consequences);
    addImportedUses(blueprint, doomed, consequences);
    for (const dsl::Node &node : blueprint.nodes) {
        if (doomed.contains(node.name) || !hasTemplate(blueprint.document(), node.name))
            continue;
        for (const dsl::Relationship &relationship : node.relationships) {
            if (!doomed.contains(relationship.target))
                continue;
            const QString text =
                relationship.isContainment()
                    ? Tr::tr("%1 is no longer inside %2.").arg(node.name, relationship.target)
                    : Tr::tr("%1 loses its %2 relationship to %3.")
                          .arg(node.name, relationship.type.section(u'.', -1), relationship.target);
            consequences.append({text, relationship.definition.range()});
        }
    }
    for (const dsl::Group &group : blueprint.groups) {
        QStringList leaving = group.members;
        leaving.removeIf([&](const QString &member) { return !doomed.contains(member); });
        if (leaving.isEmpty())
            continue;
        consequences.append({leaving.size() == group.members.size()
                                 ? Tr::tr("The group %1 is left empty, and is removed.").arg(group.name)
                                 : Tr::tr("The group %1 loses %2.").arg(group.name, leaving.join(u", ")),
                             group.range});
    }
    return consequences;
}

} // namespace cyano::edit
