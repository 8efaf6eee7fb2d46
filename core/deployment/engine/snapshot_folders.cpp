#include "core/deployment/engine/snapshot_folders.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/deployment/engine/snapshot.h"
#include "core/deployment/store/revision_files.h"
#include "core/system/platform/file_mode.h"
#include "core/system/platform/replace_file.h"

#include <QDirIterator>

namespace cyano::engine {

namespace {

constexpr int recordVersion = 1;

bool holds(const QString &folder, const QString &path)
{
    return path == folder || path.startsWith(folder.endsWith(u'/') ? folder : QString(folder + u'/'));
}

Result<> checkWhole(const Value &record, const QString &folder)
{
    for (const Value &path : record["withheld"].list()) {
        if (holds(folder, path.string())) {
            return fail(Tr::tr("%1 holds a secret's value, so the deployment keeps no copy of it.")
                            .arg(path.string()));
        }
    }
    for (const Value &path : record["omitted"].list()) {
        if (holds(folder, path.string())) {
            return fail(
                Tr::tr(
                    "The deployment keeps no copy of %1, which is unreadable, a broken or circular link, a "
                    "special file or a tool's own folder.")
                    .arg(path.string()));
        }
    }
    if (std::ranges::none_of(record["whole"].list(),
                             [&](const Value &top) { return holds(top.string(), folder); }))
        return fail(Tr::tr("The deployment keeps only some of the files in %1.").arg(folder));
    return {};
}

} // namespace

Result<> writeFolderRecord(const QString &snapshot, const Inventory &inventory)
{
    ValueMap modes;
    for (const QString &path : inventory.files + inventory.folders) {
        const QFileInfo file(path);
        if (!file.exists())
            continue;
        const bool isFolder = file.isDir();
        const int mode = (platform::modeOf(file.permissions()) & 0755) | (isFolder ? 0700 : 0600);
        if (mode != (isFolder ? usualFolderMode : usualFileMode))
            modes.insert({path, mode});
    }
    return platform::replaceFile(snapshot + "/folders.json",
                                 toJson(ValueMap{{"version", recordVersion},
                                                 {"whole", Value::fromStrings(inventory.tops)},
                                                 {"withheld", Value::fromStrings(inventory.withheld)},
                                                 {"omitted", Value::fromStrings(inventory.omitted)},
                                                 {"modes", modes}}));
}

Result<Value> readFolderRecord(const QString &snapshot)
{
    QFile file(snapshot + "/folders.json");
    if (!file.exists())
        return Value();
    Result<Value> record =
        file.open(QIODevice::ReadOnly) ? fromJson(file.readAll()) : fail(file.errorString() + u'.');
    if (record && (*record)["version"].toInteger() > recordVersion)
        record = fail(Tr::tr("It was written by a newer Cyanotype."));
    if (!record)
        return fail(store::unusableCopy(file.fileName(), record.error()));
    return record;
}

Result<QList<FolderEntry>> listWholeFolder(const QString &snapshot, const QString &original)
{
    const QString folder = QDir::cleanPath(original);
    const Result<Value> record = readFolderRecord(snapshot);
    if (!record)
        return record.failure();
    if (const Result<> whole = record->isNull() ? Result<>() : checkWhole(*record, folder); !whole)
        return whole.failure();
    const QDir copy(pathInSnapshot(snapshot, folder));
    QList<FolderEntry> entries;
    for (QDirIterator found(copy.path(), QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot,
                            QDirIterator::Subdirectories);
         found.hasNext();) {
        const QFileInfo entry = found.nextFileInfo();
        const QString path = copy.relativeFilePath(entry.filePath());
        const int usual = entry.isDir() ? usualFolderMode : usualFileMode;
        entries.append({path, entry.isDir(), int((*record)["modes"][folder + u'/' + path].toInteger(usual))});
    }
    std::ranges::sort(entries, {}, &FolderEntry::path);
    return entries;
}

} // namespace cyano::engine
