#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/path.h"

// Takes out of a file what has moved to another. Unlike a deletion, this takes the comments too.

namespace cyano::edit {

/// With the comments in and just above each. A section that would be left empty goes as well, unless it is
/// `node_templates`. Paths that lead nowhere are passed over.
void takeOut(yaml::Draft &draft, QList<yaml::Path> paths);

/// With the policies, or the targets of policies, that name them.
void takeOutGroups(yaml::Draft &draft, const QStringList &groups);

/// The main file's inputs, types, plugins and anchored values that nothing names.
QList<yaml::Path> unusedDefinitions(const dsl::Blueprint &blueprint);

} // namespace cyano::edit
