#include "core/system/transport/remote_socket.h"

#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace cyano::transport {

Failure<RemoteError> badSettings(const Login &login, const QString &reason)
{
    return {RemoteError(RemoteError::Stage::Connecting, RemoteError::Cause::BadSettings,
                        Tr::tr("Cannot log in to '%1'. %2").arg(login.host, reason))};
}

Result<void, RemoteError> checkLogin(const Login &login)
{
    if (login.host.isEmpty() || login.user.isEmpty())
        return badSettings(login, Tr::tr("Both a host and a user are needed."));
    if (login.port < 1 || login.port > 65535)
        return badSettings(login, Tr::tr("%1 is not a port.").arg(login.port));
    return {};
}

Failure<RemoteError> connectionFailure(const Login &login, RemoteError::Cause cause, const QString &detail)
{
    QString reason = detail;
    if (cause == RemoteError::Cause::UnknownHost)
        reason = Tr::tr("no host has that name.");
    else if (cause == RemoteError::Cause::Refused)
        reason = Tr::tr("connection refused. Nothing listens on that port, or not yet.");
    else if (cause == RemoteError::Cause::TimedOut)
        reason =
            Tr::tr("timed out. Check the address, and that security groups and firewalls admit that port.");
    return {RemoteError(RemoteError::Stage::Connecting, cause,
                        Tr::tr("Cannot connect to %1: %2").arg(login.endpoint(), reason))};
}

Failure<RemoteError> loginFailure(const QString &protocol, const Login &login, RemoteError::Stage stage,
                                  RemoteError::Cause cause, const QString &reason)
{
    QString message = Tr::tr("Cannot start %1 with %2: %3").arg(protocol, login.endpoint(), reason);
    if (stage == RemoteError::Stage::LoggingIn)
        message = Tr::tr("Cannot log in to %1 as '%2': %3").arg(login.endpoint(), login.user, reason);
    else if (stage == RemoteError::Stage::Running)
        message = Tr::tr("%1 to %2 failed: %3").arg(protocol, login.endpoint(), reason);
    return {RemoteError(stage, cause, message)};
}

Remote<> dial(QTcpSocket &socket, const Login &login)
{
    const QDeadlineTimer deadline(login.timeout);
    Wakeup changed;
    changed.wakeOn(&socket, &QTcpSocket::stateChanged);
    socket.setProxy(QNetworkProxy::NoProxy);
    socket.connectToHost(login.host, quint16(login.port));
    while (socket.state() != QAbstractSocket::ConnectedState
           && socket.state() != QAbstractSocket::UnconnectedState) {
        if (deadline.hasExpired())
            co_return connectionFailure(login, RemoteError::Cause::TimedOut);
        changed.wakeAfter(std::chrono::milliseconds(deadline.remainingTime()));
        co_await changed.next();
    }

    const QAbstractSocket::SocketError error = socket.error();
    if (socket.state() == QAbstractSocket::ConnectedState
        || error == QAbstractSocket::RemoteHostClosedError) {
        // Without this, each command waits 40 ms for an acknowledgement.
        socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        co_return {};
    }
    const RemoteError::Cause cause =
        error == QAbstractSocket::ConnectionRefusedError ? RemoteError::Cause::Refused
        : error == QAbstractSocket::HostNotFoundError    ? RemoteError::Cause::UnknownHost
                                                         : RemoteError::Cause::Unreachable;
    co_return connectionFailure(login, cause, socket.errorString() + u'.');
}

} // namespace cyano::transport
