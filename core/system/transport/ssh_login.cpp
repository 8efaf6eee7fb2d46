// The part of SshSession that finds its way to the host.

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/system/transport/crypto.h"
#include "core/system/transport/remote_socket.h"
#include "core/system/transport/ssh_session.h"

namespace cyano::transport {

/// More than this is a loop in ProxyJump.
constexpr int jumpHostLimit = 10;

Remote<std::shared_ptr<RemoteShell>> connectSsh(SshLogin login)
{
    const std::shared_ptr<RemoteShell> session = co_await SshSession::open(login);
    co_return session;
}

Remote<std::shared_ptr<SshSession>> SshSession::open(SshLogin login, int hostsBehind, bool isHopOfUserConfig)
{
    if (hostsBehind > jumpHostLimit)
        co_return badSettings(login,
                              Tr::tr("Its jump hosts lead in a circle. Check ProxyJump in ~/.ssh/config."));
    const SshConfig config = co_await SshConfig::read(login);
    const QString name = login.endpoint();
    login.host = config.hostName;
    login.port = config.port;
    login.user = config.user;
    if (!login.jump)
        login.jump = config.jump;
    co_await checkLogin(login);
    const Result<QByteArray> key =
        login.key.isEmpty() ? Result<QByteArray>(QByteArray()) : readPrivateKey(login.key);
    if (!key)
        co_return badSettings(login, key.error());

    qCDebug(logSsh) << "Connecting to" << name << "at" << login.endpoint() << "as" << login.user;
    const auto session = std::make_shared<SshSession>(login, config);
    session->m_isHopOfUserConfig = isHopOfUserConfig;
    if (login.jump)
        co_await session->openJumpHost(hostsBehind + 1);
    co_await session->connect();
    if (login.onReached)
        login.onReached();
    co_await session->greet(name);
    co_await session->logIn(*key);
    session->m_stage = RemoteError::Stage::Running;
    session->m_watch.start();
    co_return session;
}

Remote<> SshSession::openJumpHost(int hostsBehind)
{
    SshLogin jump = *m_login.jump;
    jump.hostKeys = m_login.hostKeys;
    jump.onReached = {};
    auto opened = co_await attempt(open(jump, hostsBehind, m_isHopOfUserConfig || bool(m_config.jump)));
    if (!opened) {
        RemoteError error = opened.error();
        error.message = Tr::tr("The jump host for %1 failed. %2").arg(m_login.endpoint(), error.message);
        // The deployment does not know of this host, so it cannot be told to forget its key.
        if (m_config.jump && error.cause == RemoteError::Cause::HostKeyChanged) {
            error.cause = RemoteError::Cause::HostKeyRefused;
            error.message += u' ' + Tr::tr("To trust the new key, log in there once with ssh and accept it.");
        }
        co_return Failure<RemoteError>{error};
    }
    m_jump = *opened;
    m_routeKeys = m_jump->m_routeKeys;
    co_return {};
}

Remote<> SshSession::connect()
{
    if (m_jump)
        return tunnel();
    return m_config.proxyCommand.isEmpty() ? dial(m_socket, m_login) : startProxy();
}

Remote<> SshSession::tunnel()
{
    m_tunnel = m_jump->addChannel(m_login.host.toUtf8(), m_login.port);
    m_tunnel->onChange = [this, seen = size_t(0)]() mutable {
        // The jump host's answers to its own keep-alive messages say nothing of the host behind it.
        const size_t arrived = m_received + m_tunnel->unread.output.size();
        if (std::exchange(seen, arrived) != arrived)
            heard();
        else if (m_stage == RemoteError::Stage::Connecting || m_tunnel->error || m_tunnel->unread.status)
            m_pump.start();
    };
    m_deadline.setRemainingTime(m_login.timeout);
    while (m_tunnel->step == SshChannel::Step::Opening && !m_tunnel->error)
        co_await awaitProgress();
    if (!m_tunnel->error)
        co_return {};
    const QString reason =
        Tr::tr("the jump host cannot reach it, or may not. %1").arg(m_tunnel->error->message);
    co_return connectionFailure(m_login, RemoteError::Cause::Unreachable, reason);
}

Remote<> SshSession::startProxy()
{
    m_proxy = std::make_unique<SshHelper>();
    m_stream = m_proxy.get();
    QObject::connect(m_stream, &QIODevice::readyRead, &m_pump, [this] { heard(); });
    QObject::connect(m_proxy.get(), &QProcess::stateChanged, &m_pump, qOverload<>(&QTimer::start));
    m_proxy->start("sh", {"-c", "exec " + m_config.proxyCommand});
    // A server speaks first, so its greeting shows that the command has reached it.
    m_deadline.setRemainingTime(m_login.timeout);
    while (m_proxy->isRunning() && m_proxy->bytesAvailable() == 0 && !m_deadline.hasExpired())
        co_await awaitProgress();
    if (m_proxy->bytesAvailable() > 0)
        co_return {};
    const QString reason = Tr::tr("its ProxyCommand did not reach it. %1").arg(m_proxy->complaint());
    co_return connectionFailure(m_login, RemoteError::Cause::Unreachable, reason.trimmed());
}

Remote<int> SshSession::complete(Request request)
{
    int code = request();
    while (code == LIBSSH2_ERROR_EAGAIN) {
        if (m_loss)
            co_return Failure<RemoteError>{*m_loss};
        co_await awaitProgress();
        code = request();
    }
    // libssh2 reports a disconnection during a login as a rejection.
    if (code != LIBSSH2_ERROR_SOCKET_DISCONNECT && !m_farewell)
        co_return code;
    const QString said = m_farewell.value_or(QString());
    if (said.contains(u"Too many authentication failures")) {
        co_return failure(
            RemoteError::Cause::KeyRejected,
            Tr::tr("the host rejected as many keys and passwords as its MaxAuthTries allows. Give the right "
                   "key in the blueprint, or as the IdentityFile in ~/.ssh/config, and check the user."));
    }
    lose(QString(Tr::tr("The host closed it.") + u' ' + said).trimmed());
    co_return Failure<RemoteError>{*m_loss};
}

Remote<> SshSession::awaitProgress()
{
    if (m_deadline.hasExpired() && m_stage == RemoteError::Stage::Connecting)
        co_return connectionFailure(m_login, RemoteError::Cause::TimedOut);
    if (m_deadline.hasExpired())
        co_return failure(RemoteError::Cause::TimedOut,
                          Tr::tr("timed out. The port is open, but no SSH server answers in time."));
    m_progress.wakeAfter(std::chrono::milliseconds(m_deadline.remainingTime()));
    co_await m_progress.next();
    co_return {};
}

} // namespace cyano::transport
