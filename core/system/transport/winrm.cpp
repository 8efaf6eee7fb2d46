#include "core/system/transport/winrm.h"

#include "core/base/tr.h"
#include "core/system/transport/remote_socket.h"
#include "core/system/transport/winrm_connection.h"
#include "core/system/transport/winrm_messages.h"

#include <QTcpSocket>
#include <QtEndian>

namespace cyano::transport {
namespace {

/// cmd.exe's.
constexpr qsizetype lineLimit = 8191;
/// Beyond this the host is made to wait for the reader.
constexpr qsizetype winRmUnreadLimit = 1 << 20;

/// A shell on the host, and the connections to it. A command needs two: one waits for its output while the
/// other sends its input.
struct Session
{
    Remote<WinRmAnswer> ask(WinRmRequest request)
    {
        std::erase_if(idle, [](const auto &connection) { return !connection->isReusable(); });
        if (idle.empty())
            idle.push_back(std::make_unique<WinRmConnection>(login));
        std::unique_ptr<WinRmConnection> connection = std::move(idle.back());
        idle.pop_back();
        const auto body = co_await attempt(connection->post(request.envelope(login, id), request.patience));
        if (!body)
            co_return lose(body.error());
        login = connection->login();
        idle.push_back(std::move(connection));

        const std::optional<WinRmAnswer> answer = WinRmAnswer::read(*body);
        if (!answer)
            co_return lose(failure(RemoteError::Cause::Protocol, Tr::tr("its answer is not WinRM's.")).error);
        if (answer->isShellGone())
            co_return lose(failure(RemoteError::Cause::ConnectionLost,
                                   Tr::tr("connection lost. The host has closed the shell."))
                               .error);
        co_return *answer;
    }

    /// For requests to which any fault is a failure.
    Remote<WinRmAnswer> demand(WinRmRequest request)
    {
        const WinRmAnswer answer = co_await ask(request);
        if (answer.fault)
            co_return failure(RemoteError::Cause::Protocol, *answer.fault);
        co_return answer;
    }

    Failure<RemoteError> lose(const RemoteError &error)
    {
        isLost = true;
        if (!id.isEmpty() && error.stage == RemoteError::Stage::Connecting)
            return failure(RemoteError::Cause::ConnectionLost,
                           Tr::tr("connection lost. %1").arg(error.message));
        return {error};
    }

    Failure<RemoteError> failure(RemoteError::Cause cause, const QString &reason) const
    {
        const auto stage = id.isEmpty() ? RemoteError::Stage::LoggingIn : RemoteError::Stage::Running;
        return loginFailure(QStringLiteral("WinRM"), login, stage, cause, reason);
    }

    WinRmLogin login;
    QString id;
    std::vector<std::unique_ptr<WinRmConnection>> idle;
    bool isLost = false;
};

thread_local int unansweredFarewells = 0;

/// Sends a last request for an object that is being destroyed, and keeps `kept` until the answer.
void tidyUp(const std::shared_ptr<Session> &session, const WinRmRequest &request,
            std::shared_ptr<void> kept = {})
{
    if (session->isLost)
        return;
    auto *work = new Remote<WinRmAnswer>(session->ask(request));
    ++unansweredFarewells;
    work->start([work, session, kept = std::move(kept)](const auto &) mutable {
        kept.reset();
        --unansweredFarewells;
        delete work;
    });
}

Async<> awaitFarewells()
{
    const QDeadlineTimer deadline(std::chrono::seconds(3));
    while (unansweredFarewells > 0 && !deadline.hasExpired())
        co_await delay(std::chrono::milliseconds(2));
    co_return {};
}

class Shell : public RemoteShell, public std::enable_shared_from_this<Shell>
{
public:
    explicit Shell(std::shared_ptr<Session> session) : m_session(std::move(session)) {}
    ~Shell() override { tidyUp(m_session, WinRmRequest::deleteShell()); }

    Remote<std::unique_ptr<RemoteCommand>> start(QString commandLine) override;
    bool isOpen() const override { return !m_session->isLost; }
    HostKeys hostKeys() const override { return m_session->login.hostKeys; }

private:
    std::shared_ptr<Session> m_session;
};

class Command : public RemoteCommand
{
public:
    Command(std::shared_ptr<Shell> shell, std::shared_ptr<Session> session, QString id)
        : m_shell(std::move(shell)),
          m_session(std::move(session)),
          m_id(std::move(id)),
          m_sending(sendAll()),
          m_receiving(receiveAll())
    {
        const auto ended = [this](const Result<void, RemoteError> &result) {
            if (!result && !m_error)
                m_error = result.error();
            m_news.wake();
        };
        m_sending.start(ended);
        m_receiving.start(ended);
    }
    /// Even a command that has ended counts against the user's quota until it is told to terminate.
    ~Command() override { tidyUp(m_session, WinRmRequest::terminate(m_id), m_shell); }

    void write(const QByteArray &bytes) override
    {
        if (!m_isInputComplete)
            m_input += bytes;
        m_written.wake();
    }
    void closeInput() override
    {
        m_isInputComplete = true;
        m_written.wake();
    }

    Remote<RemoteOutput> read() override
    {
        while (!m_unread.status && m_unread.output.isEmpty() && m_unread.errors.isEmpty()) {
            if (m_error)
                co_return Failure<RemoteError>{*m_error};
            co_await m_news.next();
        }
        m_taken.wake();
        co_return RemoteOutput{std::exchange(m_unread.output, {}), std::exchange(m_unread.errors, {}),
                               m_unread.status};
    }

private:
    Remote<> sendAll()
    {
        for (bool isLast = false; !isLast && !m_unread.status;) {
            while (m_input.isEmpty() && !m_isInputComplete)
                co_await m_written.next();
            const QByteArray part = m_input.left(WinRmRequest::sendLimit);
            m_input.remove(0, part.size());
            isLast = m_isInputComplete && m_input.isEmpty();
            const WinRmRequest request = WinRmRequest::send(m_id, part, isLast);
            const WinRmAnswer answer = co_await m_session->ask(request);
            m_refusal = answer.fault;
            isLast = isLast || m_refusal;
        }
        co_return {};
    }

    Remote<> receiveAll()
    {
        const WinRmRequest request = WinRmRequest::receive(m_id);
        while (!m_unread.status) {
            while (m_unread.output.size() + m_unread.errors.size() > winRmUnreadLimit)
                co_await m_taken.next();
            // A command that has ended refuses input, which is no failure. One that waits for it would hang.
            const std::optional<QString> refusal = m_refusal;
            const WinRmAnswer answer = co_await m_session->ask(request);
            const std::optional<QString> fault = answer.isTimedOut() ? refusal : answer.fault;
            if (fault)
                co_return m_session->failure(RemoteError::Cause::Protocol, *fault);
            m_unread.output += answer.output.output;
            m_unread.errors += answer.output.errors;
            m_unread.status = answer.output.status;
            m_news.wake();
        }
        co_return {};
    }

    std::shared_ptr<Shell> m_shell;
    std::shared_ptr<Session> m_session;
    QString m_id;
    QByteArray m_input;
    bool m_isInputComplete = false;
    std::optional<QString> m_refusal;
    RemoteOutput m_unread;
    std::optional<RemoteError> m_error;
    Wakeup m_written;
    Wakeup m_news;
    Wakeup m_taken;
    Remote<> m_sending;
    Remote<> m_receiving;
};

Remote<std::unique_ptr<RemoteCommand>> Shell::start(QString commandLine)
{
    if (commandLine.size() > lineLimit)
        co_return m_session->failure(RemoteError::Cause::BadSettings,
                                     Tr::tr("a command line may have at most %1 characters.").arg(lineLimit));
    const WinRmRequest request = WinRmRequest::command(commandLine);
    const WinRmAnswer answer = co_await m_session->demand(request);
    co_return std::unique_ptr<RemoteCommand>(
        std::make_unique<Command>(shared_from_this(), m_session, answer.commandId));
}

Remote<> findOpen(Login login)
{
    QTcpSocket socket;
    co_return co_await attempt(dial(socket, login));
}

/// Settles on one of its two ports. Both are dialled at once, since a firewall may leave either unanswered.
Remote<WinRmLogin> withOpenPort(WinRmLogin plain)
{
    WinRmLogin secure = plain;
    secure.https = true;
    secure.port = plain.securePort;
    // Whoever blocks HTTPS must not get round a certificate that is known.
    if (plain.hostKeys.contains(secure.endpoint()))
        co_return secure;

    // NTLM encrypts by itself, and needs no certificate that would expire.
    const bool prefersSecure = plain.method == WinRmLogin::Method::Basic;
    const WinRmLogin &first = prefersSecure ? secure : plain;
    const WinRmLogin &second = prefersSecure ? plain : secure;
    Wakeup changed;
    std::optional<Result<void, RemoteError>> firstEnd;
    std::optional<Result<void, RemoteError>> secondEnd;
    Remote<> firstDial = findOpen(first);
    Remote<> secondDial = findOpen(second);
    firstDial.start([&](Result<void, RemoteError> end) {
        firstEnd = std::move(end);
        changed.wake();
    });
    secondDial.start([&](Result<void, RemoteError> end) {
        secondEnd = std::move(end);
        if (*secondEnd || firstEnd)
            changed.wakeAfter(std::chrono::milliseconds(firstEnd ? 0 : 500));
    });
    for (;;) {
        co_await changed.next();
        if (firstEnd && *firstEnd)
            co_return first;
        if (secondEnd && *secondEnd)
            co_return second;
        if (firstEnd && secondEnd)
            break;
    }
    RemoteError error = firstEnd->error();
    error.message += u' ' + Tr::tr("Port %1 is not open either.").arg(second.port);
    co_return Failure<RemoteError>{error};
}

} // namespace

Remote<std::shared_ptr<RemoteShell>> connectWinRm(WinRmLogin login)
{
    if (login.port == 0)
        login.port = login.https ? 5986 : 5985;
    if (!login.path.startsWith(u'/'))
        login.path.prepend(u'/');
    co_await checkLogin(login);
    if (login.password.isEmpty())
        co_return badSettings(login, Tr::tr("WinRM needs a password."));

    if (login.securePort != 0)
        login = co_await withOpenPort(login);

    const auto session = std::make_shared<Session>();
    session->login = login;
    const WinRmRequest request = WinRmRequest::createShell();
    const WinRmAnswer answer = co_await session->demand(request);
    if (answer.shellId.isEmpty())
        co_return session->failure(RemoteError::Cause::Protocol, Tr::tr("the host opened no shell."));
    session->id = answer.shellId;
    co_return std::shared_ptr<RemoteShell>(std::make_shared<Shell>(session));
}

void finishWinRm()
{
    if (unansweredFarewells > 0)
        std::ignore = runToEnd(awaitFarewells());
}

QString powerShellCommand(const QString &script)
{
    QByteArray bytes(script.size() * 2, 0);
    qToLittleEndian<quint16>(script.utf16(), script.size(), bytes.data());
    return "powershell.exe -NoProfile -NonInteractive -InputFormat None -ExecutionPolicy Bypass -EncodedCommand "
           + QString::fromLatin1(bytes.toBase64());
}

} // namespace cyano::transport
