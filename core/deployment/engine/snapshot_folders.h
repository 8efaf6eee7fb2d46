#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

#include <QStringList>

// A snapshot's `folders.json`, which tells what its `files` cannot: which folders are whole, and the modes.

namespace cyano::engine {

struct Inventory;

inline constexpr int usualFileMode = 0644;
inline constexpr int usualFolderMode = 0755;

struct FolderEntry
{
    /// From the listed folder.
    QString path;
    bool isFolder = false;
    /// The original's, but its owner can always write it and nobody else can.
    int mode = usualFileMode;

    bool hasUsualMode() const { return mode == (isFolder ? usualFolderMode : usualFileMode); }
};

Result<> writeFolderRecord(const QString &snapshot, const Inventory &inventory);

/// Its lists `whole` and `withheld`, among others. Null for a snapshot made by 0.1.0, which kept no such
/// record.
Result<Value> readFolderRecord(const QString &snapshot);

/// All that the folder at `original` held, each folder before its contents. It fails if the snapshot has only
/// a part of it.
Result<QList<FolderEntry>> listWholeFolder(const QString &snapshot, const QString &original);

} // namespace cyano::engine
