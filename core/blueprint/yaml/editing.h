#pragma once

#include "core/blueprint/yaml/fragment.h"
#include "core/blueprint/yaml/path.h"

// Structural changes as the smallest text edits. New text follows its neighbours' indentation, list style,
// blank lines and line endings. A line that holds only a comment is never removed, and an anchor that would
// be removed while still in use moves to its first alias.
//
// A path that leads through an alias or a `<<` changes only that one use. A change inside an anchored value
// reaches its aliases, as it would if typed. See definingPath() and unshare() for the other choices.

namespace cyano::yaml {

/// Replaces or adds a value, making any mappings that are missing above it. An index one past the end of a
/// list appends.
Result<TextEdits> setValue(const Document &document, const Path &path, const Fragment &value);

/// As setValue, but the first key that has to be made goes before any of `laterKeys`.
Result<TextEdits> setValueBefore(const Document &document, const Path &path, const Fragment &value,
                                 const QStringList &laterKeys);

/// Makes the list if need be.
Result<TextEdits> appendItem(const Document &document, const Path &path, const Fragment &item);

/// Adds several entries to the mapping at a path, or items to the list, in one step.
Result<TextEdits> appendAll(const Document &document, const Path &path, const Fragment &collection);

/// Removes a key or an item. A collection that loses its last one becomes `{}` or `[]`.
Result<TextEdits> removeValue(const Document &document, const Path &path);
Result<TextEdits> removeValues(const Document &document, const QList<Path> &paths);

/// Moves an item, with the comments just above it, so that its index becomes `to`.
Result<TextEdits> moveItem(const Document &document, const Path &list, int from, int to);

Result<TextEdits> renameKey(const Document &document, const Path &path, const QString &name);

/// Gives a key, a scalar or an alias a one-line text, in the quotes that it has.
TextEdit respell(const Document &document, const Node &node, const QString &text);

/// Hands the anchors on and above a path to their first aliases, so that a change there reaches nothing else.
Result<TextEdits> unshare(const Document &document, const Path &path);

} // namespace cyano::yaml
