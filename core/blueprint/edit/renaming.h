#pragma once

#include "core/blueprint/edit/edits.h"
#include "core/blueprint/yaml/path.h"

namespace cyano::edit {

/// Renames what is at a path such as `inputs.port` or `node_types.app.properties.port`, with every use of it
/// in every file. Both names are the blueprint's, so they include any namespace. A file that is imported
/// twice has one text, so its definition is renamed under both namespaces. Refused if a read-only file has
/// the name.
EditResult renameDefinition(const dsl::Blueprint &blueprint, const yaml::Path &definition, const QString &to);

/// Whether renameDefinition would accept this name. Cheap enough to call while it is typed.
Result<> checkRenaming(const dsl::Blueprint &blueprint, const yaml::Path &definition, const QString &to);

} // namespace cyano::edit
