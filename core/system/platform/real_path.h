#pragma once

#include <QFileInfo>

namespace cyano::platform {

/// Where a path leads, or nothing if that cannot be told. For a link that loops, or whose way is too long to
/// spell out, Qt gives the link's own path, although the system may still follow it elsewhere.
inline QString realPath(const QFileInfo &file)
{
    const QString path = file.canonicalFilePath();
    return QFileInfo(path).isSymLink() ? QString() : path;
}

} // namespace cyano::platform
