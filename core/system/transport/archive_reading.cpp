#include "core/base/tr.h"
#include "core/system/platform/real_path.h"
#include "core/system/platform/utf8_locale.h"
#include "core/system/transport/archive.h"
#include "core/system/transport/archive_error.h"

#include <QDir>
#include <QMap>

#include <algorithm>

#include <archive_entry.h>

namespace cyano::transport {

namespace {

constexpr qsizetype blockSize = qsizetype(64) * 1024;

bool leadsOut(const QString &relativePath)
{
    const QString path = QDir::cleanPath(relativePath);
    return QDir::isAbsolutePath(path) || path == u".." || path.startsWith(u"../");
}

Failure<QString> escapes(const QString &path)
{
    return fail(Tr::tr("Its entry '%1' leads outside the archive.").arg(path));
}

Failure<QString> unwritable(const QString &path)
{
    return fail(Tr::tr("Its entry '%1' cannot be written.").arg(path));
}

/// What a zip's names are in unless it says otherwise, as Python and so Cloudify read them.
QString fromCodePage437(QByteArrayView bytes)
{
    static constexpr QStringView upperHalf =
        u"ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
        u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00A0";
    QString text;
    for (const char byte : bytes)
        text += uchar(byte) < 0x80 ? QChar::fromLatin1(byte) : upperHalf[uchar(byte) - 0x80];
    return text;
}

/// Symbolic links are made last of all, so that nothing is ever written through one.
class Extraction
{
public:
    Extraction(const QString &folder, const ArchiveLimits &limits)
        : m_reader(archive_read_new(), archive_read_free), m_folder(folder), m_limits(limits)
    {
        archive_read_support_format_zip(m_reader.get());
        archive_read_support_format_tar(m_reader.get());
        archive_read_support_filter_gzip(m_reader.get());
        archive_read_support_filter_bzip2(m_reader.get());
        archive_read_support_filter_xz(m_reader.get());
    }

    Result<> run(const QString &archivePath, const std::function<bool(const QString &)> &wanted)
    {
        QFile file(archivePath);
        if (!file.open(QIODevice::ReadOnly))
            return fail(file.errorString() + u'.');
        if (archive_read_open_fd(m_reader.get(), file.handle(), blockSize) < ARCHIVE_WARN)
            return damaged();

        for (int count = 1;; ++count) {
            archive_entry *entry = nullptr;
            const int status = archive_read_next_header(m_reader.get(), &entry);
            if (status == ARCHIVE_EOF)
                return makeLinks();
            if (status != ARCHIVE_OK && (status != ARCHIVE_WARN || !archive_entry_pathname(entry)))
                return damaged();
            if (count > m_limits.maxEntries)
                return fail(Tr::tr("It has more than the limit of %1 entries.").arg(m_limits.maxEntries));
            const QByteArrayView name(archive_entry_pathname(entry));
            // Names that differ only in their unreadable bytes would overwrite each other.
            if (!name.isValidUtf8() && !isZip())
                return fail(Tr::tr("The name of its entry '%1' is not UTF-8.").arg(QString::fromUtf8(name)));
            const QString path =
                QDir::cleanPath(name.isValidUtf8() ? QString::fromUtf8(name) : fromCodePage437(name));
            if (leadsOut(path))
                return escapes(path);
            if (const Result<> room = checkRoomFor(archive_entry_size(entry)); !room)
                return room;
            if (wanted && !wanted(path))
                m_bytes += archive_entry_size(entry); // Skipping it takes as long as unpacking it.
            else if (const Result<> done = extract(entry, path); !done)
                return done;
        }
    }

private:
    Failure<QString> damaged() const { return fail(archiveError(m_reader.get())); }
    bool isZip() const
    {
        return (archive_format(m_reader.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
    }

    Result<> checkRoomFor(qint64 bytes) const
    {
        if (bytes > m_limits.maxBytes - m_bytes)
            return fail(Tr::tr("It unpacks to more than the limit of %1 MB.").arg(m_limits.maxBytes >> 20));
        return {};
    }

    Result<> extract(archive_entry *entry, const QString &path)
    {
        const auto mode = archive_entry_mode(entry);
        const auto kind = mode & AE_IFMT;
        const QString destination = m_folder.filePath(path);
        if (!QDir().mkpath(kind == AE_IFDIR ? destination : QFileInfo(destination).path()))
            return unwritable(path);
        if (const char *original = archive_entry_hardlink(entry))
            return copyFile(QFile::decodeName(original), path);
        if (kind == AE_IFLNK)
            m_links.insert(path, QFile::decodeName(archive_entry_symlink(entry)));
        return kind == AE_IFREG ? writeFile(path, (mode & 0100) != 0) : Result<>();
    }

    Result<> writeFile(const QString &path, bool executable)
    {
        QFile file(m_folder.filePath(path));
        if (!file.open(QIODevice::WriteOnly))
            return unwritable(path);
        while (const qint64 size = archive_read_data(m_reader.get(), m_block.data(), blockSize)) {
            if (size < 0)
                return damaged();
            // A header can lie about the size.
            if (const Result<> room = checkRoomFor(size); !room)
                return room;
            m_bytes += size;
            if (file.write(m_block.constData(), size) != size)
                return unwritable(path);
        }
        if (!file.flush() || (executable && !file.setPermissions(file.permissions() | QFile::ExeOwner)))
            return unwritable(path);
        return {};
    }

    Result<> copyFile(const QString &original, const QString &path)
    {
        if (leadsOut(original))
            return escapes(path);
        QFile file(m_folder.filePath(QDir::cleanPath(original)));
        if (const Result<> room = checkRoomFor(file.size()); !room)
            return room;
        m_bytes += file.size();
        return file.copy(m_folder.filePath(path)) ? Result<>() : unwritable(path);
    }

    Result<> makeLinks() const
    {
        for (const auto &[path, target] : m_links.asKeyValueRange()) {
            if (QDir::isAbsolutePath(target) || leadsOut(QFileInfo(path).path() + u'/' + target))
                return escapes(path);
            if (!QFile::link(target, m_folder.filePath(path)))
                return unwritable(path);
        }
        // A link that looks harmless can still get out by way of another.
        const QString root = m_folder.canonicalPath() + u'/';
        for (const QString &path : m_links.keys()) {
            const QString target = platform::realPath(QFileInfo(m_folder.filePath(path)));
            if (target.isEmpty())
                QFile::remove(m_folder.filePath(path));
            else if (!(target + u'/').startsWith(root))
                return escapes(path);
        }
        return {};
    }

    std::unique_ptr<archive, int (*)(archive *)> m_reader;
    QDir m_folder;
    ArchiveLimits m_limits;
    qint64 m_bytes = 0;
    QByteArray m_block{blockSize, '\0'};
    QMap<QString, QString> m_links;
};

} // namespace

bool isArchive(const QString &path)
{
    QFile file(path);
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(262) : QByteArray();
    const auto signatures = {"PK\3\4", "PK\5\6", "\x1f\x8b", "BZh9", "\3757zXZ"};
    return start.mid(257) == "ustar" || std::ranges::any_of(signatures, [&](const char *signature) {
               return start.startsWith(signature);
           });
}

Result<> extractArchive(const QString &archivePath, const QString &folder, const ArchiveLimits &limits,
                        const std::function<bool(const QString &)> &wanted)
{
    const bool existed = QFileInfo::exists(folder);
    if (existed
        && !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot))
        return fail(Tr::tr("The folder %1 is not empty.").arg(folder));
    if (!QDir().mkpath(folder))
        return fail(Tr::tr("The folder %1 cannot be created.").arg(folder));

    const platform::Utf8Locale locale;
    const Result<> done = Extraction(folder, limits).run(archivePath, wanted);
    if (done)
        return {};
    const QFile::Permissions permissions = QFile::permissions(folder);
    QDir(folder).removeRecursively();
    if (existed)
        QDir().mkdir(folder, permissions);
    return fail(
        Tr::tr("The archive %1 cannot be unpacked. %2").arg(QFileInfo(archivePath).fileName(), done.error()));
}

QString unwrappedFolder(const QString &folder)
{
    QFileInfoList entries = QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot);
    // The Finder adds this to every zip.
    entries.removeIf([](const QFileInfo &entry) { return entry.fileName() == u"__MACOSX"; });
    return entries.size() == 1 && entries.first().isDir() ? entries.first().filePath() : folder;
}

} // namespace cyano::transport
