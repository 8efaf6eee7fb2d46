#include "core/system/transport/ssh_session.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/system/transport/crypto.h"
#include "core/system/transport/remote_socket.h"

#include <cerrno>

namespace cyano::transport {

using namespace std::chrono_literals;

/// How long a host may be quiet before it is asked to speak. libssh2 asks no more often than this.
constexpr std::chrono::seconds quietTime = 2s;

namespace {

LIBSSH2_SESSION *newSshSession(SshSession *owner)
{
    prepareOpenSsl();
    // A session would do this itself, but not safely on several threads.
    [[maybe_unused]] static const int initialised = libssh2_init(0);
    return libssh2_session_init_ex(nullptr, nullptr, nullptr, owner);
}

} // namespace

class SshSession::Command : public RemoteCommand
{
public:
    Command(std::shared_ptr<SshSession> session, const QString &line)
        : m_session(std::move(session)),
          m_channel(m_session->addChannel(line.toUtf8(), 0)),
          m_isFirst(!std::exchange(m_session->m_hasRunCommand, true))
    {
        m_channel->onChange = [this] { m_changed.wake(); };
    }
    ~Command() override
    {
        m_channel->onChange = {};
        m_session->m_pump.start();
    }

    void write(const QByteArray &bytes) override
    {
        if (!m_channel->isInputComplete)
            m_channel->input += bytes;
        m_session->m_pump.start();
    }
    void closeInput() override
    {
        m_channel->isInputComplete = true;
        m_session->m_pump.start();
    }

    void resize(QSize size) override
    {
        m_channel->wantedSize = size;
        m_session->m_pump.start();
    }
    void useTerminal(const QByteArray &term, QSize size)
    {
        m_channel->term = term;
        m_channel->wantedSize = size;
    }

    Remote<> started()
    {
        while (m_channel->step < SshChannel::Step::Running && !m_channel->error)
            co_await m_changed.next();
        if (m_channel->error && !hasNews())
            co_return Failure<RemoteError>{*m_channel->error};
        co_return {};
    }

    Remote<RemoteOutput> read() override
    {
        while (!hasNews() && !m_channel->error)
            co_await m_changed.next();
        if (!hasNews())
            co_return Failure<RemoteError>{*m_channel->error};
        RemoteOutput &unread = m_channel->unread;
        // Cloud images let the key in as any user, and then run this in place of the command.
        if (std::exchange(m_isFirst, false) && unread.output.startsWith("Please login as the user \"")) {
            const QString reason = Tr::tr("wrong user. The host wants '%1'.")
                                       .arg(QString::fromUtf8(unread.output.split('"').at(1)));
            m_session->m_stage = RemoteError::Stage::LoggingIn;
            m_session->m_loss = m_session->failure(RemoteError::Cause::WrongUser, reason).error;
            m_session->m_pump.start();
            co_return Failure<RemoteError>{*m_session->m_loss};
        }
        m_session->m_pump.start();
        co_return RemoteOutput{std::exchange(unread.output, {}), std::exchange(unread.errors, {}),
                               unread.status};
    }

private:
    bool hasNews() const
    {
        const RemoteOutput &unread = m_channel->unread;
        return unread.status || !unread.output.isEmpty() || !unread.errors.isEmpty();
    }

    std::shared_ptr<SshSession> m_session;
    std::shared_ptr<SshChannel> m_channel;
    Wakeup m_changed;
    bool m_isFirst;
};

SshSession::SshSession(SshLogin login, SshConfig config)
    : m_login(std::move(login)), m_config(std::move(config)), m_session(newSshSession(this))
{
    const auto sender = +[](libssh2_socket_t, const void *bytes, size_t size, int, void **self) {
        return static_cast<SshSession *>(*self)->send(static_cast<const char *>(bytes), size);
    };
    const auto receiver = +[](libssh2_socket_t, void *bytes, size_t size, int, void **self) {
        return static_cast<SshSession *>(*self)->receive(static_cast<char *>(bytes), size);
    };
    const auto farewell = +[](LIBSSH2_SESSION *, int, const char *text, int size, const char *, int,
                              void **self) {
        static_cast<SshSession *>(*self)->m_farewell = QString::fromUtf8(text, size).simplified().left(200);
    };
    libssh2_session_callback_set2(m_session, LIBSSH2_CALLBACK_DISCONNECT,
                                  reinterpret_cast<libssh2_cb_generic *>(farewell));
    libssh2_session_callback_set2(m_session, LIBSSH2_CALLBACK_SEND,
                                  reinterpret_cast<libssh2_cb_generic *>(sender));
    libssh2_session_callback_set2(m_session, LIBSSH2_CALLBACK_RECV,
                                  reinterpret_cast<libssh2_cb_generic *>(receiver));
    libssh2_session_set_blocking(m_session, 0);

    m_pump.setSingleShot(true);
    m_pump.callOnTimeout([this] { pump(); });
    m_watch.setInterval(1s);
    m_watch.callOnTimeout([this] { watch(); });
    QObject::connect(&m_socket, &QTcpSocket::readyRead, &m_pump, [this] { heard(); });
    QObject::connect(&m_socket, &QTcpSocket::stateChanged, &m_pump, qOverload<>(&QTimer::start));
}

SshSession::~SshSession()
{
    if (m_stage != RemoteError::Stage::Connecting && !m_loss) {
        libssh2_session_disconnect_ex(m_session, SSH_DISCONNECT_BY_APPLICATION, "Done", "");
        m_socket.flush();
    }
    // From here the callbacks fail, or libssh2 would wait for the host to close each channel.
    m_isEnding = true;
    libssh2_session_free(m_session);
    m_socket.abort();
    if (m_tunnel) {
        m_jump->pump();
        m_tunnel->onChange = {};
    }
}

Remote<std::unique_ptr<RemoteCommand>> SshSession::start(QString commandLine)
{
    auto command = std::make_unique<Command>(shared_from_this(), commandLine);
    co_await command->started();
    co_return std::unique_ptr<RemoteCommand>(std::move(command));
}

Remote<std::unique_ptr<RemoteCommand>> SshSession::startTerminal(QString commandLine, QByteArray term,
                                                                 QSize size)
{
    auto command = std::make_unique<Command>(shared_from_this(), commandLine);
    command->useTerminal(term.isEmpty() ? QByteArray("dumb") : term, size);
    co_await command->started();
    co_return std::unique_ptr<RemoteCommand>(std::move(command));
}

HostKeys SshSession::hostKeys() const
{
    HostKeys keys = m_login.hostKeys;
    keys.insert(m_routeKeys);
    return keys;
}

Remote<> SshSession::confirm()
{
    // Whatever the socket has to say comes first.
    std::ignore = co_await attempt(delay(0ms));
    const QElapsedTimer lastHeard = m_sinceHeard;
    watch();
    while (!m_loss && m_sinceAsked.isValid() && m_sinceHeard == lastHeard)
        std::ignore = co_await attempt(delay(2ms));
    if (m_loss)
        co_return Failure<RemoteError>{*m_loss};
    co_return {};
}

qsizetype SshSession::abandonedChannels() const
{
    return std::ranges::count_if(m_channels, &SshChannel::isAbandoned);
}

std::shared_ptr<SshChannel> SshSession::addChannel(const QByteArray &command, int port)
{
    const auto channel = std::make_shared<SshChannel>(m_session);
    channel->command = command;
    channel->port = port;
    m_channels.push_back(channel);
    m_pump.start();
    return channel;
}

ssize_t SshSession::send(const char *bytes, size_t size)
{
    if (m_isEnding)
        return -ECONNRESET;
    if (m_tunnel) {
        m_tunnel->input.append(bytes, qsizetype(size));
        m_jump->m_pump.start();
    } else if (m_proxy ? m_proxy->isRunning() : m_socket.state() == QAbstractSocket::ConnectedState) {
        m_stream->write(bytes, qint64(size));
    }
    return ssize_t(size);
}

ssize_t SshSession::receive(char *bytes, size_t size)
{
    if (m_isEnding)
        return -ECONNRESET;
    qint64 count = 0;
    if (m_tunnel) {
        QByteArray &unread = m_tunnel->unread.output;
        count = std::min<qint64>(unread.size(), qint64(size));
        std::copy_n(unread.constData(), count, bytes);
        unread.remove(0, count);
        if (count > 0)
            m_jump->m_pump.start();
    } else if (m_stream->bytesAvailable() > 0) {
        count = m_stream->read(bytes, qint64(size));
    }
    // The end is left for pump() to find: told of it, libssh2 would drop output that it has already received.
    if (count <= 0)
        return -EAGAIN;
    m_received += count;
    return count;
}

std::optional<QString> SshSession::endOfStream()
{
    if (m_tunnel && m_tunnel->error)
        return m_tunnel->error->message;
    if (m_proxy && !m_proxy->isRunning())
        return Tr::tr("Its ProxyCommand ended. %1").arg(m_proxy->complaint()).trimmed();
    if (m_tunnel ? m_tunnel->unread.status.has_value()
                 : !m_proxy && m_socket.state() != QAbstractSocket::ConnectedState)
        return Tr::tr("The host closed it.");
    return std::nullopt;
}

void SshSession::heard()
{
    m_sinceHeard.start();
    m_sinceAsked.invalidate();
    m_pump.start();
}

void SshSession::pump()
{
    if (m_stage == RemoteError::Stage::Connecting)
        return m_progress.wake();

    // Any channel's call may take in what is meant for another that has had its turn.
    for (size_t before = -1; !m_loss && std::exchange(before, m_received) != m_received;) {
        bool isOneOpening = false;
        for (const std::shared_ptr<SshChannel> &channel : m_channels) {
            // libssh2 opens one at a time.
            if (m_loss || (isOneOpening && channel->step == SshChannel::Step::Opening))
                continue;
            advance(*channel);
            isOneOpening = isOneOpening || channel->step == SshChannel::Step::Opening;
        }
    }
    if (const std::optional<QString> end = endOfStream())
        lose(*end);

    for (const std::shared_ptr<SshChannel> &channel : m_channels) {
        if (m_loss && !channel->error)
            channel->error = m_loss;
        if (channel->onChange)
            channel->onChange();
    }
    std::erase_if(m_channels, [this](const auto &channel) {
        return m_loss || channel->step == SshChannel::Step::Closed;
    });
    if (m_stage != RemoteError::Stage::Running)
        m_progress.wake();
}

void SshSession::advance(SshChannel &channel)
{
    const int code = channel.advance();
    if (code == LIBSSH2_ERROR_CHANNEL_FAILURE || code == LIBSSH2_ERROR_CHANNEL_REQUEST_DENIED)
        channel.error = failure(RemoteError::Cause::Protocol, lastError()).error;
    else if (code != 0)
        lose(lastError());
}

void SshSession::watch()
{
    if (m_sinceAsked.isValid()) {
        if (m_sinceAsked.hasExpired(m_login.timeout.count())) {
            lose(Tr::tr("The host has stopped answering."));
            m_pump.start();
        }
    } else if (m_sinceHeard.hasExpired(std::chrono::milliseconds(quietTime).count())) {
        libssh2_keepalive_config(m_session, 1, quietTime.count());
        libssh2_keepalive_send(m_session, nullptr);
        m_sinceAsked.start();
    }
}

void SshSession::lose(const QString &reason)
{
    m_watch.stop();
    if (m_loss)
        return;
    qCDebug(logSsh) << "Lost" << m_login.endpoint() << reason;
    m_loss = failure(RemoteError::Cause::ConnectionLost, Tr::tr("connection lost. %1").arg(reason)).error;
}

QString SshSession::lastError() const
{
    char *message = nullptr;
    libssh2_session_last_error(m_session, &message, nullptr, 0);
    return QString::fromUtf8(message) + u'.';
}

Failure<RemoteError> SshSession::failure(RemoteError::Cause cause, const QString &reason) const
{
    return loginFailure(QStringLiteral("SSH"), m_login, m_stage, cause, reason);
}

} // namespace cyano::transport
