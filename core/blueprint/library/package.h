#pragma once

#include "core/base/value.h"
#include "core/blueprint/library/storage.h"

#include <QTemporaryDir>
#include <QUrl>

#include <functional>

namespace cyano::library {

struct PackageOptions
{
    bool offline = false;
    /// Both are optional.
    std::function<bool()> isCancelled;
    std::function<bool(const QString &)> wantedFromArchive;
    /// If it is given, an archive that has another is refused.
    QString archiveSha256;
};

/// In hexadecimal; empty if the file cannot be read.
QString sha256Of(const QString &path);

/// Something that is being added to the library: a file, folder or archive, here or at a URL.
/// Whichever it is, it is read as a folder of files.
class Package
{
public:
    static Result<Package> open(const QString &location, const PackageOptions &options);

    /// An absolute path, or a URL without its credentials.
    const QString &source() const { return m_source; }
    /// The file that the location named; empty for a folder or an archive.
    const QString &fileName() const { return m_fileName; }
    /// Empty for a single file at a URL, whose neighbours cannot be listed.
    const QString &folder() const { return m_folder; }
    /// The archive that the folder was unpacked from, as long as this object lives; or empty.
    const QString &archivePath() const { return m_archivePath; }

    Result<QByteArray> read(const QString &name) const;
    /// The value of a file that must be a YAML mapping.
    static Result<Value> parse(const QString &name, const QByteArray &bytes);
    /// Adds whatever the files import by relative paths, as far as that is in the package.
    Files withImports(Files files) const;

private:
    Result<> openUrl(const QUrl &url);
    Result<> unpack(const QString &archivePath);

    PackageOptions m_options;
    QString m_source;
    QString m_fileName;
    QString m_folder;
    QString m_archivePath;
    QUrl m_url;
    QByteArray m_downloaded;
    std::shared_ptr<QTemporaryDir> m_scratch;
};

} // namespace cyano::library
