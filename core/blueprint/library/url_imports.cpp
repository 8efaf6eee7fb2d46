#include "core/blueprint/library/url_imports.h"

#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/blueprint/library/storage.h"
#include "core/system/transport/http_download.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QHash>
#include <QMutex>

namespace cyano::library {

namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds firstPause = 30s;
constexpr std::chrono::seconds longestPause = 10min;

/// What this process last heard from a server.
struct Attempt
{
    std::optional<dsl::ImportResult> result;
    QDeadlineTimer nextAttempt;
    std::chrono::seconds pause = 0s;
};

/// By cache entry.
struct RecentAttempts
{
    QMutex mutex;
    QHash<QString, Attempt> attempts;
};

RecentAttempts &recent()
{
    static RecentAttempts all;
    return all;
}

QString cacheFolder()
{
    return homePath() + "/cache/imports/";
}

QString cacheFolder(const QString &address)
{
    const QByteArray hash = QCryptographicHash::hash(address.toUtf8(), QCryptographicHash::Sha256);
    return cacheFolder() + QString::fromLatin1(hash.toHex().left(32));
}

/// The copy keeps the file's name, which is what diagnostics and tabs show.
QString fileNameFor(const QString &address)
{
    const QString name = QUrl(address).fileName();
    return isSafeName(name) ? name : "import.yaml";
}

QString cachedPath(const QString &address)
{
    return contentFolder(cacheFolder(address)) + u'/' + fileNameFor(address);
}

QString withoutPassword(const QString &address)
{
    const QUrl url(address);
    return url.password().isEmpty() ? address : url.toString(QUrl::RemovePassword);
}

std::optional<dsl::ImportedFile> cachedCopy(const QString &address)
{
    const Result<SourceFilePtr> file = SourceFile::read(cachedPath(address));
    if (!file || !readEntry(cacheFolder(address)))
        return {};
    return dsl::ImportedFile{.file = *file, .url = address};
}

dsl::ImportResult withoutServer(const QString &address, dsl::ImportFailure failure)
{
    std::optional<dsl::ImportedFile> copy = cachedCopy(address);
    if (!copy) {
        failure.detail +=
            u' ' + Tr::tr("If you have a copy, map the address to it with 'cyano imports map'.");
        return Failure<dsl::ImportFailure>{failure};
    }
    const QString fetched = QFileInfo(cachedPath(address)).lastModified().date().toString(Qt::ISODate);
    copy->warning =
        Tr::tr("%1 %2 The copy fetched on %3 is used instead.").arg(failure.summary, failure.detail, fetched);
    return *copy;
}

dsl::ImportResult whileOffline(const QString &address)
{
    if (const std::optional<dsl::ImportedFile> copy = cachedCopy(address))
        return *copy;
    return withoutServer(
        address, {"import-unreachable",
                  Tr::tr("The import %1 cannot be fetched while offline.").arg(withoutPassword(address)),
                  Tr::tr("It has not been fetched before.")});
}

dsl::ImportResult accept(const QString &address, const Result<QByteArray> &download)
{
    const QString shown = withoutPassword(address);
    if (!download) {
        return withoutServer(address,
                             {"import-unreachable", Tr::tr("The import %1 could not be fetched.").arg(shown),
                              download.error()});
    }
    if (isWebPage(*download)) {
        return withoutServer(address,
                             {"import-web-page", Tr::tr("The import %1 is a web page, not YAML.").arg(shown),
                              Tr::tr("The file may have moved, or the server may want a login.")});
    }
    const Result<SourceFilePtr> file = SourceFile::fromBytes(cachedPath(address), *download);
    if (!file)
        return Failure<dsl::ImportFailure>{
            {"import-unreadable", Tr::tr("The import %1 cannot be read.").arg(shown), file.error()}};

    dsl::ImportedFile imported{.file = *file, .url = address};
    const Result<> cached =
        writeEntry(cacheFolder(address), ValueMap{{"url", shown}}, {{fileNameFor(address), *download}});
    if (!cached)
        imported.warning =
            Tr::tr("The import %1 could not be kept for offline use. %2").arg(shown, cached.error());
    return imported;
}

std::optional<dsl::ImportResult> recall(const QString &address)
{
    const QMutexLocker lock(&recent().mutex);
    const Attempt attempt = recent().attempts.value(cacheFolder(address));
    return attempt.nextAttempt.hasExpired() ? std::nullopt : attempt.result;
}

void remember(const QString &address, const dsl::ImportResult &result, bool serverAnswered)
{
    const QMutexLocker lock(&recent().mutex);
    Attempt &attempt = recent().attempts[cacheFolder(address)];
    attempt.pause =
        serverAnswered && result ? longestPause : std::clamp(attempt.pause * 2, firstPause, longestPause);
    attempt.nextAttempt = QDeadlineTimer(attempt.pause);
    attempt.result = result;
}

} // namespace

QList<dsl::ImportResult> fetchImports(const QStringList &addresses, const FetchOptions &options)
{
    QHash<QString, std::optional<dsl::ImportResult>> answers;
    QStringList due;
    QList<QUrl> urls;
    for (const QString &address : addresses) {
        if (answers.contains(address))
            continue;
        answers.insert(address, options.offline ? whileOffline(address) : recall(address));
        if (!answers.value(address)) {
            due.append(address);
            urls.append(QUrl(address));
        }
    }

    const auto downloads =
        transport::downloadAll(urls, {options.timeLimit, maxFileBytes}, options.isCancelled);
    const bool cancelled = options.isCancelled && options.isCancelled();
    for (qsizetype i = 0; i < due.size(); ++i) {
        const dsl::ImportResult result = accept(due[i], downloads[i]);
        if (downloads[i] || !cancelled)
            remember(due[i], result, bool(downloads[i]));
        answers.insert(due[i], result);
    }

    QList<dsl::ImportResult> results;
    for (const QString &address : addresses)
        results.append(answers.value(address).value());
    return results;
}

void forgetRecentFetches()
{
    const QMutexLocker lock(&recent().mutex);
    recent().attempts.clear();
}

bool isInCache(const QString &path)
{
    return path.startsWith(cacheFolder());
}

bool isWebPage(const QByteArray &body)
{
    const QByteArray start = body.left(1024).replace("\xEF\xBB\xBF", "").trimmed().toLower();
    return start.startsWith("<!doctype") || start.startsWith("<html") || start.startsWith("<head")
           || start.startsWith("<!--") || start.startsWith("<?xml");
}

} // namespace cyano::library
