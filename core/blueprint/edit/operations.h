#pragma once

#include "core/base/value.h"
#include "core/blueprint/dsl/import_resolver.h"
#include "core/blueprint/edit/edits.h"

namespace cyano::edit {

/// Applies the commands of `cyano edit` in order. The blueprint need not be valid, but unless there are no
/// commands it must be YAML. A failure says which command it was, or which imported file would be left using
/// something that is gone. Imports are read only when they matter. The children that are extracted go to
/// `newFiles`, and the imported files that change to `imported`, for the caller to write. Without one, a
/// command that needs it is refused. `notes` gets a sentence for each thing that a change of type drops or
/// breaks.
Result<SourceFilePtr> applyOperations(const SourceFilePtr &file, const Value &operations,
                                      dsl::ImportResolver &resolver, QList<SourceFilePtr> *newFiles = nullptr,
                                      QList<FileEdits> *imported = nullptr, QStringList *notes = nullptr);

} // namespace cyano::edit
