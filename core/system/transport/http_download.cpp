#include "core/system/transport/http_download.h"

#include "core/base/tr.h"
#include "core/system/transport/http_client.h"

#include <QLocale>

namespace cyano::transport {

namespace {

/// Each client runs a thread, so downloads that overlap share one, unless they trust other authorities.
std::shared_ptr<HttpClient> clientTrusting(const QByteArray &certificates)
{
    if (!certificates.isEmpty())
        return std::make_shared<HttpClient>(TlsTrust{.certificates = certificates});
    thread_local std::weak_ptr<HttpClient> current;
    std::shared_ptr<HttpClient> client = current.lock();
    if (!client)
        current = client = std::make_shared<HttpClient>();
    return client;
}

Result<QByteArray> bodyOf(const Result<HttpReply, HttpError> &reply, qint64 maxBytes)
{
    if (!reply && reply.error().cause == HttpError::Cause::TooLarge) {
        return fail(Tr::tr("It is larger than the limit of %1.")
                        .arg(QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeTraditionalFormat)));
    }
    if (!reply)
        return fail(reply.error().message);
    if (reply->succeeded())
        return reply->body;
    if (!reply->redirectError.isEmpty())
        return fail(reply->redirectError);
    return fail(Tr::tr("The server answered %1.")
                    .arg(QStringLiteral("%1 %2").arg(reply->status).arg(reply->reason).trimmed()));
}

} // namespace

Async<QByteArray> download(QUrl url, DownloadLimits limits)
{
    HttpRequest request("GET", url);
    request.timeout = {};
    request.keepsCookies = true;
    request.maxBytes = limits.maxBytes;
    const std::shared_ptr<HttpClient> client = clientTrusting(limits.trustedCertificates);
    Wakeup over;
    Result<QByteArray> body = fail(
        Tr::tr("The server did not finish answering within %1 s.").arg(double(limits.time.count()) / 1000));
    Async<HttpReply, HttpError> sending = client->send(request);
    sending.start([&](const Result<HttpReply, HttpError> &reply) {
        const bool isMissing = limits.mayBeMissing && reply && reply->status == 404;
        body = isMissing ? QByteArray() : bodyOf(reply, limits.maxBytes);
        over.wake();
    });
    over.wakeAfter(limits.time);
    co_await over.next();
    co_return body;
}

QList<Result<QByteArray>> downloadAll(const QList<QUrl> &urls, const DownloadLimits &limits,
                                      const std::function<bool()> &isCancelled)
{
    QList<Result<QByteArray>> results(urls.size(), fail(Tr::tr("The download was cancelled.")));
    if (urls.isEmpty())
        return results;
    QEventLoop loop;
    qsizetype running = urls.size();
    std::vector<Async<QByteArray>> downloads;
    downloads.reserve(urls.size());
    for (qsizetype i = 0; i < urls.size(); ++i) {
        downloads.emplace_back(download(urls[i], limits)).start([&, i](const Result<QByteArray> &result) {
            results[i] = result;
            if (--running == 0)
                loop.quit();
        });
    }
    QTimer poll;
    if (isCancelled) {
        poll.callOnTimeout([&] {
            if (isCancelled())
                loop.quit();
        });
        poll.start(std::chrono::milliseconds(50));
    }
    loop.exec();
    return results;
}

} // namespace cyano::transport
