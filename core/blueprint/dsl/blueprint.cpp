#include "core/blueprint/dsl/blueprint.h"

#include <QFileInfo>

namespace cyano::dsl {

const BlueprintFile *Blueprint::fileOf(const SourceRange &range) const
{
    for (const BlueprintFile &file : files) {
        if (file.document->file() == range.file)
            return &file;
    }
    return nullptr;
}

QString Blueprint::resourcePath(const QString &name) const
{
    const BlueprintFile *base = &files.first();
    qsizetype prefixSize = 0;
    for (const BlueprintFile &file : files) {
        if (!name.startsWith(file.prefix))
            continue;
        prefixSize = std::max(prefixSize, file.prefix.size());
        if (file.address.startsWith(u"blueprint:") && file.prefix.size() > base->prefix.size())
            base = &file;
    }
    return QFileInfo(base->document->file()->path()).path() + u'/' + name.mid(prefixSize);
}

} // namespace cyano::dsl
