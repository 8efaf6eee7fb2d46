#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/yaml/path.h"

// Where a blueprint and its imports rely on a definition. A definition is named by its path, such as
// `inputs.port` or `node_types.app.properties.port`.

namespace cyano::edit {

struct Use
{
    yaml::Path definition;
    /// The name as it is written there.
    SourceRange range;

    /// `types.yaml:12`
    QString place() const;
};

/// Of nodes, groups, inputs, plugins, types and the properties of types, in all files but the built-in
/// ones. Each place comes once.
QList<Use> findUses(const dsl::Blueprint &blueprint);

/// The use at a place in a file, or the key there that makes a definition.
std::optional<Use> namingAt(const dsl::Blueprint &blueprint, const QString &filePath, int offset);

/// What removing the value at a path would leave undefined. That may be an import of the main file.
QList<Use> usesOf(const dsl::Blueprint &blueprint, const yaml::Path &path);

/// Fails, saying where, if an imported file of the author's own is there but cannot be read.
Result<> checkImportsReadable(const dsl::Blueprint &blueprint);

/// Fails, saying where, if a file that cannot be edited uses the definition, or may.
Result<> checkUsesEditable(const dsl::Blueprint &blueprint, const yaml::Path &definition);
Failure<QString> usedByReadOnlyFile(const Use &use);

/// Fails if an imported file still uses something that an edit has taken away.
Result<> checkImportsStillServed(const dsl::Blueprint &before, const dsl::Blueprint &after);

} // namespace cyano::edit
