#include "core/blueprint/edit/relationships.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"

#include <algorithm>

namespace cyano::edit {

namespace {

using DocumentEdit = std::function<Result<TextEdits>(const yaml::Document &)>;

/// The shortest chain of relationships from one node to another, both included, or nothing.
QStringList chainBetween(const dsl::Blueprint &blueprint, const QString &from, const QString &to)
{
    QHash<QString, QString> cameFrom{{from, {}}};
    QStringList queue{from};
    for (qsizetype i = 0; i < queue.size() && !cameFrom.contains(to); ++i) {
        const dsl::Node *node = blueprint.nodes.find(queue[i]);
        for (const dsl::Relationship &relationship :
             node ? node->relationships : QList<dsl::Relationship>()) {
            if (!cameFrom.contains(relationship.target)) {
                cameFrom.insert(relationship.target, node->name);
                queue.append(relationship.target);
            }
        }
    }
    QStringList chain;
    for (QString name = to; cameFrom.contains(to) && !name.isEmpty(); name = cameFrom.value(name))
        chain.prepend(name);
    return chain;
}

/// `replaced` is the index of a relationship that the new one takes the place of, or -1.
Result<> check(const dsl::Blueprint &blueprint, const QString &source, const QString &target,
               const QString &type, int replaced)
{
    if (Result<> editable = checkEditable(blueprint, source); !editable)
        return editable;
    if (!blueprint.nodes.contains(target))
        return fail(Tr::tr("There is no node called '%1'.").arg(target));
    if (source == target)
        return fail(Tr::tr("A node cannot have a relationship to itself."));
    if (const QStringList chain = chainBetween(blueprint, target, source); !chain.isEmpty()) {
        return fail(Tr::tr("That would make a cycle: %1 already depends on %2 (%3).")
                        .arg(target, source, chain.join(u" \u2192 ")));
    }
    const dsl::RelationshipType *definition = blueprint.relationshipTypes.find(type);
    const bool isContainment = definition && definition->derivesFrom(dsl::names::containedIn);
    const QList<dsl::Relationship> &existing = blueprint.nodes.find(source)->relationships;
    for (int i = 0; i < existing.size(); ++i) {
        if (i != replaced && existing[i].type == type && existing[i].target == target)
            return fail(Tr::tr("%1 already has this relationship to %2.").arg(source, target));
        if (i != replaced && isContainment && existing[i].isContainment())
            return fail(Tr::tr("%1 is already inside %2, and a node can have only one container.")
                            .arg(source, existing[i].target));
    }
    return {};
}

EditResult change(const dsl::Blueprint &blueprint, const QString &source, int index, const char *key,
                  const QString &name)
{
    const Result<yaml::Path> path = relationshipPath(blueprint, source, index);
    if (!path)
        return path.failure();
    const dsl::Relationship &old = blueprint.nodes.find(source)->relationships.at(index);
    const bool isType = qstrcmp(key, "type") == 0;
    const Result<> allowed =
        check(blueprint, source, isType ? old.target : name, isType ? name : old.type, index);
    if (!allowed)
        return allowed.failure();
    return editAtHome(blueprint, *path + yaml::Path{key}, [&](const Home &home) -> Result<TextEdits> {
        const Result<QString> written = nameInFile(*home.file, name);
        if (!written)
            return written.failure();
        return assignValue(home.document(), home.path, *written);
    });
}

/// A new relationship, as the file that takes it would write it.
struct Appendage
{
    const dsl::BlueprintFile *file;
    QString source;
    QString type;
    QString target;

    Result<TextEdits> operator()(const yaml::Document &document) const
    {
        return appendRelationship(document, source, type, target);
    }
};

Appendage appendageFor(const dsl::Blueprint &blueprint, const QString &source, const QString &type,
                       const QString &target)
{
    const Home home = homeOf(blueprint, nodePath(source));
    const Result<QString> writtenType = nameInFile(*home.file, type);
    const Result<QString> writtenTarget = nameInFile(*home.file, target);
    const auto hasTarget = [&](const dsl::BlueprintFile *file) {
        return file == home.file
               || !homesOf(blueprint, nodePath(nameInBlueprint(*file, *writtenTarget))).isEmpty();
    };
    if (writtenType && writtenTarget && std::ranges::all_of(importsOf(blueprint, *home.file), hasTarget))
        return {home.file, home.path.last().string(), *writtenType, *writtenTarget};
    return {&blueprint.files.first(), source, type, target};
}

/// Each step of a draft parses the file, so the steps that share no text are all made in one.
struct Moves
{
    TextEdits separate;
    QList<DocumentEdit> entangled;

    Result<> add(const Home &home, const DocumentEdit &step)
    {
        const yaml::Node *written = yaml::writtenAt(home.document(), home.path);
        if (!written || written->target
            || sharingOf(home.document(), relationshipsPath(home.path.at(1).string())).isShared()) {
            entangled.append(step);
            return {};
        }
        const Result<TextEdits> edits = step(home.document());
        if (!edits)
            return edits.failure();
        separate += *edits;
        return {};
    }
};

int containmentIndex(const dsl::Node &node)
{
    const auto found = std::ranges::find_if(node.relationships, &dsl::Relationship::isContainment);
    return found == node.relationships.end() ? -1 : int(found - node.relationships.begin());
}

/// Those of the nodes that a move changes: not already there, and not carried along by another.
QList<const dsl::Node *> nodesToMove(const dsl::Blueprint &blueprint, const QStringList &names,
                                     const QString &container)
{
    QList<const dsl::Node *> nodes;
    for (const QString &name : names) {
        const dsl::Node *node = blueprint.nodes.find(name);
        const dsl::Node *outer = node ? blueprint.nodes.find(node->container) : nullptr;
        while (outer && !names.contains(outer->name))
            outer = blueprint.nodes.find(outer->container);
        if (node && !outer && node->container != container)
            nodes.append(node);
    }
    return nodes;
}

/// A node's present kind of containment, unless that is meant for other containers.
QString containmentAfterMove(const dsl::Blueprint &blueprint, const dsl::Node &node,
                             const dsl::Node &container)
{
    const QString present = node.relationships.value(containmentIndex(node)).type;
    if (present != blueprint.spelled(dsl::names::containedIn)) {
        for (const RelationshipChoice &choice : rankRelationshipTypes(blueprint, node.type, container.type)) {
            if (choice.type == present && choice.fit != RelationshipChoice::Fit::Other)
                return present;
        }
    }
    return containmentType(blueprint, node.type, container.type);
}

} // namespace

Result<ValueList> relationshipPath(const dsl::Blueprint &blueprint, const QString &source, int index)
{
    if (const Result<> editable = checkEditable(blueprint, source); !editable)
        return editable.failure();
    const QList<dsl::Relationship> &all = blueprint.nodes.find(source)->relationships;
    if (index < 0 || index >= all.size())
        return fail(Tr::tr("%1 no longer has that relationship.").arg(source));
    const yaml::Path path = relationshipsPath(source) << index;
    if (const Result<> editable = checkFileEditable(*homeOf(blueprint, path).file); !editable)
        return editable.failure();
    return path;
}

void draftRelationship(Drafts &drafts, const dsl::Blueprint &blueprint, const QString &source,
                       const QString &type, const QString &target)
{
    const Appendage append = appendageFor(blueprint, source, type, target);
    yaml::Draft &draft = drafts.of(*append.file);
    draft.apply(append(draft.document()));
}

Result<> checkRelationship(const dsl::Blueprint &blueprint, const QString &source, const QString &target,
                           const QString &type)
{
    return check(blueprint, source, target, type, -1);
}

EditResult addRelationship(const dsl::Blueprint &blueprint, const QString &source, const QString &target,
                           const QString &type)
{
    if (const Result<> allowed = checkRelationship(blueprint, source, target, type); !allowed)
        return allowed.failure();
    Drafts drafts(blueprint);
    draftRelationship(drafts, blueprint, source, type, target);
    return drafts.edits();
}

EditResult removeRelationship(const dsl::Blueprint &blueprint, const QString &source, int index)
{
    return removeSelection(blueprint, {{source, index}});
}

EditResult retargetRelationship(const dsl::Blueprint &blueprint, const QString &source, int index,
                                const QString &target)
{
    return change(blueprint, source, index, "target", target);
}

EditResult retypeRelationship(const dsl::Blueprint &blueprint, const QString &source, int index,
                              const QString &type)
{
    return change(blueprint, source, index, "type", type);
}

EditResult reorderRelationship(const dsl::Blueprint &blueprint, const QString &source, int from, int to)
{
    const Result<yaml::Path> moved = relationshipPath(blueprint, source, from);
    const Result<yaml::Path> place = relationshipPath(blueprint, source, to);
    if (!moved || !place)
        return (moved ? place : moved).failure();
    const Home item = homeOf(blueprint, *moved);
    const Home other = homeOf(blueprint, *place);
    if (item.file != other.file)
        return fail(
            Tr::tr("These relationships are written in different files, so the imports decide their order."));
    const auto move = [&](const yaml::Document &document, const yaml::Path &list) {
        return yaml::moveItem(document, list, int(item.path.last().toInteger()),
                              int(other.path.last().toInteger()));
    };
    return inFile(blueprint, *item.file,
                  editValue(item.document(), item.path.first(3), Reach::OnlyHere, move));
}

Result<> checkMove(const dsl::Blueprint &blueprint, const QStringList &nodes, const QString &container)
{
    if (!container.isEmpty() && withContents(blueprint, nodes).contains(container))
        return fail(Tr::tr("A node cannot go inside itself."));
    for (const dsl::Node *node : nodesToMove(blueprint, nodes, container)) {
        Result<> allowed = container.isEmpty() ? checkEditable(blueprint, node->name)
                                               : checkRelationship(blueprint, node->name, container);
        if (!allowed)
            return allowed;
    }
    return {};
}

EditResult moveNodes(const dsl::Blueprint &blueprint, const QStringList &nodes, const QString &container)
{
    if (const Result<> allowed = checkMove(blueprint, nodes, container); !allowed)
        return allowed.failure();
    const dsl::Node *outer = blueprint.nodes.find(container);
    Drafts drafts(blueprint);
    QHash<yaml::Draft *, Moves> moves;
    QList<yaml::Path> dropped;
    for (const dsl::Node *node : nodesToMove(blueprint, nodes, container)) {
        const int index = containmentIndex(*node);
        const QString type = outer ? containmentAfterMove(blueprint, *node, *outer) : QString();
        if (index < 0) {
            const Appendage append = appendageFor(blueprint, node->name, type, container);
            if (const Result<> added =
                    moves[&drafts.of(*append.file)].add({append.file, nodePath(append.source)}, append);
                !added)
                return added.failure();
            continue;
        }
        const Result<yaml::Path> path = relationshipPath(blueprint, node->name, index);
        if (!path)
            return path.failure();
        if (!outer) {
            dropped.append(*path);
            continue;
        }
        const Home home = homeOf(blueprint, *path);
        for (const auto &[key, name] : {std::pair("target", container), std::pair("type", type)}) {
            const Result<QString> written = nameInFile(*home.file, name);
            if (!written)
                return written.failure();
            const auto assign = [at = home.path + yaml::Path{key}, text = *written](
                                    const yaml::Document &now) { return assignValue(now, at, text); };
            if (const Result<> added = moves[&drafts.of(*home.file)].add(home, assign); !added)
                return added.failure();
        }
    }
    for (const auto &[draft, own] : moves.asKeyValueRange()) {
        draft->apply(own.separate);
        for (const DocumentEdit &step : std::as_const(own.entangled))
            draft->apply(step(draft->document()));
    }
    draftDisconnection(drafts, blueprint, dropped);
    return drafts.edits();
}

} // namespace cyano::edit
