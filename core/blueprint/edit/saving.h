#pragma once

#include "core/base/source_file.h"

namespace cyano::edit {

/// Writes the text, with its BOM, to `path`: all of it or, on failure, nothing. A file that is there keeps
/// its permissions, and a symbolic link stays one. The error names the file and the cause.
Result<> saveFile(const SourceFile &file, const QString &path);

/// Writes each file at its own path, unless anything is there. A failure leaves none of them behind.
Result<> createFiles(const QList<SourceFilePtr> &files);

} // namespace cyano::edit
