#pragma once

#include "core/blueprint/edit/attachments.h"
#include "core/blueprint/edit/nodes.h"

namespace cyano::edit {

/// The nodes as YAML, with their comments and with the imports, inputs, anchored values and types of the
/// blueprint's own that they use.
QString copyNodes(const dsl::Blueprint &blueprint, const QStringList &names);

/// What goes with that YAML. It reads the nodes' scripts.
Attachments attachmentsOf(const dsl::Blueprint &blueprint, const QStringList &names,
                          const UnsavedTexts &unsaved = {});

/// Takes what copyNodes gives, a whole blueprint, or bare node templates. Names that are taken get a number,
/// and references among the pasted nodes follow. Relationships to nodes that are not here are dropped.
/// If a container is given, the outermost nodes go into it. It writes nothing: the scripts that it brings are
/// among the edits.
Result<Addition> pasteNodes(const dsl::Blueprint &blueprint, const QString &yaml,
                            const QString &container = {}, const Attachments &attachments = {},
                            const UnsavedTexts &unsaved = {});

/// The names of the copies are in the order of the originals in the file.
Result<Addition> duplicateNodes(const dsl::Blueprint &blueprint, const QStringList &names);

} // namespace cyano::edit
