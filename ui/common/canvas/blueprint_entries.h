#pragma once

#include "ui/common/canvas/type_catalog.h"

// The blueprints that can become Components. These functions read files, so the window calls them on a worker
// thread.

namespace cyano::ui {

/// Those in the parent's folder, as far down as a quick search goes, and then those in the library.
QList<TypeEntry> blueprintEntries(const QString &parentPath);

/// Whether a Component could name the path: it is in the parent's folder, and is not the parent. Reads
/// nothing.
bool liesBeside(const QString &parentPath, const QString &path);

/// For such a path: a blueprint's main file, its folder or its archive.
Result<TypeEntry> blueprintEntryAt(const QString &parentPath, const QString &path);

} // namespace cyano::ui
