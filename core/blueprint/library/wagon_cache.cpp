#include "core/blueprint/library/wagon_cache.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/package.h"
#include "core/system/platform/replace_file.h"
#include "core/system/transport/archive.h"
#include "core/system/transport/http_download.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>

namespace cyano::library {

namespace {

QString pathInWagonCache(const QString &sha256)
{
    return homePath() + "/cache/wagons/" + sha256 + ".wgn";
}

} // namespace

QString sha256OfBytes(const QByteArray &bytes)
{
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

bool isSha256(const QString &text)
{
    const auto isDigit = [](QChar c) { return QStringView(u"0123456789abcdef").contains(c); };
    return text.size() == 64 && std::ranges::all_of(text, isDigit);
}

QString cachedWagon(const QString &sha256)
{
    const QString path = pathInWagonCache(sha256);
    return isSha256(sha256) && sha256Of(path) == sha256 ? path : QString();
}

Result<QString> cacheWagon(const QString &address, const std::function<bool()> &isCancelled)
{
    const transport::DownloadLimits limits{std::chrono::minutes(10), qint64(512) * 1024 * 1024};
    const Result<QByteArray> bytes = transport::downloadAll({QUrl(address)}, limits, isCancelled).takeFirst();
    if (!bytes)
        return fail(Tr::tr("%1 could not be downloaded. %2").arg(address, bytes.error()));
    if (const Result<QString> home = ensureHome(); !home)
        return home;
    const QString sha256 = sha256OfBytes(*bytes);
    const QString path = pathInWagonCache(sha256);
    QDir().mkpath(QFileInfo(path).path());
    if (const Result<> written = platform::replaceFile(path, *bytes); !written)
        return written.failure();
    if (!transport::isArchive(path)) {
        QFile::remove(path);
        return fail(Tr::tr("The download from %1 is not a wagon (a plugin's .wgn package).").arg(address));
    }
    return sha256;
}

} // namespace cyano::library
