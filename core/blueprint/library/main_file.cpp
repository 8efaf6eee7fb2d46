#include "core/blueprint/library/main_file.h"

#include "core/blueprint/library/import_chain.h"

#include <QDir>

namespace cyano::library {

Result<SourceFilePtr> readMainFile(const QString &path, const dsl::ImportResolver &resolver)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const auto *chain = dynamic_cast<const ImportChain *>(&resolver);
    if (const SourceFilePtr unsaved = chain ? chain->options().unsaved.value(absolute) : nullptr)
        return unsaved;
    return SourceFile::read(absolute);
}

} // namespace cyano::library
