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

} // namespace cyano::library
