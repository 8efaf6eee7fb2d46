#include "core/blueprint/edit/relationships.h"

#include "core/base/tr.h"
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

Result<TextEdits> change(const dsl::Blueprint &blueprint, const QString &source, int index, const char *key,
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
    return assignValue(blueprint.document(), *path + yaml::Path{key}, name);
}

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
    if (present != dsl::names::containedIn) {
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
    // An import may have added relationships to the node, before or after its own.
    const ValueList written = blueprint.document().value()["node_templates"][source]["relationships"].list();
    if (written.size() == all.size())
        return relationshipsPath(source) << index;
    for (qint64 i = 0; i < written.size(); ++i) {
        if (written[i].range() == all[index].definition.range())
            return relationshipsPath(source) << i;
    }
    return fail(Tr::tr("That relationship is written in an imported file."));
}

Result<> checkRelationship(const dsl::Blueprint &blueprint, const QString &source, const QString &target,
                           const QString &type)
{
    return check(blueprint, source, target, type, -1);
}

Result<TextEdits> addRelationship(const dsl::Blueprint &blueprint, const QString &source,
                                  const QString &target, const QString &type)
{
    if (const Result<> allowed = checkRelationship(blueprint, source, target, type); !allowed)
        return allowed.failure();
    return appendRelationship(blueprint.document(), source, type, target);
}

Result<TextEdits> removeRelationship(const dsl::Blueprint &blueprint, const QString &source, int index)
{
    return removeSelection(blueprint, {{source, index}});
}

Result<TextEdits> retargetRelationship(const dsl::Blueprint &blueprint, const QString &source, int index,
                                       const QString &target)
{
    return change(blueprint, source, index, "target", target);
}

Result<TextEdits> retypeRelationship(const dsl::Blueprint &blueprint, const QString &source, int index,
                                     const QString &type)
{
    return change(blueprint, source, index, "type", type);
}

Result<TextEdits> reorderRelationship(const dsl::Blueprint &blueprint, const QString &source, int from,
                                      int to)
{
    const Result<yaml::Path> moved = relationshipPath(blueprint, source, from);
    const Result<yaml::Path> place = relationshipPath(blueprint, source, to);
    if (!moved || !place)
        return (moved ? place : moved).failure();
    return editValue(blueprint.document(), relationshipsPath(source), Reach::OnlyHere,
                     [&](const yaml::Document &document, const yaml::Path &list) {
                         return yaml::moveItem(document, list, int(moved->last().toInteger()),
                                               int(place->last().toInteger()));
                     });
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

Result<TextEdits> moveNodes(const dsl::Blueprint &blueprint, const QStringList &nodes,
                            const QString &container)
{
    if (const Result<> allowed = checkMove(blueprint, nodes, container); !allowed)
        return allowed.failure();
    const yaml::Document &document = blueprint.document();
    const dsl::Node *outer = blueprint.nodes.find(container);
    // Each step of a draft parses the file, so nodes that share no text are all moved in one.
    TextEdits separate;
    QList<DocumentEdit> entangled;
    QList<yaml::Path> dropped;
    for (const dsl::Node *node : nodesToMove(blueprint, nodes, container)) {
        const int index = containmentIndex(*node);
        const Result<yaml::Path> path =
            index < 0 ? nodePath(node->name) : relationshipPath(blueprint, node->name, index);
        if (!path)
            return path.failure();
        if (!outer) {
            dropped.append(*path);
            continue;
        }
        const QString type = containmentAfterMove(blueprint, *node, *outer);
        const auto assigning = [&](const char *key, const QString &name) -> DocumentEdit {
            return [at = *path + yaml::Path{key}, name](const yaml::Document &now) {
                return assignValue(now, at, name);
            };
        };
        const DocumentEdit append = [=](const yaml::Document &now) {
            return appendRelationship(now, node->name, type, container);
        };
        const yaml::Node *written = yaml::writtenAt(document, *path);
        const bool isSeparate =
            written && !written->target && !sharingOf(document, relationshipsPath(node->name)).isShared();
        for (const DocumentEdit &step :
             index < 0 ? QList{append} : QList{assigning("target", container), assigning("type", type)}) {
            const Result<TextEdits> edits = isSeparate ? step(document) : TextEdits();
            if (!edits)
                return edits;
            separate += *edits;
            if (!isSeparate)
                entangled.append(step);
        }
    }
    yaml::Draft draft(document);
    draft.apply(separate);
    for (const DocumentEdit &step : std::as_const(entangled))
        draft.apply(step(draft.document()));
    draft.apply(removeRelationshipItems(draft.document(), dropped));
    return draft.edits();
}

} // namespace cyano::edit
