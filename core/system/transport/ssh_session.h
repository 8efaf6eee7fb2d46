#pragma once

#include "core/system/transport/ssh_channel.h"
#include "core/system/transport/ssh_helper.h"
#include "core/system/transport/ssh_identities.h"
#include "core/system/transport/ssh_known_hosts.h"

#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QTcpSocket>

namespace cyano::transport {

class SshAgent;

/// libssh2 on the event loop. It is given callbacks in place of a socket, and the one that sends takes
/// everything, so that no packet is ever half sent while another channel wants its turn.
class SshSession : public RemoteShell, public std::enable_shared_from_this<SshSession>
{
public:
    /// `hostsBehind` is how many hosts this one is a jump host for.
    static Remote<std::shared_ptr<SshSession>> open(SshLogin login, int hostsBehind = 0,
                                                    bool isHopOfUserConfig = false);

    SshSession(SshLogin login, SshConfig config);
    ~SshSession() override;

    Remote<std::unique_ptr<RemoteCommand>> start(QString commandLine) override;
    Remote<std::unique_ptr<RemoteCommand>> startTerminal(QString commandLine, QByteArray term,
                                                         QSize size) override;
    bool isOpen() const override { return !m_loss; }
    HostKeys hostKeys() const override;
    /// Only those of the host and its jump hosts.
    const HostKeys &routeKeys() const { return m_routeKeys; }

    /// Succeeds if the host has just been heard, or answers now.
    Remote<> confirm();
    /// Those that count against the host's limit.
    qsizetype openChannels() const { return qsizetype(m_channels.size()); }
    /// Those of them whose users have left.
    qsizetype abandonedChannels() const;

private:
    class Command;
    struct Offers;
    using Request = std::function<int()>;
    /// Stands for the host in the callbacks. libssh2 refuses -1, and would change the mode of a real one.
    static constexpr int noSocket = std::numeric_limits<int>::max();

    // In ssh_login.cpp.
    Remote<> openJumpHost(int hostsBehind);
    Remote<> connect();
    Remote<> tunnel();
    Remote<> startProxy();
    /// Repeats a call of libssh2 until it needs to wait no more, and gives its code.
    Remote<int> complete(Request request);
    Remote<> awaitProgress();

    // In ssh_host_key.cpp.
    /// `name` is what the host's key is kept under.
    Remote<> greet(QString name);
    /// libssh2 cannot check a host's certificate, so this lends the session's connection to ssh. It gives the
    /// key that ssh accepts, or else what ssh says. The session is of no more use afterwards.
    Remote<Result<SshPublicKey>> askSshForCertifiedKey();
    /// For a key that the user's files do not vouch for. `kept` is the one from an earlier login, if any.
    Result<void, RemoteError> checkUnlistedKey(const SshPublicKey &shown, const SshPublicKey &kept,
                                               const UserKnownHosts &known, const QString &uncertified) const;

    // In ssh_authentication.cpp.
    Remote<> logIn(QByteArray key);
    Remote<QByteArray> allowedMethods();
    /// Whether the host knew the key well enough to ask for a signature.
    Remote<bool> offerKey(SshIdentity identity, SshAgent &agent);
    Remote<> offerPassword(bool isInteractive);
    Failure<RemoteError> rejection(const Offers &offers, const SshIdentities &identities) const;

    std::shared_ptr<SshChannel> addChannel(const QByteArray &command, int port);
    ssize_t send(const char *bytes, size_t size);
    ssize_t receive(char *bytes, size_t size);
    /// Why no more bytes will come, if so.
    std::optional<QString> endOfStream();
    void heard();
    void pump();
    void advance(SshChannel &channel);
    void watch();
    void lose(const QString &reason);
    QString lastError() const;
    Failure<RemoteError> failure(RemoteError::Cause cause, const QString &reason) const;

    /// With the host, port and user that the configuration gives.
    SshLogin m_login;
    SshConfig m_config;
    HostKeys m_routeKeys;
    /// A jump host that only `ProxyJump` names. The user's `known_hosts` may replace its recorded key.
    bool m_isHopOfUserConfig = false;
    RemoteError::Stage m_stage = RemoteError::Stage::Connecting;
    LIBSSH2_SESSION *m_session;
    std::vector<std::shared_ptr<SshChannel>> m_channels;
    bool m_hasRunCommand = false;
    std::optional<RemoteError> m_loss;
    /// What the host said as it disconnected.
    std::optional<QString> m_farewell;

    QTimer m_pump;
    QTimer m_watch;
    Wakeup m_progress;
    QDeadlineTimer m_deadline;
    QElapsedTimer m_sinceHeard;
    /// Valid while a keep-alive message is unanswered.
    QElapsedTimer m_sinceAsked;
    size_t m_received = 0;
    bool m_isEnding = false;

    // The bytes travel on the socket, through a ProxyCommand, or on a channel of the jump host's session.
    QTcpSocket m_socket;
    std::unique_ptr<SshHelper> m_proxy;
    QIODevice *m_stream = &m_socket;
    std::shared_ptr<SshSession> m_jump;
    std::shared_ptr<SshChannel> m_tunnel;
};

} // namespace cyano::transport
