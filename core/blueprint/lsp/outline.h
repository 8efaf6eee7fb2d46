#pragma once

#include "core/blueprint/lsp/buffers.h"

namespace cyano::lsp {

/// A file's sections and what each defines, as `DocumentSymbol`s if `isNested` and else as
/// `SymbolInformation`. Null while the file is not YAML.
Value outlineOf(const SourceFilePtr &file, const Buffers &buffers, bool isNested);

} // namespace cyano::lsp
