#pragma once

#include "core/deployment/model/revision.h"

#include <QDir>

// How the user's folder differs from a stored revision's copy of it. Each function reads the disk, and gives
// the user's own paths, sorted. Editors' backups and the layout of the canvas do not count.

namespace cyano::workflow {
class Extensions;
}

namespace cyano::engine {

/// The main file, and the imports from this machine's disk, that have changed or gone.
QStringList changedSources(const dsl::Blueprint &blueprint);

/// The changed sources; those of `files` that the revision lacks or has otherwise; and its files that have
/// gone.
QStringList changedFiles(const model::Revision &revision, const QStringList &files);

/// The same without an inventory, for a notice. It does not read a large file that seems untouched, and finds
/// nothing if the blueprint has gone, since there is then nothing to take from the folder.
QStringList editedFiles(const model::Revision &revision, const workflow::Extensions &extensions);

/// Where its main file was.
QDir originalFolderOf(const model::Revision &revision);

/// The scripts and other files, but not the blueprint's own, that differ between two revisions. These are
/// named from the blueprint's folder, which may have moved. If `after` is not stored yet, `originals` are its
/// files.
QStringList filesThatDiffer(const model::Revision &before, const model::Revision &after,
                            const QStringList &originals = {});

/// Of the content of those among them that the new blueprint names. Others in its folder, such as a log, may
/// change at any time.
QByteArray digestOfChangedFiles(const model::Revision &before, const model::Revision &after,
                                const QStringList &originals);

} // namespace cyano::engine
