#include "core/system/transport/http_download.h"

#include "core/system/transport/crypto.h"
#include "core/system/transport/http_client.h"

#include <QEventLoop>
#include <QLocale>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace cyano::transport {

namespace {

/// Each manager runs a thread, so downloads that overlap share one.
std::shared_ptr<QNetworkAccessManager> sharedNetwork()
{
    thread_local std::weak_ptr<QNetworkAccessManager> current;
    std::shared_ptr<QNetworkAccessManager> network = current.lock();
    if (!network)
        current = network = makeNetwork();
    return network;
}

} // namespace

HttpDownload::HttpDownload(const QUrl &url, const DownloadLimits &limits, QObject *parent) : QObject(parent)
{
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != u"http" && url.scheme() != u"https")) {
        QTimer::singleShot(0, this,
                           [this] { emit finished(fail(tr("It is not an http or https address."))); });
        return;
    }

    prepareOpenSsl();
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, QByteArray("Cyanotype"));
    request.setMaximumRedirectsAllowed(10);
    // Qt's own guard against bombs would refuse a big, repetitive YAML file, so it only backs up the limit.
    request.setDecompressedSafetyCheckThreshold(limits.maxBytes + DownloadLimits().maxBytes);
    if (limits.trustedCertificates.isEmpty()) {
        m_network = sharedNetwork();
    } else {
        // A shared manager would reuse a connection that was checked against other authorities.
        m_network = makeNetwork();
        QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
        tls.setCaCertificates(QSslCertificate::fromData(limits.trustedCertificates));
        request.setSslConfiguration(tls);
    }
    m_reply.reset(m_network->get(request));

    const auto checkSize = [this, limits] {
        const qint64 announced = m_reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (std::max(announced, m_reply->bytesAvailable()) > limits.maxBytes) {
            abandon(tr("It is larger than the limit of %1.")
                        .arg(QLocale().formattedDataSize(limits.maxBytes, 0,
                                                         QLocale::DataSizeTraditionalFormat)));
        }
    };
    connect(m_reply.get(), &QNetworkReply::metaDataChanged, this, checkSize);
    connect(m_reply.get(), &QNetworkReply::readyRead, this, checkSize);
    QTimer::singleShot(limits.time, this, [this, limits] {
        abandon(
            tr("The server did not finish answering within %1 s.").arg(double(limits.time.count()) / 1000));
    });
    // Queued, so that a receiver may delete this while the reply is aborting.
    connect(
        m_reply.get(), &QNetworkReply::finished, this, [this] { emit finished(outcome()); },
        Qt::QueuedConnection);
}

HttpDownload::~HttpDownload() = default;

void HttpDownload::abandon(const QString &reason)
{
    if (!m_abandonedBecause.isEmpty() || m_reply->isFinished())
        return;
    m_abandonedBecause = reason;
    m_reply->abort();
}

Result<Downloaded> HttpDownload::outcome() const
{
    if (!m_abandonedBecause.isEmpty())
        return fail(m_abandonedBecause);
    const int status = m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const bool broken = m_reply->error() != QNetworkReply::NoError;
    if (status >= 400 || (status >= 300 && !broken)) {
        const QString phrase = m_reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
        return fail(
            tr("The server answered %1.").arg(QStringLiteral("%1 %2").arg(status).arg(phrase).trimmed()));
    }
    if (broken)
        return fail(m_reply->errorString() + u'.');
    return Downloaded{m_reply->readAll(), m_reply->url()};
}

QList<Result<Downloaded>> downloadAll(const QList<QUrl> &urls, const DownloadLimits &limits,
                                      const std::function<bool()> &isCancelled)
{
    QList<Result<Downloaded>> results(urls.size(), fail(HttpDownload::tr("The download was cancelled.")));
    if (urls.isEmpty())
        return results;
    QEventLoop loop;
    qsizetype running = urls.size();
    for (qsizetype i = 0; i < urls.size(); ++i) {
        QObject::connect(new HttpDownload(urls[i], limits, &loop), &HttpDownload::finished, &loop,
                         [&, i](const Result<Downloaded> &result) {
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
