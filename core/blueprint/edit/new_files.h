#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace cyano::edit {

/// A file that a change brings into a blueprint's folder.
struct NewFile
{
    /// Absolute.
    QString path;
    QByteArray bytes;
    bool isExecutable = false;

    bool isOnDisk() const;
};

/// Whether a file at this path from `folder` would lie inside it, through any links, and be neither hidden
/// nor in a hidden folder such as `.git`.
bool staysInside(const QString &folder, const QString &relativePath);

/// Refuses a file that is there already, or that does not stay inside `folder`. A failure leaves nothing
/// behind. Gives the folders that it had to make, outermost first.
Result<QStringList> writeNewFiles(const QString &folder, const QList<NewFile> &files);

/// Removes the files, and those of the folders that are empty then. Gives the files that would not go.
QStringList removeNewFiles(const QList<NewFile> &files, const QStringList &folders);

} // namespace cyano::edit
