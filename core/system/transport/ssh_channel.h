#pragma once

#include "core/system/transport/remote_shell.h"

#include <libssh2.h>

namespace cyano::transport {

/// A command or a tunnel within a session. Its session drives it, and goes on doing so after its user has
/// left, because libssh2 cannot forget a request that it has begun.
class SshChannel
{
public:
    enum class Step { Opening, Starting, Running, Closing, Closed };

    explicit SshChannel(LIBSSH2_SESSION *session) : m_session(session) {}

    /// Does all that needs no waiting, and returns one of libssh2's errors or 0.
    int advance();
    bool isAbandoned() const { return !onChange; }

    /// A tunnel's is its far end's host.
    QByteArray command;
    /// 0 unless it is a tunnel.
    int port = 0;
    /// The type of the terminal that it runs in; empty for none.
    QByteArray term;
    QSize wantedSize;

    Step step = Step::Opening;
    QByteArray input;
    bool isInputComplete = false;
    RemoteOutput unread;
    std::optional<RemoteError> error;
    /// Empty once its user has left. Must not call back at once.
    std::function<void()> onChange;

private:
    int open();
    int start();
    int send();
    int receive(int stream, QByteArray &buffer);
    int exchange();
    int exitStatus() const;

    LIBSSH2_SESSION *m_session;
    LIBSSH2_CHANNEL *m_channel = nullptr;
    /// Of the terminal, once there is one.
    QSize m_size;
    bool m_hasSentEnd = false;
};

} // namespace cyano::transport
