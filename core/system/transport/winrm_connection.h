#pragma once

#include "core/system/transport/winrm.h"
#include "core/system/transport/winrm_ntlm.h"

#include <QDeadlineTimer>
#include <QTcpSocket>

namespace cyano::transport {

/// One HTTP connection to WinRM, for one request at a time. NTLM belongs to a connection, which
/// QNetworkAccessManager neither lets us choose nor keeps open after a 401.
class WinRmConnection
{
public:
    explicit WinRmConnection(WinRmLogin login);

    /// Connects and logs in if it has not yet. Gives the envelope that answers, which may hold a fault.
    /// `patience` is how long the host was told that it may take.
    Remote<QByteArray> post(QByteArray envelope, std::chrono::seconds patience);
    bool isReusable() const;
    /// With the method that was settled on, and the host's certificate.
    const WinRmLogin &login() const { return m_login; }
    Failure<RemoteError> failure(RemoteError::Cause cause, const QString &reason) const;

private:
    struct Response
    {
        int status = 0;
        /// By lower-case name. Repeated ones are joined with commas.
        QMap<QByteArray, QByteArray> headers;
        QByteArray body;
    };

    /// Connects, and sends the first request with the password.
    Remote<QByteArray> logIn(QByteArray envelope, std::chrono::seconds patience);
    Remote<QByteArray> send(QByteArray envelope, std::chrono::seconds patience);
    Remote<> open();
    Remote<> secure();
    Remote<> negotiate();
    Remote<Response> exchange(QByteArray body, QByteArray type, std::chrono::seconds patience);
    Remote<QByteArray> readLine();
    Remote<QByteArray> readBytes(qint64 size);
    Remote<> awaitBytes();
    Failure<RemoteError> rejection(const Response &response) const;

    WinRmLogin m_login;
    RemoteError::Stage m_stage = RemoteError::Stage::Connecting;
    Wakeup m_changed;
    std::unique_ptr<QTcpSocket> m_socket;
    std::unique_ptr<Ntlm> m_ntlm;
    bool m_hasSentPassword = false;
    /// For the next request.
    QByteArray m_authorization;
    QDeadlineTimer m_deadline;
    QDeadlineTimer m_expiry;
};

} // namespace cyano::transport
