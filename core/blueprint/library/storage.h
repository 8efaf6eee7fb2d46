#pragma once

#include "core/base/value.h"

#include <QMap>

// How the library and the cache keep things below the home folder. An entry is a folder with a versioned
// `entry.json` and its content in `files`.

namespace cyano::library {

/// Contents by relative path.
using Files = QMap<QString, QByteArray>;

/// Makes the folders on the way. It is not atomic.
Result<> writeBytes(const QString &path, const QByteArray &bytes);

/// A JSON object with a format version. Null if there is no such file; a failure if a newer release wrote it.
Result<Value> readRecord(const QString &path);
/// Atomic. Refuses to replace a newer record.
Result<> writeRecord(const QString &path, const Value &record);

Result<Value> readEntry(const QString &entryFolder);
QString contentFolder(const QString &entryFolder);
/// Replaces the entry as a whole, or not at all.
Result<> writeEntry(const QString &entryFolder, const Value &record, const Files &files);
/// Leaves its content as it is.
Result<> rewriteEntryRecord(const QString &entryFolder, const Value &record);
Result<> removeEntry(const QString &entryFolder);

/// Whether a name that came from outside may be used for a folder.
bool isSafeName(const QString &name);

} // namespace cyano::library
