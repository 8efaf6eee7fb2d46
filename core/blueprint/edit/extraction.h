#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/dsl/import_resolver.h"

namespace cyano::edit {

struct Extraction
{
    /// Of the parent's main file.
    TextEdits edits;
    /// `NAME.yaml`, which is yet to be written. It lies beside the parent, so that every path to a script, an
    /// import or any other file still leads where it did.
    SourceFilePtr child;
};

/// A name that is free for both the node and its file.
QString suggestComponentName(const dsl::Blueprint &blueprint, const QStringList &selection);
/// Whether a new Component, and so its file, may be called this.
Result<> checkComponentName(const dsl::Blueprint &blueprint, const QString &name);

/// Moves the nodes, with all that they contain, into a new blueprint, and puts a Component of that in their
/// place. Both files are compiled before it answers, so it blocks, and neither will have an error.
Result<Extraction> extractComponent(const dsl::Blueprint &blueprint, const QStringList &selection,
                                    const QString &name, dsl::ImportResolver &imports);

} // namespace cyano::edit
