#pragma once

#include "core/yaml/document.h"

#include <functional>

namespace cyano::edit {

/// Whether an import of this document defines a node of that name. Asked only when the answer matters.
using ImportedNodeCheck = std::function<bool(const yaml::Document &document, const QString &name)>;

/// Applies the commands of `cyano edit` in order. The blueprint need not be valid, but unless there are no
/// commands it must be YAML. A failure says which command it was.
Result<SourceFilePtr> applyOperations(const SourceFilePtr &file, const Value &operations,
                                      const ImportedNodeCheck &isImported);

} // namespace cyano::edit
