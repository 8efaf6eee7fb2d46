#pragma once

#include "core/system/transport/ssh.h"
#include "core/system/transport/ssh_channel.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTcpSocket>

namespace cyano::transport {

/// libssh2 on the event loop. It is given callbacks in place of a socket, and the one that sends takes
/// everything, so that no packet is ever half sent while another channel wants its turn.
class SshSession : public RemoteShell, public std::enable_shared_from_this<SshSession>
{
public:
    static Remote<std::shared_ptr<SshSession>> open(SshLogin login);

    explicit SshSession(SshLogin login);
    ~SshSession() override;

    Remote<std::unique_ptr<RemoteCommand>> start(QString commandLine) override;
    bool isOpen() const override { return !m_loss; }
    HostKeys hostKeys() const override { return m_login.hostKeys; }

    /// Succeeds if the host has just been heard, or answers now.
    Remote<> confirm();
    /// Those that count against the host's limit.
    qsizetype openChannels() const { return qsizetype(m_channels.size()); }
    /// Those of them whose users have left.
    qsizetype abandonedChannels() const;

private:
    class Command;
    using Request = std::function<int()>;
    /// Stands for the host in the callbacks. libssh2 refuses -1, and would change the mode of a real one.
    static constexpr int noSocket = std::numeric_limits<int>::max();

    // In ssh_login.cpp.
    Remote<> tunnel();
    Remote<> greet();
    Remote<> logIn(QByteArray key);
    Remote<bool> offerKey(QByteArray key);
    Remote<bool> offerAgentKeys();
    Remote<bool> offerPassword(bool isInteractive);
    /// Repeats a call of libssh2 until it needs to wait no more, and gives its code.
    Remote<int> complete(Request request);
    /// Whether an attempt to log in that ended with this code was accepted.
    Result<bool, RemoteError> verdict(int code);
    Remote<> awaitProgress();

    std::shared_ptr<SshChannel> addChannel(const QByteArray &command, int port);
    ssize_t send(const char *bytes, size_t size);
    ssize_t receive(char *bytes, size_t size);
    void heard();
    void pump();
    void advance(SshChannel &channel);
    void watch();
    void lose(const QString &reason);
    QString lastError() const;
    Failure<RemoteError> failure(RemoteError::Cause cause, const QString &reason) const;

    SshLogin m_login;
    RemoteError::Stage m_stage = RemoteError::Stage::Connecting;
    LIBSSH2_SESSION *m_session;
    LIBSSH2_AGENT *m_agent = nullptr;
    std::vector<std::shared_ptr<SshChannel>> m_channels;
    bool m_hasRunCommand = false;
    std::optional<RemoteError> m_loss;

    QTimer m_pump;
    QTimer m_watch;
    Wakeup m_progress;
    QDeadlineTimer m_deadline;
    QElapsedTimer m_sinceHeard;
    /// Valid while a keep-alive message is unanswered.
    QElapsedTimer m_sinceAsked;
    size_t m_received = 0;
    bool m_isEnding = false;

    // The bytes travel on either the socket, or a channel of the jump host's session.
    QTcpSocket m_socket;
    std::shared_ptr<SshSession> m_jump;
    std::shared_ptr<SshChannel> m_tunnel;
};

} // namespace cyano::transport
