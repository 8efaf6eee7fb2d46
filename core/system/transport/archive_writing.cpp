#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/system/platform/real_path.h"
#include "core/system/platform/utf8_locale.h"
#include "core/system/transport/archive.h"
#include "core/system/transport/archive_error.h"

#include <QDateTime>
#include <QDir>
#include <QSaveFile>

#include <archive_entry.h>

namespace cyano::transport {

namespace {

bool holds(const QString &canonicalFolder, const QString &canonicalPath)
{
    return (canonicalPath + u'/').startsWith(canonicalFolder + u'/');
}

Result<> packFile(archive *writer, const QString &path, const QString &name)
{
    QFile file(path);
    const auto unreadable = [&] {
        return fail(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    };
    if (!file.open(QIODevice::ReadOnly))
        return unreadable();

    const std::unique_ptr<archive_entry, void (*)(archive_entry *)> entry(archive_entry_new(),
                                                                          archive_entry_free);
    archive_entry_copy_pathname(entry.get(), QFile::encodeName(name).constData());
    archive_entry_set_mode(entry.get(),
                           AE_IFREG | (file.permissions().testFlag(QFile::ExeOwner) ? 0755 : 0644));
    archive_entry_set_size(entry.get(), file.size());
    archive_entry_set_mtime(entry.get(), file.fileTime(QFile::FileModificationTime).toSecsSinceEpoch(), 0);
    if (archive_write_header(writer, entry.get()) < ARCHIVE_WARN)
        return fail(archiveError(writer));

    while (!file.atEnd()) {
        const QByteArray block = file.read(qint64(64) * 1024);
        if (block.isEmpty())
            return unreadable();
        if (archive_write_data(writer, block.constData(), block.size()) < 0)
            return fail(archiveError(writer));
    }
    return {};
}

Result<> pack(const QString &archivePath, const QDir &folder, const QString &rootName)
{
    const bool isZip = archivePath.endsWith(u".zip", Qt::CaseInsensitive);
    if (!isZip && !archivePath.endsWith(u".tar.gz", Qt::CaseInsensitive)
        && !archivePath.endsWith(u".tgz", Qt::CaseInsensitive))
        return fail(Tr::tr("Its name must end in .zip, .tar.gz or .tgz."));
    if (holds(folder.canonicalPath(), QDir::home().canonicalPath()))
        return fail(
            Tr::tr("It would hold your whole home folder. Move the blueprint to a folder of its own."));
    const platform::Utf8Locale locale;
    const Result<QStringList> files = filesToPack(folder.path());
    if (!files)
        return files.failure();

    QSaveFile output(archivePath);
    if (!output.open(QIODevice::WriteOnly))
        return fail(output.errorString() + u'.');
    const std::unique_ptr<archive, int (*)(archive *)> writer(archive_write_new(), archive_write_free);
    if (isZip) {
        archive_write_set_format_zip(writer.get());
    } else {
        archive_write_set_format_pax_restricted(writer.get());
        archive_write_add_filter_gzip(writer.get());
    }
    if (archive_write_open_fd(writer.get(), output.handle()) != ARCHIVE_OK)
        return fail(archiveError(writer.get()));

    const QString itself = QFileInfo(archivePath).canonicalFilePath();
    for (const QString &name : *files) {
        const QString path = folder.filePath(name);
        if (QFileInfo(path).canonicalFilePath() == itself)
            continue;
        if (const Result<> packed =
                packFile(writer.get(), path, rootName.isEmpty() ? name : rootName + u'/' + name);
            !packed)
            return packed;
    }
    if (archive_write_close(writer.get()) != ARCHIVE_OK)
        return fail(archiveError(writer.get()));
    return output.commit() ? Result<>() : fail(output.errorString() + u'.');
}

} // namespace

Result<QStringList> filesToPack(const QString &folder, const ArchiveLimits &limits)
{
    const QDir root(QDir(folder).canonicalPath());
    if (!QFileInfo(folder).isDir())
        return fail(Tr::tr("%1 is not a folder.").arg(folder));

    const QString state = QFileInfo(homePath()).canonicalFilePath();
    QStringList files;
    qint64 bytes = 0;
    for (QStringList folders{QString()}; !folders.isEmpty();) {
        const QString prefix = folders.takeLast();
        const QDir current(root.filePath(prefix));
        if (!current.isReadable())
            return fail(Tr::tr("The folder %1 cannot be read.").arg(current.path()));
        for (const QFileInfo &entry :
             current.entryInfoList(QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot)) {
            const QString name = prefix + entry.fileName();
            if (entry.fileName() == u".git" || (entry.isDir() && entry.canonicalFilePath() == state))
                continue;
            if (entry.isSymLink() && !holds(root.path(), platform::realPath(entry)))
                return fail(Tr::tr("The link '%1' leads outside %2.").arg(name, folder));
            if (entry.isSymLink() && holds(entry.canonicalFilePath(), current.canonicalPath()))
                return fail(Tr::tr("The link '%1' leads to a folder that holds it.").arg(name));
            if (entry.isDir()) {
                folders.append(name + u'/');
            } else {
                files.append(name);
                bytes += entry.size();
            }
        }
        if (files.size() + folders.size() > limits.maxEntries || bytes > limits.maxBytes) {
            return fail(
                Tr::tr("The folder %1 holds more than the limit of %2 files or %3 MB.")
                    .arg(folder, QString::number(limits.maxEntries), QString::number(limits.maxBytes >> 20)));
        }
    }
    files.sort();
    return files;
}

Result<> writeArchive(const QString &archivePath, const QString &folder, const QString &rootName)
{
    if (const Result<> packed = pack(archivePath, folder, rootName); !packed)
        return fail(Tr::tr("The archive %1 cannot be written. %2").arg(archivePath, packed.error()));
    return {};
}

} // namespace cyano::transport
