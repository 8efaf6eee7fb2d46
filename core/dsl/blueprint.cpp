#include "core/dsl/blueprint.h"

namespace cyano::dsl {

const BlueprintFile *Blueprint::fileOf(const SourceRange &range) const
{
    for (const BlueprintFile &file : files) {
        if (file.document->file() == range.file)
            return &file;
    }
    return nullptr;
}

} // namespace cyano::dsl
