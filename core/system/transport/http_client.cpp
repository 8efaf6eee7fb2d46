#include "core/system/transport/http_client.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/system/transport/crypto.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxyFactory>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QSslKey>
#include <QThread>

namespace cyano::transport {

namespace {

class SystemProxy : public QNetworkProxyFactory
{
public:
    QList<QNetworkProxy> queryProxy(const QNetworkProxyQuery &query) override
    {
        return systemProxyForQuery(query);
    }
};

/// Qt quietly sends a request again when its connection drops, which would create a resource twice. It cannot
/// if the body refuses to rewind.
class OneWayBody : public QIODevice
{
public:
    explicit OneWayBody(QIODevice &source) : m_source(source) { open(ReadOnly | Unbuffered); }

    qint64 size() const override { return m_source.size(); }
    bool reset() override { return false; }

private:
    qint64 readData(char *data, qint64 limit) override { return m_source.read(data, limit); }
    qint64 writeData(const char *, qint64) override { return -1; }

    QIODevice &m_source;
};

Failure<HttpError> failure(HttpError::Cause cause, const QString &message)
{
    return {HttpError(cause, message)};
}

Failure<HttpError> failureOf(const QFile &file)
{
    return failure(HttpError::Cause::BadRequest,
                   QStringLiteral("%1: %2.").arg(file.fileName(), file.errorString()));
}

Failure<HttpError> failureOf(const QNetworkReply &reply, const HttpRequest &request, bool wasSent)
{
    const QString host = request.url.adjusted(QUrl::RemoveUserInfo).authority();
    switch (reply.error()) {
    case QNetworkReply::HostNotFoundError:
        return failure(HttpError::Cause::UnknownHost,
                       Tr::tr("The host %1 is unknown.").arg(request.url.host()));
    case QNetworkReply::SslHandshakeFailedError:
        return failure(HttpError::Cause::Untrusted,
                       Tr::tr("No secure connection to %1 was made: %2.").arg(host, reply.errorString()));
    case QNetworkReply::OperationCanceledError:
    case QNetworkReply::TimeoutError:
        return failure(HttpError::Cause::TimedOut,
                       Tr::tr("%1 did not answer within %2 s.")
                           .arg(host, QString::number(double(request.timeout.count()) / 1000)));
    case QNetworkReply::RemoteHostClosedError:
    case QNetworkReply::ContentReSendError:
        return failure(HttpError::Cause::ConnectionLost,
                       Tr::tr("%1 closed the connection before it had answered.").arg(host));
    default:
        // Qt's messages can quote the address, whose query may hold a signature.
        return failure(wasSent ? HttpError::Cause::ConnectionLost : HttpError::Cause::Refused,
                       Tr::tr("%1 cannot be reached: %2.")
                           .arg(host, reply.errorString().replace(reply.url().toString(), host)));
    }
}

QNetworkRequest toQt(const HttpRequest &request, const TlsTrust &trust)
{
    QNetworkRequest qt(request.url);
    qt.setHeader(QNetworkRequest::UserAgentHeader, QByteArray("Cyanotype"));
    for (const auto &[name, value] : request.headers.asKeyValueRange())
        qt.setRawHeader(name, value);
    qt.setTransferTimeout(int(request.timeout.count()));
    qt.setMaximumRedirectsAllowed(10);
    // Qt's own guard against bombs would refuse a big, repetitive YAML file, so it only backs up the limit.
    qt.setDecompressedSafetyCheckThreshold(request.maxBytes + (qint64(16) << 20));
    qt.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    if (!request.keepsCookies)
        qt.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    qt.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    const auto forReading = request.headers.isEmpty() ? QNetworkRequest::NoLessSafeRedirectPolicy
                                                      : QNetworkRequest::SameOriginRedirectPolicy;
    const bool reads = request.method == "GET" || request.method == "HEAD";
    qt.setAttribute(QNetworkRequest::RedirectPolicyAttribute,
                    reads ? forReading : QNetworkRequest::ManualRedirectPolicy);
    // Qt follows a redirect from http to https with this same request.
    if (request.url.scheme() != u"https" && !(reads && request.headers.isEmpty()))
        return qt;
    prepareOpenSsl();
    if (!trust.insecure && trust.certificates.isEmpty() && trust.ownCertificate.isEmpty())
        return qt;
    QSslConfiguration tls = QSslConfiguration::defaultConfiguration();
    if (trust.insecure)
        tls.setPeerVerifyMode(QSslSocket::VerifyNone);
    else if (!trust.certificates.isEmpty())
        tls.setCaCertificates(QSslCertificate::fromData(trust.certificates));
    if (!trust.ownCertificate.isEmpty()) {
        tls.setLocalCertificateChain(QSslCertificate::fromData(trust.ownCertificate));
        tls.setPrivateKey(QSslKey(trust.ownKey, tls.localCertificate().publicKey().algorithm()));
    }
    qt.setSslConfiguration(tls);
    return qt;
}

/// Where the same request, with its login, may be sent next. Empty if nowhere.
QUrl redirectOf(const QUrl &from, const HttpReply &reply)
{
    if ((reply.status != 307 && reply.status != 308) || !reply.headers.contains("location"))
        return {};
    const QUrl to = from.resolved(QUrl::fromEncoded(reply.headers["location"]));
    const int usualPort = from.scheme() == u"https" ? 443 : 80;
    const bool isSafe =
        from.scheme() == to.scheme() ? from.port(usualPort) == to.port(usualPort) : to.scheme() == u"https";
    return isSafe && from.host() == to.host() ? to : QUrl();
}

QNetworkReply *begin(QNetworkAccessManager &network, const QNetworkRequest &request, const QByteArray &method,
                     QIODevice &body)
{
    if (method == "GET")
        return network.get(request);
    if (method == "HEAD")
        return network.head(request);
    return network.sendCustomRequest(request, method, body.size() > 0 ? &body : nullptr);
}

int statusOf(const QNetworkReply &reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

} // namespace

Async<HttpReply, HttpError> HttpClient::send(HttpRequest request)
{
    constexpr int mostRedirects = 5;
    for (int redirects = 0;; ++redirects) {
        // A path can hold a token too, such as a webhook's, so only the origin is logged.
        const QString origin = request.url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath
                                                    | QUrl::RemoveQuery | QUrl::RemoveFragment);
        QElapsedTimer clock;
        clock.start();
        qCDebug(logHttp).noquote() << request.method << origin;
        const Result<HttpReply, HttpError> sent = co_await attempt(sendOnce(request));
        qCDebug(logHttp).noquote() << request.method << origin << "after" << clock.elapsed()
                                   << "ms:" << (sent ? QString::number(sent->status) : sent.error().message);
        if (!sent)
            co_return sent.failure();
        const HttpReply &reply = *sent;
        request.url = redirectOf(request.url, reply);
        if (request.url.isEmpty() || redirects == mostRedirects)
            co_return reply;
    }
}

Async<HttpReply, HttpError> HttpClient::sendOnce(HttpRequest request)
{
    const QString scheme = request.url.scheme();
    if (!request.url.isValid() || request.url.host().isEmpty() || (scheme != u"http" && scheme != u"https"))
        co_return failure(HttpError::Cause::BadRequest, Tr::tr("It is not an http or https address."));

    QBuffer bytes(&request.body);
    QFile upload(request.uploadFrom);
    QIODevice &source = request.uploadFrom.isEmpty() ? static_cast<QIODevice &>(bytes) : upload;
    if (!source.open(QIODevice::ReadOnly))
        co_return failureOf(upload);
    QFile download(request.downloadTo);
    if (!request.downloadTo.isEmpty() && !download.open(QIODevice::WriteOnly))
        co_return failureOf(download);

    if (!m_network) {
        m_network = std::make_shared<QNetworkAccessManager>();
        m_network->setProxyFactory(new SystemProxy);
    }
    Q_ASSERT(m_network->thread() == QThread::currentThread());
    const std::shared_ptr<QNetworkAccessManager> network = m_network;
    OneWayBody body(source);
    bool wasSent = false;
    Wakeup wakeup;
    const std::unique_ptr<QNetworkReply> reply(begin(*network, toQt(request, m_trust), request.method, body));
    wakeup.wakeOn(reply.get(), &QNetworkReply::metaDataChanged);
    wakeup.wakeOn(reply.get(), &QNetworkReply::readyRead);
    wakeup.wakeOn(reply.get(), &QNetworkReply::finished);
    QObject::connect(reply.get(), &QNetworkReply::requestSent, [&wasSent] { wasSent = true; });
    if (request.onUploadProgress)
        QObject::connect(reply.get(), &QNetworkReply::uploadProgress, request.onUploadProgress);
    if (m_trust.acceptAnyway) {
        QObject::connect(reply.get(), &QNetworkReply::sslErrors,
                         [accept = m_trust.acceptAnyway, reply = reply.get()] {
                             const QSslCertificate certificate = reply->sslConfiguration().peerCertificate();
                             if (accept(certificate.digest(QCryptographicHash::Sha256)))
                                 reply->ignoreSslErrors();
                         });
    }

    HttpReply answer;
    do {
        co_await wakeup.next();
        const QByteArray chunk = reply->isOpen() ? reply->readAll() : QByteArray();
        answer.status = statusOf(*reply);
        const bool isKept = !download.isOpen() || !answer.succeeded();
        if (isKept)
            answer.body += chunk;
        else if (download.write(chunk) != chunk.size() || !download.flush())
            co_return failureOf(download);
        const qint64 announced = isKept && request.method != "HEAD"
                                     ? reply->header(QNetworkRequest::ContentLengthHeader).toLongLong()
                                     : 0;
        if (std::max<qint64>(announced, answer.body.size()) > request.maxBytes)
            co_return failure(HttpError::Cause::TooLarge,
                              Tr::tr("The reply of %1 is too large.").arg(request.url.host()));
    } while (!reply->isFinished());

    // Qt counts a status of 400 or more as an error too, and a redirect that it may not follow.
    if (answer.status < 300 && reply->error() != QNetworkReply::NoError)
        co_return failureOf(*reply, request, wasSent);
    answer.reason = reply->attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
    if (answer.status < 400 && reply->error() != QNetworkReply::NoError)
        answer.redirectError = reply->errorString() + u'.';
    for (const auto &[name, value] : reply->rawHeaderPairs())
        answer.headers.insert(name.toLower(), value);
    co_return answer;
}

} // namespace cyano::transport
