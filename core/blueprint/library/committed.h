#pragma once

#include "core/blueprint/dsl/blueprint.h"
#include "core/blueprint/library/import_chain.h"

namespace cyano::library {

struct CommittedBlueprint
{
    /// Its files have the paths that they have in the working tree. It may have errors.
    dsl::BlueprintPtr blueprint;
    /// The start of the commit's hash.
    QString commit;
};

/// A blueprint and its imports as they are in git's HEAD. An import that the commit lacks, such as a plugin
/// or a file outside the repository, is taken as it is today. It runs git, and blocks.
Result<CommittedBlueprint> compileCommitted(const QString &path, ImportOptions options);

} // namespace cyano::library
