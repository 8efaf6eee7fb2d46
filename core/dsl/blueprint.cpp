#include "core/dsl/blueprint.h"

namespace cyano::dsl {

QString versionName(DslVersion version)
{
    return QStringLiteral("cloudify_dsl_1_%1").arg(int(version));
}

const BlueprintFile *Blueprint::fileOf(const SourceRange &range) const
{
    for (const BlueprintFile &file : files) {
        if (file.document->file() == range.file)
            return &file;
    }
    return nullptr;
}

} // namespace cyano::dsl
