#include "core/system/transport/winrm_connection.h"

#include "core/base/tr.h"
#include "core/system/transport/crypto.h"
#include "core/system/transport/remote_socket.h"
#include "core/system/transport/winrm_tries.h"

#include <QRegularExpression>
#include <QSslSocket>
#include <QUrl>

namespace cyano::transport {

using namespace std::chrono_literals;
using Stage = RemoteError::Stage;
using Method = WinRmLogin::Method;

constexpr char soapType[] = "application/soap+xml;charset=UTF-8";
/// Far above the size of envelope that we ask for.
constexpr qint64 sizeLimit = 8 << 20;
/// Windows closes a connection that is idle for two minutes, and a request must not cross with that.
constexpr std::chrono::seconds winRmIdleTime = 60s;

WinRmConnection::WinRmConnection(WinRmLogin login) : m_login(std::move(login)) {}

bool WinRmConnection::isReusable() const
{
    return m_socket && m_socket->state() == QAbstractSocket::ConnectedState && !m_expiry.hasExpired();
}

Remote<QByteArray> WinRmConnection::post(QByteArray envelope, std::chrono::seconds patience)
{
    return m_socket ? send(std::move(envelope), patience) : logIn(std::move(envelope), patience);
}

Remote<QByteArray> WinRmConnection::logIn(QByteArray envelope, std::chrono::seconds patience)
{
    co_await open();
    WinRmTries tries(m_login);
    // A shell's later connections have a password that has worked, and may wait long for their answer.
    if (!m_login.wasAccepted) {
        const Result<> turn = co_await attempt(tries.awaitTurn());
        if (!turn)
            co_return badSettings(m_login, turn.error());
    }
    if (const Result<> allowed = tries.check(); !allowed)
        co_return failure(RemoteError::Cause::PasswordRejected, allowed.error());

    Result<void, RemoteError> negotiated;
    if (m_login.method != Method::Basic)
        negotiated = co_await attempt(negotiate());
    Result<QByteArray, RemoteError> answer = QByteArray();
    if (negotiated)
        answer = co_await attempt(send(std::move(envelope), patience));
    else
        answer = negotiated.failure();
    if (answer && !std::exchange(m_login.wasAccepted, true))
        tries.noteAccepted();
    if (!answer && m_hasSentPassword && answer.error().cause == RemoteError::Cause::PasswordRejected)
        tries.noteRejected();
    co_return answer;
}

Remote<QByteArray> WinRmConnection::send(QByteArray envelope, std::chrono::seconds patience)
{
    if (m_login.method == Method::Basic) {
        m_authorization = "Basic " + (m_login.user + u':' + m_login.password).toUtf8().toBase64();
        m_hasSentPassword = true;
    }

    const bool isSealed = m_login.method == Method::Ntlm && !m_login.https;
    const Result<QByteArray> body = isSealed ? m_ntlm->seal(envelope) : Result<QByteArray>(envelope);
    if (!body)
        co_return failure(RemoteError::Cause::Protocol, body.error());
    const QByteArray type = isSealed ? Ntlm::sealedType : soapType;
    const Response response = co_await exchange(*body, type, patience);
    if ((response.status != 200 && response.status != 500 && response.status != 400)
        || response.body.isEmpty())
        co_return rejection(response);
    const Result<QByteArray> answer =
        isSealed ? m_ntlm->unseal(response.body) : Result<QByteArray>(response.body);
    if (!answer)
        co_return failure(RemoteError::Cause::Protocol, answer.error());
    m_stage = Stage::Running;
    m_expiry.setRemainingTime(response.headers.value("connection").toLower() == "close" ? 0s : winRmIdleTime);
    co_return *answer;
}

Remote<> WinRmConnection::open()
{
    prepareOpenSsl();
    m_socket = m_login.https ? std::make_unique<QSslSocket>() : std::make_unique<QTcpSocket>();
    m_changed.wakeOn(m_socket.get(), &QTcpSocket::readyRead);
    m_changed.wakeOn(m_socket.get(), &QTcpSocket::stateChanged);
    co_await dial(*m_socket, m_login);
    if (m_login.onReached)
        std::exchange(m_login.onReached, {})();
    m_stage = Stage::Greeting;
    if (m_login.https)
        co_await secure();
    m_stage = Stage::LoggingIn;
    co_return {};
}

Remote<> WinRmConnection::secure()
{
    auto *socket = static_cast<QSslSocket *>(m_socket.get());
    m_changed.wakeOn(socket, &QSslSocket::encrypted);
    // The certificate is compared below, before anything is sent.
    socket->setPeerVerifyMode(QSslSocket::QueryPeer);
    socket->startClientEncryption();
    m_deadline.setRemainingTime(m_login.timeout);
    while (!socket->isEncrypted())
        co_await awaitBytes();

    const QString known = m_login.hostKeys.value(m_login.endpoint());
    const QString shown =
        "SHA256:" + QString::fromLatin1(socket->peerCertificate().digest(QCryptographicHash::Sha256).toHex());
    if (!known.isEmpty() && known != shown) {
        co_return failure(
            RemoteError::Cause::HostKeyChanged,
            Tr::tr(
                "host key changed: its certificate was %1 and is %2. Either the host was replaced, or another is posing as it.")
                .arg(known, shown));
    }
    m_login.hostKeys.insert(m_login.endpoint(), shown);
    co_return {};
}

Remote<> WinRmConnection::negotiate()
{
    m_ntlm = std::make_unique<Ntlm>();
    const Result<QByteArray> greeting = m_ntlm->begin(m_login);
    if (greeting)
        m_authorization = "Negotiate " + greeting->toBase64();
    const Response offer = co_await exchange(QByteArray(), soapType, 0s);
    const QString methods = QString::fromLatin1(offer.headers.value("www-authenticate"));
    const QString challenge = QRegularExpression("Negotiate ([A-Za-z0-9+/=]+)").match(methods).captured(1);
    if (challenge.isEmpty() && m_login.method == Method::Automatic && methods.contains("Basic")) {
        m_login.method = Method::Basic;
        // A refusal may end the connection.
        m_stage = Stage::Connecting;
        co_return co_await attempt(open());
    }
    if (!greeting)
        co_return failure(RemoteError::Cause::BadSettings, greeting.error());
    m_login.method = Method::Ntlm;
    if (challenge.isEmpty())
        co_return rejection(offer);

    const Result<QByteArray> proof = m_ntlm->answer(QByteArray::fromBase64(challenge.toLatin1()));
    if (!proof)
        co_return failure(RemoteError::Cause::Protocol, proof.error());
    m_authorization = "Negotiate " + proof->toBase64();
    m_hasSentPassword = true;
    if (m_login.https)
        co_return {};
    // Nothing can be encrypted until the host has the proof, which therefore travels alone.
    const Response verdict = co_await exchange(QByteArray(), soapType, 0s);
    if (verdict.status != 200)
        co_return rejection(verdict);
    co_return {};
}

Remote<WinRmConnection::Response> WinRmConnection::exchange(QByteArray body, QByteArray type,
                                                            std::chrono::seconds patience)
{
    QByteArray head = "POST " + QUrl::toPercentEncoding(m_login.path, "/?=")
                      + " HTTP/1.1\r\nHost: " + m_login.endpoint().toUtf8()
                      + "\r\nUser-Agent: Cyanotype\r\nConnection: Keep-Alive\r\nContent-Type: " + type
                      + "\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n";
    if (!m_authorization.isEmpty())
        head += "Authorization: " + std::exchange(m_authorization, {}) + "\r\n";
    m_socket->write(head + "\r\n" + body);
    m_socket->flush();
    m_deadline.setRemainingTime(m_login.timeout + patience);

    Response response;
    const QByteArray first = co_await readLine();
    if (!first.startsWith("HTTP/1."))
        co_return failure(RemoteError::Cause::Protocol, Tr::tr("what answers there does not speak HTTP."));
    response.status = first.mid(9, 3).toInt();
    for (;;) {
        const QByteArray line = co_await readLine();
        if (line.isEmpty())
            break;
        const qsizetype colon = line.indexOf(':');
        QByteArray &value = response.headers[line.left(colon).toLower()];
        value += (value.isEmpty() ? "" : ", ") + line.mid(colon + 1).trimmed();
    }
    if (response.headers.value("transfer-encoding").toLower() != "chunked") {
        response.body = co_await readBytes(response.headers.value("content-length").toLongLong());
        co_return response;
    }
    for (qint64 size = 1; size > 0 && response.body.size() < sizeLimit;) {
        const QByteArray line = co_await readLine();
        size = line.toLongLong(nullptr, 16);
        const QByteArray chunk = co_await readBytes(size);
        response.body += chunk;
        co_await readLine();
    }
    co_return response;
}

Remote<QByteArray> WinRmConnection::readLine()
{
    while (!m_socket->canReadLine() && m_socket->bytesAvailable() < sizeLimit)
        co_await awaitBytes();
    co_return m_socket->readLine().trimmed();
}

Remote<QByteArray> WinRmConnection::readBytes(qint64 size)
{
    if (size < 0 || size > sizeLimit)
        co_return failure(RemoteError::Cause::Protocol, Tr::tr("its answer is too large."));
    while (m_socket->bytesAvailable() < size)
        co_await awaitBytes();
    co_return m_socket->read(size);
}

Remote<> WinRmConnection::awaitBytes()
{
    if (m_socket->state() != QAbstractSocket::ConnectedState)
        co_return failure(RemoteError::Cause::ConnectionLost,
                          Tr::tr("connection lost. %1.").arg(m_socket->errorString()));
    if (m_deadline.hasExpired() && m_stage == Stage::Running)
        co_return failure(RemoteError::Cause::ConnectionLost,
                          Tr::tr("connection lost. The host has stopped answering."));
    if (m_deadline.hasExpired())
        co_return failure(RemoteError::Cause::TimedOut,
                          Tr::tr("timed out. The port is open, but WinRM does not answer in time."));
    m_changed.wakeAfter(std::chrono::milliseconds(m_deadline.remainingTime()));
    co_await m_changed.next();
    co_return {};
}

Failure<RemoteError> WinRmConnection::rejection(const Response &response) const
{
    const bool isBasic = m_login.method == Method::Basic;
    if (response.status == 404)
        return failure(RemoteError::Cause::Protocol, Tr::tr("there is no WinRM at %1.").arg(m_login.path));
    if (response.status != 401)
        return failure(RemoteError::Cause::Protocol,
                       Tr::tr("it answers with HTTP status %1.").arg(response.status));
    const QByteArray offered = response.headers.value("www-authenticate");
    if (!offered.isEmpty() && !offered.contains(isBasic ? "Basic" : "Negotiate"))
        return failure(RemoteError::Cause::PasswordRejected,
                       Tr::tr("the host allows only these methods: %1.").arg(QString::fromLatin1(offered)));
    QString reason = Tr::tr("password rejected. Either it is not this user's, or this is the wrong user.");
    if (isBasic && !m_login.https)
        reason += u' ' + Tr::tr("Over HTTP, Windows also refuses Basic unless AllowUnencrypted is set.");
    return failure(RemoteError::Cause::PasswordRejected, reason);
}

Failure<RemoteError> WinRmConnection::failure(RemoteError::Cause cause, const QString &reason) const
{
    return loginFailure(QStringLiteral("WinRM"), m_login, m_stage, cause, reason);
}

} // namespace cyano::transport
