#pragma once

#include "core/base/result.h"

#include <QStringList>

#include <functional>

// These block, so the window calls them on a worker thread.

namespace cyano::transport {

struct ArchiveLimits
{
    /// Of everything unpacked together.
    qint64 maxBytes = qint64(1024) * 1024 * 1024;
    int maxEntries = 100'000;
};

/// Whether the file starts as a zip or a tar file does, compressed or not. Its name does not matter.
bool isArchive(const QString &path);

/// Unpacks a zip or a tar file (plain, gzip, bzip2 or xz) into a folder that is empty or does not exist yet.
/// An archive with a path or link that leads out of the folder is refused, and a failure leaves nothing
/// behind. `wanted`, if given, picks entries by their relative paths.
Result<> extractArchive(const QString &archivePath, const QString &folder, const ArchiveLimits &limits = {},
                        const std::function<bool(const QString &)> &wanted = {});

/// The folder itself, or the one folder in it if it holds nothing else, as most archives are laid out.
QString unwrappedFolder(const QString &folder);

/// The relative paths of the files below a folder, in order, leaving out `.git`. Links are followed, and one
/// that leads out of the folder is a failure.
Result<QStringList> filesToPack(const QString &folder, const ArchiveLimits &limits = {});

/// Packs those files, less the archive itself, under the top-level folder `rootName`, as Cloudify expects of
/// a blueprint. The name's ending picks the format: `.zip`, `.tar.gz` or `.tgz`. An existing file is replaced
/// only on success. With an empty `rootName` there is no such folder.
Result<> writeArchive(const QString &archivePath, const QString &folder, const QString &rootName);

} // namespace cyano::transport
