#pragma once

#include "core/blueprint/yaml/document.h"

namespace cyano::yaml {

/// Whether parsing the file would give an equal document.
bool isParseOf(const DocumentPtr &document, const SourceFile &file);

/// Parses the file, unless the last call was for an equal one. An edit's result is checked by each draft that
/// it passes through and is then compiled, and one parse serves them all. `earlier` is a parse of the same
/// file before an edit, if one is at hand. Thread-safe.
DocumentPtr parseOrReuseLast(const SourceFilePtr &file, const Document *earlier = nullptr);

} // namespace cyano::yaml
