#pragma once

#include "core/base/result.h"

#include <QMap>

namespace cyano::library {

/// Local files that stand in for import addresses.
struct ImportMap
{
    /// Reads a JSON object from address to file. Relative paths start at the map's own folder.
    static Result<ImportMap> read(const QString &path);

    /// From an address, exactly as it is imported, to an absolute path.
    QMap<QString, QString> files;
};

/// The mappings that the user has asked to keep, which apply to every blueprint.
Result<ImportMap> userImportMap();
/// Fails unless the file exists. It is read in place, not copied.
Result<> mapImport(const QString &address, const QString &path);
Result<> unmapImport(const QString &address);

} // namespace cyano::library
