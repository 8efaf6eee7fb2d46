#include "core/library/import_map.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QDir>

namespace cyano::library {

Result<ImportMap> ImportMap::read(const QString &path)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return file.failure();
    const Result<Value> json = fromJson((*file)->text().toUtf8());
    if (!json)
        return fail(Tr::tr("The import map %1 is not JSON: %2").arg(path, json.error()));
    if (!json->isMap())
        return fail(Tr::tr("The import map %1 must be an object from address to file.").arg(path));

    const QDir folder = QFileInfo(path).absoluteDir();
    ImportMap map;
    for (const Entry &entry : json->map()) {
        if (!entry.value.isString())
            return fail(Tr::tr("In the import map %1, '%2' must have a path as its value.").arg(path, entry.name));
        map.files.insert(entry.name, QDir::cleanPath(folder.absoluteFilePath(entry.value.string())));
    }
    return map;
}

} // namespace cyano::library
