#pragma once

#include "core/blueprint/library/import_chain.h"

namespace cyano::library {

/// The main files of the blueprints that import this file by a path, directly or through other includes.
/// Those among `openPaths` come first, and then the nearest. It is empty if nothing imports the file.
///
/// It looks at `openPaths`, and at the YAML files in and just below the file's folder and the three folders
/// above it, never leaving a repository. It reads the disk, so keep it off the GUI thread. Of the options it
/// uses `unsaved` and `isCancelled`, and it fetches nothing.
QStringList findImporters(const QString &path, const QStringList &openPaths = {},
                          const ImportOptions &options = {});

/// The blueprints, other than the one at `mainPath`, that import any of these files, with their unsaved
/// edits.
QList<SourceFilePtr> otherImportersOf(const QStringList &paths, const QString &mainPath,
                                      const QStringList &openPaths = {}, const ImportOptions &options = {});

/// The blueprints whose files mention a script, or else the nearest in the folders above it.
QStringList findScriptOwners(const QString &path, const QStringList &openPaths = {},
                             const ImportOptions &options = {});

} // namespace cyano::library
