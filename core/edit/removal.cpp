#include "core/base/tr.h"
#include "core/edit/groups.h"
#include "core/edit/references.h"
#include "core/edit/relationships.h"
#include "core/edit/templates.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>

namespace cyano::edit {

namespace {

/// A mention that removing the nodes does not take away.
void addBreakages(const dsl::Blueprint &blueprint, const dsl::BlueprintFile &file,
                  const QSet<QString> &doomed, QList<Consequence> &consequences)
{
    const bool isMain = &file == &blueprint.files.first();
    for (const Reference &reference : findReferences(*file.document)) {
        if (!doomed.contains(reference.name) || !reference.namesNode()
            || (isMain && reference.kind != Reference::Kind::NodeFunction))
            continue;
        const yaml::Path path = yaml::pathOf(*reference.node);
        const QString owner = path.value(1).string();
        const bool inNode = path.first() == "node_templates";
        if (inNode && doomed.contains(owner))
            continue;
        QString text;
        if (!isMain)
            text = Tr::tr("%1 still names %2.")
                       .arg(QFileInfo(file.document->file()->path()).fileName(), reference.name);
        else if (inNode)
            text = Tr::tr("%1 reads a value from %2.").arg(owner, reference.name);
        else
            text =
                Tr::tr("'%1' in %2 reads a value from %3.").arg(owner, path.first().string(), reference.name);
        consequences.append({text, file.document->rangeOf(*reference.node), true});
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

Result<TextEdits> removeNodes(const dsl::Blueprint &blueprint, const QStringList &names)
{
    return removeSelection(blueprint, {}, names);
}

QList<Consequence> previewRemoval(const dsl::Blueprint &blueprint, const QStringList &names)
{
    const QSet<QString> doomed(names.begin(), names.end());
    QList<Consequence> consequences;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (!file.builtIn && file.prefix.isEmpty())
            addBreakages(blueprint, file, doomed, consequences);
    }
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
