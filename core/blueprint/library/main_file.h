#pragma once

#include "core/blueprint/dsl/import_resolver.h"

namespace cyano::library {

/// Reads a blueprint's main file as the resolver would read an import, so with its unsaved edits, if any.
Result<SourceFilePtr> readMainFile(const QString &path, const dsl::ImportResolver &resolver);

} // namespace cyano::library
