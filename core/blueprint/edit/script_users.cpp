#include "core/blueprint/edit/script_users.h"

#include <QDir>

namespace cyano::edit {

namespace {

QList<ScriptUser> usersWhere(const dsl::Blueprint &blueprint,
                             const std::function<bool(const ScriptUser &)> &isWanted)
{
    QList<ScriptUser> users;
    const auto add = [&](const dsl::Operations &operations, ScriptUser user) {
        for (const dsl::Operation &operation : operations) {
            user.operation = &operation;
            if (operation.isImplemented() && isWanted(user))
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

} // namespace

QString scriptOf(const dsl::Operation &operation)
{
    const QString &path = operation.inputs["script_path"].string();
    return path.contains(u"://") ? QString() : path;
}

QList<ScriptUser> usersOfScript(const dsl::Blueprint &blueprint, const QString &path)
{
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
    return usersWhere(blueprint, [&](const ScriptUser &user) { return isWanted(scriptOf(*user.operation)); });
}

QList<ScriptUser> usersOfScript(const dsl::Blueprint &blueprint, const InlineScript &script)
{
    return usersWhere(blueprint, [&](const ScriptUser &user) {
        const dsl::Operation &operation = *user.operation;
        const QString &writer = operation.origin.type.isEmpty() ? user.owner : operation.origin.type;
        return (writer == script.owner || writer.endsWith("--" + script.owner))
               && operation.shortName() == script.operation;
    });
}

bool usesScript(const dsl::Blueprint &blueprint, const QString &path)
{
    return !usersOfScript(blueprint, path).isEmpty();
}

} // namespace cyano::edit
