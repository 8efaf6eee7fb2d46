#pragma once

#include "core/blueprint/dsl/import_resolver.h"
#include "core/blueprint/edit/edits.h"
#include "core/blueprint/edit/nodes.h"

namespace cyano::edit {

struct TypeChange
{
    Edits edits;
    /// What it removes from the node, in sentences.
    QList<Consequence> dropped;
    /// The errors that it leaves, and then whatever else will behave differently.
    QList<Consequence> effects;
};

/// Gives a node another type, in the file that defines the node. Everything that the new type accepts stays
/// as it is written. `import` is added if the blueprint lacks the type. The result is compiled, so this
/// blocks.
Result<TypeChange> changeNodeType(const dsl::Blueprint &blueprint, const QString &node, const QString &type,
                                  const QString &import, dsl::ImportResolver &imports);

} // namespace cyano::edit
