#include "core/blueprint/edit/script_users.h"

#include <QDir>

namespace cyano::edit {

QString scriptOf(const dsl::Operation &operation)
{
    const QString &path = operation.inputs["script_path"].string();
    return path.contains(u"://") ? QString() : path;
}

QList<ScriptUser> usersOfScript(const dsl::Blueprint &blueprint, const QString &path)
{
    QList<ScriptUser> users;
    if (blueprint.files.isEmpty())
        return users;
    const QFileInfo wanted(path);
    const QString fileName = wanted.fileName();
    QHash<QString, bool> known;
    const auto isWanted = [&](const QString &script) {
        if (script.isEmpty() || !script.endsWith(fileName))
            return false;
        if (!known.contains(script)) {
            const QString found =
                QDir::cleanPath(QDir::isAbsolutePath(script) ? script : blueprint.resourcePath(script));
            known.insert(script,
                         found == QDir::cleanPath(path) || (wanted.exists() && QFileInfo(found) == wanted));
        }
        return known.value(script);
    };
    const auto add = [&](const dsl::Operations &operations, ScriptUser user) {
        for (const dsl::Operation &operation : operations) {
            user.operation = &operation;
            if (operation.isImplemented() && isWanted(scriptOf(operation)))
                users.append(user);
        }
    };
    for (const dsl::Node &node : blueprint.nodes) {
        const dsl::NodeType *type = blueprint.nodeTypes.find(node.type);
        add(node.operations, {.owner = node.name, .node = &node, .type = type});
        for (const dsl::Relationship &relationship : node.relationships) {
            const ScriptUser user{node.name, {}, true, &node, blueprint.nodes.find(relationship.target),
                                  type};
            add(relationship.sourceOperations, user);
            add(relationship.targetOperations, user);
        }
    }
    if (!users.isEmpty())
        return users;
    for (const dsl::NodeType &type : blueprint.nodeTypes)
        add(type.operations, {.owner = type.name, .type = &type});
    for (const dsl::RelationshipType &type : blueprint.relationshipTypes) {
        add(type.sourceOperations, {.owner = type.name, .isRelationship = true});
        add(type.targetOperations, {.owner = type.name, .isRelationship = true});
    }
    return users;
}

bool usesScript(const dsl::Blueprint &blueprint, const QString &path)
{
    return !usersOfScript(blueprint, path).isEmpty();
}

} // namespace cyano::edit
