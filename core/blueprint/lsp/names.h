#pragma once

#include "core/blueprint/lsp/terms.h"

// Finding and renaming what a blueprint defines. An include may belong to several blueprints, and a rename
// reaches them all, since it would otherwise break the others.

namespace cyano::lsp {

/// Where the thing at the cursor is used. Empty if the cursor is on no such name.
QList<SourceRange> findNamings(Project &project, const Cursor &cursor, bool withDefinition);

/// The name at the cursor, without its quotes, or why it cannot be renamed.
Result<SourceRange> nameToRename(const Project &project, const Cursor &cursor);

/// `to` is as it would be written at the cursor.
Result<QList<edit::FileEdits>> renameAt(Project &project, const Cursor &cursor, const QString &to);

} // namespace cyano::lsp
