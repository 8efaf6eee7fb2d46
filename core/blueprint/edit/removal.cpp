#include "core/base/tr.h"
#include "core/blueprint/edit/groups.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"

#include <QSet>

#include <algorithm>

namespace cyano::edit {

namespace {

/// A file that is imported twice loses a node under both of its names.
QSet<QString> doomedWith(const dsl::Blueprint &blueprint, const QStringList &nodes)
{
    QSet<QString> doomed(nodes.begin(), nodes.end());
    for (const QString &node : nodes) {
        for (const QString &twin : twinsOf(blueprint, nodePath(node)))
            doomed.insert(twin);
    }
    return doomed;
}

/// The names that a file can do without, as it writes them: those that go under each of its namespaces.
QSet<QString> doomedIn(const dsl::Blueprint &blueprint, const dsl::BlueprintFile &file,
                       const QSet<QString> &doomed)
{
    QSet<QString> names;
    const QList<const dsl::BlueprintFile *> imports = importsOf(blueprint, file);
    for (const QString &name : checkFileEditable(file) ? doomed : QSet<QString>()) {
        const Result<QString> written = nameInFile(file, name);
        const auto goes = [&](const dsl::BlueprintFile *each) {
            return doomed.contains(nameInBlueprint(*each, *written));
        };
        if (written && std::ranges::all_of(imports, goes))
            names.insert(*written);
    }
    return names;
}

/// Two templates of a node are joined only while the earlier has `relationships`, and one has nothing else.
void keepTemplatesJoined(Drafts &drafts, const dsl::Blueprint &blueprint)
{
    QStringList joined;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const Value root = file.document->value();
        for (const Entry &node : root["node_templates"].map()) {
            if (node.value.map().size() == 1 && node.value.contains("relationships"))
                joined.append(nameInBlueprint(file, node.name));
        }
    }
    for (const QString &name : std::as_const(joined)) {
        QList<Home> homes = homesOf(blueprint, nodePath(name));
        if (homes.size() < 2)
            continue;
        const auto now = [&](const Home &home) {
            return drafts.of(*home.file).document().value()["node_templates"];
        };
        for (const Home &home : std::as_const(homes)) {
            yaml::Draft &draft = drafts.of(*home.file);
            const QString &written = home.path.last().string();
            if (now(home).contains(written) && !now(home)[written].isTruthy())
                draft.apply(yaml::removeValue(draft.document(), home.path));
        }
        homes.removeIf([&](const Home &home) { return !now(home).contains(home.path.last().string()); });
        if (homes.size() > 1
            && !now(homes.first())[homes.first().path.last().string()].contains("relationships")) {
            yaml::Draft &draft = drafts.of(*homes.first().file);
            draft.apply(putValue(draft.document(), homes.first().path + yaml::Path{"relationships"},
                                 yaml::Fragment::list()));
        }
    }
}

/// A file's mentions that removing the nodes does not take away.
void addLeftovers(const dsl::Blueprint &blueprint, const dsl::BlueprintFile &file,
                  const QSet<QString> &doomed, const QSet<QString> &doomedGroups,
                  QList<Consequence> &consequences)
{
    using enum Reference::Kind;
    const QSet<QString> mended = doomedIn(blueprint, file, doomed + doomedGroups);
    for (const Reference &reference : findReferences(*file.document)) {
        const QString name = nameInBlueprint(file, reference.name);
        const bool namesNode =
            QList{Target, Member, NodeFunction}.contains(reference.kind) && doomed.contains(name);
        if (!namesNode
            && !(QList{Member, PolicyTarget}.contains(reference.kind) && doomedGroups.contains(name)))
            continue;
        const yaml::Path path = yaml::pathOf(*reference.node);
        const QString owner = nameInBlueprint(file, path.value(1).string());
        const bool inNode = path.first() == "node_templates";
        const SourceRange range = file.document->rangeOf(*reference.node);
        if (inNode && doomed.contains(owner))
            continue;
        if (reference.kind == NodeFunction) {
            consequences.append(
                {inNode ? Tr::tr("%1 reads a value from %2.").arg(owner, name)
                        : Tr::tr("'%1' in %2 reads a value from %3.").arg(owner, path.first().string(), name),
                 range, true});
        } else if (!mended.contains(reference.name)) {
            consequences.append(
                {Tr::tr("%1 still names %2.").arg(Use{{}, range}.place(), name), range, true});
        }
    }
}

bool isEditableAt(const dsl::Blueprint &blueprint, const yaml::Path &path)
{
    return bool(checkFileEditable(*homeOf(blueprint, path).file));
}

} // namespace

void draftDisconnection(Drafts &drafts, const dsl::Blueprint &blueprint,
                        const QList<yaml::Path> &relationships)
{
    QHash<yaml::Draft *, QList<yaml::Path>> items;
    for (const yaml::Path &path : relationships) {
        const Home home = homeOf(blueprint, path);
        items[&drafts.of(*home.file)].append(home.path);
    }
    for (const auto &[draft, own] : items.asKeyValueRange())
        draft->apply(removeRelationshipItems(draft->document(), own));
    if (!items.isEmpty())
        keepTemplatesJoined(drafts, blueprint);
}

void draftRemoval(Drafts &drafts, const dsl::Blueprint &blueprint, const QStringList &nodes)
{
    const QSet<QString> doomed = doomedWith(blueprint, nodes);
    for (const dsl::BlueprintFile *file : editableFiles(blueprint)) {
        yaml::Draft &draft = drafts.of(*file);
        QStringList names = doomedIn(blueprint, *file, doomed).values();
        names.sort();
        draft.apply(removeTemplates(draft.document(), names));
    }
    keepTemplatesJoined(drafts, blueprint);
}

EditResult removeSelection(const dsl::Blueprint &blueprint, const QList<RelationshipRef> &relationships,
                           const QStringList &nodes)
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
    Drafts drafts(blueprint);
    draftDisconnection(drafts, blueprint, items);
    if (!nodes.isEmpty()) {
        draftRemoval(drafts, blueprint, nodes);
        removeEmptiedGroups(drafts, blueprint);
    }
    return drafts.edits();
}

QList<Consequence> previewRemoval(const dsl::Blueprint &blueprint, const QStringList &names)
{
    const QSet<QString> doomed = doomedWith(blueprint, names);
    QSet<QString> doomedGroups;
    for (const dsl::Group &group : blueprint.groups) {
        const auto isDoomed = [&](const QString &node) { return doomed.contains(node); };
        if (!group.members.isEmpty() && std::ranges::all_of(group.members, isDoomed)
            && isEditableAt(blueprint, {"groups", group.name}))
            doomedGroups.insert(group.name);
    }
    QList<Consequence> consequences;
    for (const dsl::BlueprintFile &file : blueprint.files) {
        if (!file.builtIn)
            addLeftovers(blueprint, file, doomed, doomedGroups, consequences);
    }
    if (const Result<> readable = checkImportsReadable(blueprint); !readable && !doomed.isEmpty())
        consequences.append({readable.error(), {}, true});
    for (const dsl::Node &node : blueprint.nodes) {
        if (doomed.contains(node.name)) {
            if (!names.contains(node.name))
                consequences.append(
                    {Tr::tr("%1 is removed too, since the file that defines both is imported twice.")
                         .arg(node.name),
                     node.nameRange});
            continue;
        }
        for (qint64 i = 0; i < node.relationships.size(); ++i) {
            const dsl::Relationship &relationship = node.relationships.at(i);
            if (!doomed.contains(relationship.target)
                || !isEditableAt(blueprint, relationshipsPath(node.name) << i))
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
        if (leaving.isEmpty() || !isEditableAt(blueprint, {"groups", group.name}))
            continue;
        consequences.append({leaving.size() == group.members.size()
                                 ? Tr::tr("The group %1 is left empty, and is removed.").arg(group.name)
                                 : Tr::tr("The group %1 loses %2.").arg(group.name, leaving.join(u", ")),
                             group.range});
    }
    return consequences;
}

} // namespace cyano::edit
