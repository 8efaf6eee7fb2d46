#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/edit/script_place.h"

namespace cyano::edit {

/// An operation that runs a script. It points into its blueprint.
struct ScriptUser
{
    /// A node, or a type if no node runs the script.
    QString owner;
    const dsl::Operation *operation = nullptr;
    bool isRelationship = false;
    /// The operation's node, or a relationship's source. Null for a type.
    const dsl::Node *node = nullptr;
    const dsl::Node *target = nullptr;
    /// The type of `node`, or the node type that declares the operation.
    const dsl::NodeType *type = nullptr;
};

/// The path of the file that an operation runs, as it is written. Empty for a task, a URL or inline text.
QString scriptOf(const dsl::Operation &operation);

/// Takes an absolute path.
QList<ScriptUser> usersOfScript(const dsl::Blueprint &blueprint, const QString &path);
QList<ScriptUser> usersOfScript(const dsl::Blueprint &blueprint, const InlineScript &script);
bool usesScript(const dsl::Blueprint &blueprint, const QString &path);

} // namespace cyano::edit
