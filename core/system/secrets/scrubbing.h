#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QStringList>

namespace cyano::secrets {

/// Those of the texts that are in a file of the folder which has changed since then.
QStringList findInFolder(const QString &folder, const QStringList &texts, const QDateTime &since);

/// Overwrites each of the texts with asterisks in the folder's files, which keep their size. It changes
/// nothing that a link leads to. Gives the files that it changed, relative to the folder.
Result<QStringList> scrubFolder(const QString &folder, const QStringList &texts);

} // namespace cyano::secrets
