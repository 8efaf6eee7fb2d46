#pragma once

#include "core/base/source_file.h"
#include "core/blueprint/dsl/version.h"

// The built-in definitions are written once, and read in the words of each dialect, descriptions included.

namespace cyano::dsl {

/// In Dell's dialects it gets a path of its own, such as `:/definitions/dell/types.yaml`.
SourceFilePtr builtInFileIn(Dialect dialect, const SourceFilePtr &file);
/// SourceFile::read, for such a path too.
Result<SourceFilePtr> readAnyFile(const QString &path);

} // namespace cyano::dsl
