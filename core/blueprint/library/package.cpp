#include "core/blueprint/library/package.h"

#include "core/base/tr.h"
#include "core/blueprint/library/addresses.h"
#include "core/blueprint/library/url_imports.h"
#include "core/blueprint/yaml/document.h"
#include "core/system/transport/archive.h"
#include "core/system/transport/http_download.h"

#include <QCryptographicHash>
#include <QDir>

namespace cyano::library {

namespace {

const transport::DownloadLimits packageLimits{std::chrono::minutes(10), qint64(512) * 1024 * 1024};
constexpr qsizetype maxImportedFiles = 200;

} // namespace

QString sha256Of(const QString &path)
{
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? QString::fromLatin1(hash.result().toHex())
                                                                 : QString();
}

Result<Package> Package::open(const QString &location, const PackageOptions &options)
{
    Package package;
    package.m_options = options;
    package.m_scratch = std::make_shared<QTemporaryDir>();
    if (!package.m_scratch->isValid())
        return fail(Tr::tr("No temporary folder can be made: %1.").arg(package.m_scratch->errorString()));

    Result<> opened;
    const QFileInfo file(location.startsWith(u"file:") ? QUrl(location).toLocalFile() : location);
    package.m_source = QDir::cleanPath(file.absoluteFilePath());
    if (isUrl(location)) {
        const QString raw = rawAddressOf(location);
        opened = package.openUrl(QUrl(raw.isEmpty() ? location : raw));
    } else if (!file.exists()) {
        opened = fail(Tr::tr("There is no file or folder at %1.").arg(location));
    } else if (file.isDir()) {
        package.m_folder = package.m_source;
    } else if (transport::isArchive(package.m_source)) {
        opened = package.unpack(package.m_source);
    } else {
        package.m_folder = file.absolutePath();
        package.m_fileName = file.fileName();
    }
    return opened ? Result<Package>(package) : opened.failure();
}

Result<> Package::openUrl(const QUrl &url)
{
    m_source = url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
    if (m_options.offline)
        return fail(Tr::tr("%1 cannot be downloaded while offline.").arg(m_source));
    const auto download = transport::downloadAll({url}, packageLimits, m_options.isCancelled).takeFirst();
    if (!download)
        return fail(Tr::tr("%1 could not be downloaded. %2").arg(m_source, download.error()));
    if (isWebPage(*download))
        return fail(Tr::tr("%1 is a web page. Give the address of the file itself.").arg(m_source));

    const QString name = isSafeName(url.fileName()) ? url.fileName() : "download";
    QFile file(m_scratch->filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(*download) < 0 || !file.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()));
    if (transport::isArchive(file.fileName()))
        return unpack(file.fileName());
    m_url = url;
    m_fileName = name;
    m_downloaded = *download;
    return {};
}

Result<> Package::unpack(const QString &archivePath)
{
    if (const QString &expected = m_options.archiveSha256; !expected.isEmpty()) {
        if (const QString found = sha256Of(archivePath); found != expected.toLower()) {
            return fail(
                Tr::tr(
                    "%1 is not the file that was expected, and was not used. Its SHA-256 is %2 instead of %3.")
                    .arg(m_source, found, expected));
        }
    }
    const QString folder = m_scratch->filePath(".unpacked");
    Result<> unpacked = transport::extractArchive(archivePath, folder, {}, m_options.wantedFromArchive);
    m_folder = transport::unwrappedFolder(folder);
    m_archivePath = archivePath;
    return unpacked;
}

Result<QByteArray> Package::read(const QString &name) const
{
    if (!m_folder.isEmpty()) {
        const Result<SourceFilePtr> file = SourceFile::read(m_folder + u'/' + name);
        return file ? Result<QByteArray>((*file)->toBytes()) : fail(name + ": " + file.error());
    }
    if (name == m_fileName)
        return m_downloaded;
    const auto download =
        transport::downloadAll({m_url.resolved(QUrl(name))}, {}, m_options.isCancelled).takeFirst();
    if (!download)
        return fail(name + ": " + download.error());
    if (isWebPage(*download))
        return fail(Tr::tr("%1 is a web page. Give the address of the file itself.").arg(name));
    return *download;
}

Result<Value> Package::parse(const QString &name, const QByteArray &bytes)
{
    const Result<SourceFilePtr> file = SourceFile::fromBytes(name, bytes);
    if (!file)
        return fail(name + ": " + file.error());
    const yaml::DocumentPtr document = yaml::Document::parse(*file);
    for (const Diagnostic &fault : document->diagnostics()) {
        if (fault.severity == Severity::Error) {
            return fail(Tr::tr("%1 is not valid YAML. Line %2: %3")
                            .arg(name, QString::number(fault.range.start().line), fault.summary));
        }
    }
    if (!document->value().isMap())
        return fail(Tr::tr("%1 is not a YAML mapping.").arg(name));
    return document->value();
}

Files Package::withImports(Files files) const
{
    for (QStringList unread = files.keys(); !unread.isEmpty() && files.size() < maxImportedFiles;) {
        const QString importer = unread.takeFirst();
        const Result<Value> content = parse(importer, files.value(importer));
        for (const Value &import : content ? (*content)["imports"].list() : ValueList()) {
            const QString address = import.string().section("--", -1);
            const QString name = QDir::cleanPath(QFileInfo(importer).path() + u'/' + address);
            const bool isInside =
                !address.contains(u':') && !address.startsWith(u'/') && !name.startsWith(u"..");
            if (address.isEmpty() || !isInside || files.contains(name))
                continue;
            // One that is missing may be built in or mapped. If not, compiling will say so.
            if (const Result<QByteArray> bytes = read(name)) {
                files.insert(name, *bytes);
                unread.append(name);
            }
        }
    }
    return files;
}

} // namespace cyano::library
