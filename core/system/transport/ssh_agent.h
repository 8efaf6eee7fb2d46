#pragma once

#include "core/base/async.h"
#include "core/system/transport/ssh_public_key.h"

#include <QLocalSocket>

namespace cyano::transport {

/// A client of ssh-agent. libssh2's own blocks while the agent asks its user, and cannot pair a key that the
/// agent holds with a certificate from a file.
class SshAgent
{
public:
    /// With an empty path, there is no agent.
    explicit SshAgent(QString socketPath);

    Async<QList<SshPublicKey>> keys(std::chrono::milliseconds limit);
    /// `request` is the signed part of a request to log in. The signature is in the form that libssh2 takes.
    Async<QByteArray> sign(SshPublicKey key, QByteArray request);

private:
    /// Gives the body of the answer, if that is of the expected kind.
    Async<QByteArray> ask(QByteArray message, char expected, std::chrono::milliseconds limit);

    QString m_socketPath;
    Wakeup m_changed;
    QLocalSocket m_socket;
};

} // namespace cyano::transport
