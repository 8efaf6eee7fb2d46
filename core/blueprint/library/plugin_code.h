#pragma once

#include "core/blueprint/library/package.h"
#include "core/blueprint/library/plugin_install.h"

// A plugin's code is kept as a folder of these:
//
//     source   its source, or its own wheel unpacked
//     own      a wagon's own wheel
//     wheels   the other wheels of a wagon that was built for this Python and machine
//     spare    the pure wheels of any other wagon, for what no index has
//     left-out the names of a wagon's private packages, which its other wheels may require

namespace cyano::library {

struct GatheredCode
{
    /// Of all its files. Empty if the package holds no code.
    QByteArray digest;
    QStringList notes;
};

/// Lays the package's code out in a folder that does not exist yet. `functions` are those that its YAML maps,
/// by which code that has no setup.py is recognised.
Result<GatheredCode> gatherCode(const Package &package, const QStringList &functions, const QString &folder);

/// Copies a source folder, less what tools have left in it. Gives a note on any link that leads out of it.
Result<QStringList> copySource(const QString &from, const QString &to);

/// Downloads or opens an archive. If a checksum is given, it is checked before anything is unpacked.
Result<Package> fetchChecked(const QString &address, const QString &sha256, const InstallOptions &options);

/// The setup.py or pyproject.toml that makes a source folder a Python package, or empty.
QString packagingFileIn(const QString &source);
/// Those of its files that say what it needs.
QStringList requirementFilesIn(const QString &source);
/// What goes on `sys.path` for it to be imported where it is.
QStringList importPathsIn(const QString &source);

} // namespace cyano::library
