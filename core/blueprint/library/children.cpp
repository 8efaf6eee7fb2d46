#include "core/blueprint/library/children.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/blueprint_library.h"
#include "core/blueprint/library/storage.h"
#include "core/system/transport/archive.h"
#include "core/system/transport/http_download.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>
#include <QTemporaryFile>

namespace cyano::library {

namespace {

using NoChild = Failure<dsl::ImportFailure>;
using FoundChild = Result<ChildFile, dsl::ImportFailure>;

const transport::DownloadLimits childLimits{std::chrono::minutes(10), qint64(512) * 1024 * 1024};

QString childCache()
{
    return homePath() + "/cache/blueprints/";
}

QString nameInCache(const QByteArray &digest)
{
    return QString::fromLatin1(digest.toHex().left(32));
}

bool leadsOut(const QString &path)
{
    return QDir::isAbsolutePath(path) || QDir::cleanPath(path).section(u'/', 0, 0) == u"..";
}

/// Gives the name of the folder in the cache.
Result<QString> unpackOnce(const QString &archivePath)
{
    QFile archive(archivePath);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (!archive.open(QIODevice::ReadOnly) || !hash.addData(&archive))
        return fail(archive.errorString() + u'.');
    if (!transport::isArchive(archivePath)) {
        return fail(Tr::tr("It is not a zip or tar file. For a YAML file, give its folder as "
                           "blueprint_archive and its name as main_file_name."));
    }
    const QString name = nameInCache(hash.result());
    if (QFileInfo::exists(childCache() + name))
        return name;
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    QDir().mkpath(childCache());
    const QTemporaryDir staging(childCache() + ".new-XXXXXX");
    if (!staging.isValid())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(childCache(), staging.errorString()));
    if (const Result<> unpacked = transport::extractArchive(archivePath, staging.filePath("new")); !unpacked)
        return unpacked.failure();
    // Another process may have been quicker.
    if (!QDir().rename(staging.filePath("new"), childCache() + name)
        && !QFileInfo::exists(childCache() + name))
        return fail(Tr::tr("%1 cannot be replaced.").arg(childCache() + name));
    return name;
}

Result<QString> downloadAndUnpack(const QString &url, const QString &recordPath, const ImportOptions &options)
{
    const Result<QByteArray> bytes =
        transport::downloadAll({QUrl(url)}, childLimits, options.isCancelled).first();
    if (!bytes)
        return bytes.failure();
    QTemporaryFile file;
    if (!file.open() || file.write(*bytes) != bytes->size() || !file.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()));
    const Result<QString> name = unpackOnce(file.fileName());
    const Result<> noted = name ? writeRecord(recordPath, ValueMap{{"folder", *name}}) : name.failure();
    return noted ? name : noted.failure();
}

FoundChild mainFileIn(const QStringList &folders, const dsl::ChildReference &reference,
                      ChildFile::Source source, const QString &shown, const ImportOptions &options)
{
    for (const QString &folder : folders) {
        const QString path = QDir::cleanPath(folder + u'/' + reference.mainFile);
        if (!leadsOut(reference.mainFile) && (QFileInfo(path).isFile() || options.unsaved.contains(path)))
            return ChildFile{source, path};
    }
    const QStringList there = QDir(folders.first()).entryList({"*.yaml", "*.yml"}, QDir::Files);
    return NoChild{
        {"child-not-found", Tr::tr("There is no '%1' in '%2'.").arg(reference.mainFile, shown),
         there.isEmpty() ? QString() : Tr::tr("Set main_file_name to one of: %1.").arg(there.join(u", "))}};
}

FoundChild mainFileInCache(const QString &name, const dsl::ChildReference &reference,
                           ChildFile::Source source, const QString &shown)
{
    const QString folder = childCache() + name;
    return mainFileIn({transport::unwrappedFolder(folder), folder}, reference, source, shown, {});
}

FoundChild childAtUrl(const dsl::ChildReference &reference, const ImportOptions &options, Download download)
{
    const QString shown = QUrl(reference.archive).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    const QString recordPath =
        childCache()
        + nameInCache(QCryptographicHash::hash(reference.archive.toUtf8(), QCryptographicHash::Sha256))
        + ".json";
    const Result<Value> record = readRecord(recordPath);
    const QString kept = record ? (*record)["folder"].string() : QString();
    const bool isKept = isSafeName(kept) && QFileInfo::exists(childCache() + kept);
    const bool mayFetch = !options.offline && download != Download::Never;
    if (isKept && (!mayFetch || download == Download::IfMissing))
        return mainFileInCache(kept, reference, ChildFile::Source::Url, shown);
    if (!mayFetch) {
        return NoChild{{"child-not-fetched", options.offline
                                                 ? Tr::tr("%1 cannot be downloaded while offline.").arg(shown)
                                                 : Tr::tr("%1 has not been downloaded yet.").arg(shown)}};
    }
    const Result<QString> name = downloadAndUnpack(reference.archive, recordPath, options);
    if (!name)
        return NoChild{
            {"child-unreadable", Tr::tr("The blueprint at %1 cannot be read.").arg(shown), name.error()}};
    return mainFileInCache(*name, reference, ChildFile::Source::Url, shown);
}

FoundChild childInFolder(const dsl::ChildReference &reference, const QString &parentFolder,
                         const ImportOptions &options)
{
    const QString &archive = reference.archive;
    if (leadsOut(archive)) {
        return NoChild{{"child-not-found", Tr::tr("'%1' is outside the blueprint's folder.").arg(archive),
                        Tr::tr("Move it into the folder, or add it to the library and give its id.")}};
    }
    const QFileInfo file(QDir::cleanPath(parentFolder + u'/' + archive));
    if (file.isDir())
        return mainFileIn({file.filePath()}, reference, ChildFile::Source::Folder, archive, options);
    if (!file.exists())
        return NoChild{
            {"child-not-found", Tr::tr("There is no '%1' in the blueprint's folder.").arg(archive)}};
    const Result<QString> name = unpackOnce(file.filePath());
    if (!name)
        return NoChild{
            {"child-unreadable", Tr::tr("The blueprint at %1 cannot be read.").arg(archive), name.error()}};
    return mainFileInCache(*name, reference, ChildFile::Source::Archive, archive);
}

} // namespace

FoundChild findChild(const dsl::ChildReference &reference, const QString &parentFolder,
                     const ImportOptions &options, Download download)
{
    if (!reference.isKnown()) {
        return NoChild{
            {"child-unknown", Tr::tr("Which blueprint this is depends on '%1', which is not known yet.")
                                  .arg(reference.unknownKey)}};
    }
    if (!reference.archive.isEmpty() && !isUrl(reference.archive))
        return childInFolder(reference, parentFolder, options);
    if (reference.archive.isEmpty() && reference.id.isEmpty()) {
        return NoChild{{"child-not-found", Tr::tr("The Component names no blueprint."),
                        Tr::tr("Give a blueprint_archive, or the id of a blueprint in the library.")}};
    }
    const auto known = findBlueprint("blueprint:" + reference.id);
    if (known)
        return ChildFile{ChildFile::Source::Library, known->path};
    if (!reference.archive.isEmpty())
        return childAtUrl(reference, options, download);
    return NoChild{{"child-not-found", known.error().summary, known.error().detail}};
}

} // namespace cyano::library
