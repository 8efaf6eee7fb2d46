#include "core/system/transport/ssh_agent.h"

#include <QDeadlineTimer>
#include <QtEndian>

namespace cyano::transport {
namespace {

// From OpenSSH's PROTOCOL.agent.
constexpr char agentListRequest = 11;
constexpr char agentListAnswer = 12;
constexpr char agentSignRequest = 13;
constexpr char agentSignAnswer = 14;

/// The agent may wait for a touch or a click.
constexpr std::chrono::minutes agentSigningTime(1);

/// The flags that choose an RSA signature's hash, which must be the one that the request names.
QByteArray signatureFlags(QByteArray request)
{
    takeSshString(request); // The session
    request.remove(0, 1);
    for (int field = 0; field < 3; ++field) // The user, the service and the method
        takeSshString(request);
    request.remove(0, 1);
    const QByteArray algorithm = takeSshString(request);
    const char flags = algorithm.startsWith("rsa-sha2-512")   ? 4
                       : algorithm.startsWith("rsa-sha2-256") ? 2
                                                              : 0;
    return QByteArray(3, 0) + flags;
}

} // namespace

SshAgent::SshAgent(QString socketPath) : m_socketPath(std::move(socketPath))
{
    m_changed.wakeOn(&m_socket, &QLocalSocket::readyRead);
    m_changed.wakeOn(&m_socket, &QLocalSocket::stateChanged);
}

Async<QList<SshPublicKey>> SshAgent::keys(std::chrono::milliseconds limit)
{
    QByteArray answer = co_await ask(QByteArray(1, agentListRequest), agentListAnswer, limit);
    QList<SshPublicKey> keys;
    for (answer.remove(0, 4); !answer.isEmpty(); takeSshString(answer))
        keys.append({takeSshString(answer)});
    co_return keys;
}

Async<QByteArray> SshAgent::sign(SshPublicKey key, QByteArray request)
{
    const QByteArray message =
        agentSignRequest + sshString(key.blob) + sshString(request) + signatureFlags(request);
    QByteArray answer = co_await ask(message, agentSignAnswer, agentSigningTime);
    QByteArray signature = takeSshString(answer);
    // That of a security key has flags and a counter after it.
    const bool isOfSecurityKey = takeSshString(signature).startsWith("sk-");
    co_return isOfSecurityKey ? signature : takeSshString(signature);
}

Async<QByteArray> SshAgent::ask(QByteArray message, char expected, std::chrono::milliseconds limit)
{
    if (!m_socketPath.isEmpty() && m_socket.state() == QLocalSocket::UnconnectedState)
        m_socket.connectToServer(m_socketPath);
    const QDeadlineTimer deadline(limit);
    QByteArray received;
    while (received.size() < 4 || received.size() - 4 < qFromBigEndian<quint32>(received.constData())) {
        if (m_socket.state() == QLocalSocket::UnconnectedState || deadline.hasExpired()) {
            m_socket.abort();
            co_return fail(QString());
        }
        if (m_socket.state() == QLocalSocket::ConnectedState && !message.isEmpty())
            m_socket.write(sshString(std::exchange(message, {})));
        m_changed.wakeAfter(std::chrono::milliseconds(deadline.remainingTime()));
        co_await m_changed.next();
        if (m_socket.bytesAvailable() > 0)
            received += m_socket.readAll();
    }
    const QByteArray answer = takeSshString(received);
    if (!answer.startsWith(expected))
        co_return fail(QString());
    co_return answer.mid(1);
}

} // namespace cyano::transport
