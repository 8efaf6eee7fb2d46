#include "core/blueprint/library/storage.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/system/platform/replace_file.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

#include <algorithm>

namespace cyano::library {

namespace {

constexpr int formatVersion = 1;

QString recordPath(const QString &entryFolder)
{
    return entryFolder + "/entry.json";
}

Result<Value> parseRecord(const QString &path)
{
    const Result<SourceFilePtr> file = SourceFile::read(path);
    return file ? fromJson((*file)->text().toUtf8()) : file.failure();
}

Result<> checkNotNewer(const QString &path, const Result<Value> &record)
{
    if (record && (*record)["format"].toInteger() > formatVersion)
        return fail(Tr::tr("%1 was written by a newer Cyanotype. Upgrade to use it.").arg(path));
    return {};
}

} // namespace

Result<> writeBytes(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return {};
}

Result<Value> readRecord(const QString &path)
{
    if (!QFileInfo::exists(path))
        return Value();
    Result<Value> record = parseRecord(path);
    if (const Result<> usable = checkNotNewer(path, record); !usable)
        return usable.failure();
    if (!record || !(*record)["format"].isInteger())
        return fail(Tr::tr("%1 is damaged. %2").arg(path, record ? QString() : record.error()).trimmed());
    return record;
}

Result<> writeRecord(const QString &path, const Value &record)
{
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    if (const Result<> usable = checkNotNewer(path, parseRecord(path)); !usable)
        return usable;
    QDir().mkpath(QFileInfo(path).path());
    return platform::replaceFile(path,
                                 toJson(record.with("format", formatVersion), JsonStyle::Indented) + '\n');
}

Result<Value> readEntry(const QString &entryFolder)
{
    return readRecord(recordPath(entryFolder));
}

QString contentFolder(const QString &entryFolder)
{
    return entryFolder + "/files";
}

Result<> writeEntry(const QString &entryFolder, const Value &record, const Files &files)
{
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    const QString path = recordPath(entryFolder);
    if (const Result<> usable = checkNotNewer(path, parseRecord(path)); !usable)
        return usable;

    const QString parent = QFileInfo(entryFolder).path();
    QDir().mkpath(parent);
    // Listings pass over names that start with a dot.
    const QTemporaryDir staging(parent + "/.new-XXXXXX");
    if (!staging.isValid())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(parent, staging.errorString()));
    const QString fresh = staging.filePath("new");
    for (const auto &[name, bytes] : files.asKeyValueRange()) {
        if (const Result<> written = writeBytes(contentFolder(fresh) + u'/' + name, bytes); !written)
            return written;
    }
    if (const Result<> written = writeRecord(recordPath(fresh), record); !written)
        return written;

    QDir().rename(entryFolder, staging.filePath("old"));
    if (!QDir().rename(fresh, entryFolder)) {
        QDir().rename(staging.filePath("old"), entryFolder);
        return fail(Tr::tr("%1 cannot be replaced.").arg(entryFolder));
    }
    return {};
}

Result<> rewriteEntryRecord(const QString &entryFolder, const Value &record)
{
    return writeRecord(recordPath(entryFolder), record);
}

Result<> removeEntry(const QString &entryFolder)
{
    const QString path = recordPath(entryFolder);
    if (const Result<> usable = checkNotNewer(path, parseRecord(path)); !usable)
        return usable;
    if (!QDir(entryFolder).removeRecursively())
        return fail(Tr::tr("%1 cannot be removed.").arg(entryFolder));
    return {};
}

bool isSafeName(const QString &name)
{
    const auto isAlphanumeric = [](QChar c) { return c.unicode() < 128 && c.isLetterOrNumber(); };
    const auto isAllowed = [&](QChar c) { return isAlphanumeric(c) || QStringView(u"._-+!").contains(c); };
    return !name.isEmpty() && name.size() <= 200 && isAlphanumeric(name.front())
           && std::ranges::all_of(name, isAllowed);
}

} // namespace cyano::library
