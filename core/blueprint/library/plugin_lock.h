#pragma once

#include "core/base/ordered_map.h"
#include "core/base/source_file.h"
#include "core/blueprint/library/storage.h"

// The file beside a blueprint that holds its plugins to exact versions and bytes.

namespace cyano::library {

/// SHA-256 sums by relative path.
using Checksums = QMap<QString, QString>;

struct LockedPlugin
{
    /// The package's.
    QString name;
    QString version;
    /// Of its YAML files; never empty.
    Checksums yaml;
    /// The checksum of the makers' wagon. Empty if its code came from elsewhere, or was not reached.
    QString wagon;
    /// For a plugin outside the catalogue, the URL that it was added from, if any. It is only ever shown.
    QString source;

    QString title() const { return name + u' ' + version; }
    bool operator==(const LockedPlugin &) const = default;
};

using PluginLock = OrderedMap<LockedPlugin>;

QString lockPathOf(const QString &blueprintPath);

/// A failure is a sentence that does not name the file.
Result<PluginLock> parseLock(const QByteArray &bytes);
/// Sorted by name, so that the same plugins give the same bytes.
QByteArray lockText(const PluginLock &lock);

/// Empty if the blueprint has no lock file.
Result<PluginLock> readLock(const QString &blueprintPath);
Result<> writeLock(const QString &blueprintPath, const PluginLock &lock);
/// The blueprint's lock file for a child that is cut out of it, yet to be written. Null if there is none.
Result<SourceFilePtr> lockCopyFor(const QString &blueprintPath, const QString &childPath);

/// Line ends count as LF, since git may check the same file out with CRLF.
Checksums checksumsOf(const Files &files);
/// The first file that is not the same in both, or an empty string.
QString firstDifference(const Checksums &one, const Checksums &other);

} // namespace cyano::library
