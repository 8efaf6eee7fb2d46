#pragma once

#include "core/base/async.h"
#include "core/base/retry.h"

#include <QMap>
#include <QUrl>

class QNetworkAccessManager;

namespace cyano::transport {

using HttpHeaders = QMap<QByteArray, QByteArray>;

/// Which https servers are believed.
struct TlsTrust
{
    /// PEM. If given, these are the only authorities trusted.
    QByteArray certificates;
    bool insecure = false;
    /// Asked about a certificate that no authority vouches for, by its SHA-256, before anything is sent.
    std::function<bool(const QByteArray &digest)> acceptAnyway;
    /// PEM, for a server that asks who the client is. The certificate may be followed by its chain.
    QByteArray ownCertificate;
    QByteArray ownKey;
};

struct HttpRequest
{
    explicit HttpRequest(QByteArray method, QUrl url) : method(std::move(method)), url(std::move(url)) {}

    QByteArray method;
    QUrl url;
    HttpHeaders headers;
    QByteArray body;
    /// A file to send in place of the body.
    QString uploadFrom;
    /// Optional.
    std::function<void(qint64 sent, qint64 total)> onUploadProgress;
    /// A file for the body of a successful reply, which may then be of any size.
    QString downloadTo;
    /// How long nothing may be sent or received, or 0 for no limit.
    std::chrono::milliseconds timeout = std::chrono::seconds(120);
    /// Whether a cookie that a redirect sets is sent on, as some download sites require.
    bool keepsCookies = false;
    qint64 maxBytes = qint64(256) * 1024 * 1024;
};

/// Whatever the server answered, with any status.
struct HttpReply
{
    int status = 0;
    /// The words after the status, such as `Not Found`.
    QString reason;
    /// Why a redirect was not followed, if that is known.
    QString redirectError;
    /// The names are in lower case.
    HttpHeaders headers;
    QByteArray body;

    bool succeeded() const { return status >= 200 && status < 300; }
};

/// Why there is no complete reply.
struct HttpError
{
    enum class Cause { BadRequest, UnknownHost, Refused, Untrusted, TimedOut, ConnectionLost, TooLarge };

    HttpError(Cause cause, QString message)
        : cause(cause),
          retry(Retry::helpsIf(cause != Cause::BadRequest && cause != Cause::Untrusted
                               && cause != Cause::TooLarge)),
          message(std::move(message))
    {
    }
    /// So that a coroutine which fails with text may await one that fails with this.
    operator QString() const { return message; }

    /// Whether the server may have acted on the request.
    bool mayHaveArrived() const { return cause >= Cause::TimedOut; }

    Cause cause;
    Retry retry;
    /// A sentence with the cause, and of the address at most the host.
    QString message;
};

/// Sends requests through the system's proxy, over up to six connections to each host, which it keeps open.
/// It does nothing until the first request, loads TLS only for an address that needs it, and belongs to one
/// thread with an event loop.
///
/// GET and HEAD follow redirects, to another origin only if they have no headers. Any request follows a 307
/// or 308 within its origin, or from http to https on its host. Otherwise one with a body is sent at most
/// once.
class HttpClient
{
public:
    explicit HttpClient(TlsTrust trust = TlsTrust()) : m_trust(std::move(trust)) {}

    /// The client must outlive the request.
    Async<HttpReply, HttpError> send(HttpRequest request);

private:
    Async<HttpReply, HttpError> sendOnce(HttpRequest request);

    TlsTrust m_trust;
    std::shared_ptr<QNetworkAccessManager> m_network;
};

} // namespace cyano::transport
