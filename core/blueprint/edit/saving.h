#pragma once

#include "core/base/source_file.h"

namespace cyano::edit {

/// Writes the text, with its BOM, to `path`: all of it or, on failure, nothing. A file that is there keeps
/// its permissions, and a symbolic link stays one. The error names the file and the cause.
Result<> saveFile(const SourceFile &file, const QString &path);

/// Saves each file at its own path. All are written in full before any takes its place, so a read-only file
/// or a full disk leaves every one as it was. The error says which files, if any, were saved all the same.
Result<> saveFiles(const QList<SourceFilePtr> &files);

/// Whether the disk has exactly these bytes at the path.
bool isOnDisk(const SourceFile &file, const QString &path);

/// Writes each file at its own path, unless anything is there. A failure leaves none of them behind.
Result<> createFiles(const QList<SourceFilePtr> &files);

} // namespace cyano::edit
