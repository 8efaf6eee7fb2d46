#include "core/blueprint/library/import_map.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/library/storage.h"

#include <QDir>

namespace cyano::library {

namespace {

QString userMapPath()
{
    return homePath() + "/library/imports.json";
}

Result<ImportMap> mapFrom(const Value &object, const QString &path)
{
    const QDir folder = QFileInfo(path).absoluteDir();
    ImportMap map;
    for (const Entry &entry : object.map()) {
        if (!entry.value.isString())
            return fail(
                Tr::tr("In the import map %1, '%2' must have a path as its value.").arg(path, entry.name));
        map.files.insert(entry.name, QDir::cleanPath(folder.absoluteFilePath(entry.value.string())));
    }
    return map;
}

Result<> saveUserMap(const ImportMap &map)
{
    ValueMap files;
    for (const auto &[address, path] : map.files.asKeyValueRange())
        files.insert({address, path});
    return writeRecord(userMapPath(), ValueMap{{"files", files}});
}

} // namespace

Result<ImportMap> ImportMap::read(const QString &path)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return fail(Tr::tr("The import map %1 is unusable. %2").arg(path, file.error()));
    const Result<Value> json = fromJson((*file)->text().toUtf8());
    if (!json)
        return fail(Tr::tr("The import map %1 is not JSON: %2").arg(path, json.error()));
    if (!json->isMap())
        return fail(Tr::tr("The import map %1 must be an object from address to file.").arg(path));
    return mapFrom(*json, path);
}

Result<ImportMap> userImportMap()
{
    const Result<Value> record = readRecord(userMapPath());
    return record ? mapFrom((*record)["files"], userMapPath()) : record.failure();
}

Result<> mapImport(const QString &address, const QString &path)
{
    if (address.trimmed().isEmpty())
        return fail(Tr::tr("The address to map is empty."));
    const Result<SourceFilePtr> file = SourceFile::read(path);
    if (!file)
        return fail(Tr::tr("%1 cannot stand in for the import. %2").arg(path, file.error()));
    Result<ImportMap> map = userImportMap();
    if (!map)
        return map.failure();
    map->files.insert(address, QDir::cleanPath((*file)->path()));
    return saveUserMap(*map);
}

Result<> unmapImport(const QString &address)
{
    Result<ImportMap> map = userImportMap();
    if (!map)
        return map.failure();
    if (map->files.remove(address) == 0)
        return fail(Tr::tr("'%1' is not mapped to a file.").arg(address));
    return saveUserMap(*map);
}

} // namespace cyano::library
