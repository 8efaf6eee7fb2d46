#pragma once

#include "core/system/transport/remote_shell.h"

class QTcpSocket;

// The first steps of a login, which SSH and WinRM share.

namespace cyano::transport {

Failure<RemoteError> badSettings(const Login &login, const QString &reason);
Result<void, RemoteError> checkLogin(const Login &login);

/// `detail` is for the causes that do not speak for themselves.
Failure<RemoteError> connectionFailure(const Login &login, RemoteError::Cause cause,
                                       const QString &detail = {});
/// For the stages after connecting.
Failure<RemoteError> loginFailure(const QString &protocol, const Login &login, RemoteError::Stage stage,
                                  RemoteError::Cause cause, const QString &reason);
/// Directly, whatever proxy this machine has. Both arguments must outlive the wait.
Remote<> dial(QTcpSocket &socket, const Login &login);

} // namespace cyano::transport
