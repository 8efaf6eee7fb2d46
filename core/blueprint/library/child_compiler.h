#pragma once

#include "core/blueprint/library/children.h"

namespace cyano::library {

/// Compiles the children of a blueprint, and theirs. It keeps each result for as long as the files that it
/// came from stay the same. It blocks, and serves one thread at a time.
class ChildCompiler
{
public:
    /// One for each Component. A cycle ends in a child with the code `child-cycle`, and too many levels or
    /// children in `child-limit`. `inputs` are the parent's, as far as they are known.
    dsl::Children compile(const dsl::Blueprint &parent, const ImportOptions &options,
                          Download download = Download::Never, const ValueMap &inputs = {});

private:
    struct Walk;

    dsl::Children childrenOf(const dsl::Blueprint &parent, const ValueMap &inputs, Walk &walk);
    Result<dsl::BlueprintPtr> compileFile(const QString &path, Walk &walk);

    QHash<QString, dsl::BlueprintPtr> m_kept;
    yaml::DocumentCache m_documents;
};

} // namespace cyano::library
