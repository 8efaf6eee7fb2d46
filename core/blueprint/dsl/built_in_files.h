#pragma once

#include "core/base/source_file.h"
#include "core/blueprint/dsl/version.h"

#include <QStringList>

// The built-in definitions are written once, and read in the words of each dialect, descriptions included.

namespace cyano::dsl {

/// The short names of Dell's plugins that are built in for design and rehearsal, and that only its platform
/// can run.
const QStringList &platformPlugins();
/// That short name if the package is one of them, in either of Dell's dialects; or else empty.
QString platformPluginIn(const QString &package);

/// In Dell's dialects it gets a path of its own, such as `:/definitions/dell/types.yaml`.
SourceFilePtr builtInFileIn(Dialect dialect, const SourceFilePtr &file);
/// SourceFile::read, for such a path too.
Result<SourceFilePtr> readAnyFile(const QString &path);

} // namespace cyano::dsl
