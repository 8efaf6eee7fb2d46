#include "core/base/tr.h"
#include "core/system/transport/crypto.h"
#include "core/system/transport/remote_socket.h"
#include "core/system/transport/ssh_session.h"

#include <QCryptographicHash>
#include <QDataStream>

namespace cyano::transport {

using Stage = RemoteError::Stage;

namespace {

/// As ssh-keygen prints it.
QString fingerprintOf(const QString &hostKey)
{
    const QByteArray blob = QByteArray::fromBase64(hostKey.section(u' ', 1, 1).toLatin1());
    return "SHA256:"
           + QString::fromLatin1(QCryptographicHash::hash(blob, QCryptographicHash::Sha256)
                                     .toBase64(QByteArray::OmitTrailingEquals));
}

/// A host has keys of several kinds, and must be asked for the kind that we know.
QByteArray hostKeyMethods(const QString &known)
{
    QByteArrayList methods{"ssh-ed25519",
                           "ecdsa-sha2-nistp256",
                           "ecdsa-sha2-nistp384",
                           "ecdsa-sha2-nistp521",
                           "rsa-sha2-512",
                           "rsa-sha2-256",
                           "ssh-rsa"};
    const QByteArray kind = known.section(u' ', 0, 0).toLatin1();
    std::ranges::stable_partition(methods, [&](const QByteArray &method) {
        return method == kind || (kind == "ssh-rsa" && method.startsWith("rsa-"));
    });
    return methods.join(',');
}

} // namespace

Remote<std::shared_ptr<RemoteShell>> connectSsh(SshLogin login)
{
    const std::shared_ptr<RemoteShell> session = co_await SshSession::open(login);
    co_return session;
}

Remote<std::shared_ptr<SshSession>> SshSession::open(SshLogin login)
{
    login.port = login.port ? login.port : 22;
    co_await checkLogin(login);
    const Result<QByteArray> key =
        login.key.isEmpty() ? Result<QByteArray>(QByteArray()) : readPrivateKey(login.key);
    if (!key)
        co_return badSettings(login, key.error());

    const auto session = std::make_shared<SshSession>(login);
    if (login.jump)
        co_await session->tunnel();
    else
        co_await dial(session->m_socket, login);
    if (login.onReached)
        login.onReached();
    co_await session->greet();
    co_await session->logIn(*key);
    session->m_stage = Stage::Running;
    session->m_watch.start();
    co_return session;
}

Remote<> SshSession::tunnel()
{
    SshLogin jump = *m_login.jump;
    jump.hostKeys = m_login.hostKeys;
    jump.onReached = {};
    auto opened = co_await attempt(open(jump));
    if (!opened) {
        RemoteError error = opened.error();
        error.message = Tr::tr("The jump host for %1 failed. %2").arg(m_login.endpoint(), error.message);
        co_return Failure<RemoteError>{error};
    }
    m_jump = *opened;
    m_login.hostKeys = m_jump->hostKeys();
    m_tunnel = m_jump->addChannel(m_login.host.toUtf8(), m_login.port);
    m_tunnel->onChange = [this, seen = size_t(0)]() mutable {
        // The jump host's answers to its own keep-alive messages say nothing of the host behind it.
        const size_t arrived = m_received + m_tunnel->unread.output.size();
        if (std::exchange(seen, arrived) != arrived)
            heard();
        else if (m_stage == Stage::Connecting || m_tunnel->error || m_tunnel->unread.status)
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

Remote<> SshSession::greet()
{
    m_stage = Stage::Greeting;
    m_deadline.setRemainingTime(m_login.timeout);
    m_pump.start();
    const QString known = m_login.hostKeys.value(m_login.endpoint());
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_HOSTKEY, hostKeyMethods(known).constData());

    const Request handshake = [this] { return libssh2_session_handshake(m_session, noSocket); };
    const int code = co_await complete(handshake);
    size_t size = 0;
    const char *bytes = libssh2_session_hostkey(m_session, &size, nullptr);
    if (code != 0 || !bytes)
        co_return failure(RemoteError::Cause::Protocol, lastError());

    const QByteArray blob(bytes, qsizetype(size));
    QByteArray kind;
    QDataStream fields(blob);
    fields >> kind;
    const QString shown = QString::fromLatin1(kind + ' ' + blob.toBase64());
    if (!known.isEmpty() && known != shown) {
        co_return failure(
            RemoteError::Cause::HostKeyChanged,
            Tr::tr(
                "host key changed, from %1 to %2. Either the host was replaced, or another is posing as it.")
                .arg(fingerprintOf(known), fingerprintOf(shown)));
    }
    m_login.hostKeys.insert(m_login.endpoint(), shown);
    co_return {};
}

Remote<> SshSession::logIn(QByteArray key)
{
    m_stage = Stage::LoggingIn;
    m_deadline.setRemainingTime(m_login.timeout);
    const QByteArray user = m_login.user.toUtf8();
    QByteArray methods;
    const Request list = [&] {
        methods = libssh2_userauth_list(m_session, user.constData(), uint(user.size()));
        return methods.isEmpty() ? libssh2_session_last_errno(m_session) : 0;
    };
    co_await complete(list);

    const bool hasPassword = !m_login.password.isEmpty();
    const bool takesKeys = methods.contains("publickey");
    const bool takesPasswords = methods.contains("password") || methods.contains("keyboard-interactive");
    const bool asksAgent = m_login.useAgent || (key.isEmpty() && !hasPassword);
    bool isIn = libssh2_userauth_authenticated(m_session);
    if (!isIn && takesKeys && !key.isEmpty())
        isIn = co_await offerKey(key);
    if (!isIn && takesKeys && asksAgent)
        isIn = co_await offerAgentKeys();
    if (!isIn && takesPasswords && hasPassword)
        isIn = co_await offerPassword(!methods.contains("password"));
    if (isIn)
        co_return {};

    const QString allowed =
        Tr::tr("The host allows only these methods: %1.").arg(QString::fromLatin1(methods));
    if (hasPassword && (takesPasswords || key.isEmpty())) {
        const QString advice =
            takesPasswords ? Tr::tr("Either it is not this user's, or this is the wrong user.") : allowed;
        const QString reason =
            key.isEmpty() ? Tr::tr("password rejected. %1") : Tr::tr("key and password rejected. %1");
        co_return failure(RemoteError::Cause::PasswordRejected, reason.arg(advice));
    }
    const QString advice =
        takesKeys ? Tr::tr("Either the host has not been given it, or this is the wrong user.") : allowed;
    co_return failure(RemoteError::Cause::KeyRejected, Tr::tr("key rejected. %1").arg(advice));
}

Remote<bool> SshSession::offerKey(QByteArray key)
{
    const QByteArray user = m_login.user.toUtf8();
    const QByteArray passphrase = m_login.passphrase.toUtf8();
    const Request offer = [&] {
        return libssh2_userauth_publickey_frommemory(m_session, user.constData(), user.size(), nullptr, 0,
                                                     key.constData(), key.size(), passphrase.constData());
    };
    const int code = co_await complete(offer);
    co_return verdict(code);
}

Remote<bool> SshSession::offerAgentKeys()
{
    m_agent = libssh2_agent_init(m_session);
    libssh2_agent_publickey *identity = nullptr;
    if (libssh2_agent_connect(m_agent) != 0 || libssh2_agent_list_identities(m_agent) != 0
        || libssh2_agent_get_identity(m_agent, &identity, nullptr) != 0) {
        if (m_login.key.isEmpty() && m_login.password.isEmpty())
            co_return failure(RemoteError::Cause::BadSettings,
                              Tr::tr("no key or password is given, and no ssh-agent has a key."));
        co_return false;
    }
    const QByteArray user = m_login.user.toUtf8();
    const Request offer = [&] { return libssh2_agent_userauth(m_agent, user.constData(), identity); };
    do {
        const int code = co_await complete(offer);
        if (code == 0)
            co_return true;
    } while (libssh2_agent_get_identity(m_agent, &identity, identity) == 0);
    co_return false;
}

Remote<bool> SshSession::offerPassword(bool isInteractive)
{
    const QByteArray user = m_login.user.toUtf8();
    const QByteArray password = m_login.password.toUtf8();
    const auto answer = [](const char *, int, const char *, int, int count,
                           const LIBSSH2_USERAUTH_KBDINT_PROMPT *prompts,
                           LIBSSH2_USERAUTH_KBDINT_RESPONSE *responses, void **self) {
        const QByteArray text = static_cast<SshSession *>(*self)->m_login.password.toUtf8();
        if (count == 1 && !prompts->echo)
            *responses = {strdup(text.constData()), uint(qstrlen(text.constData()))};
    };
    const Request offer = [&] {
        return isInteractive
                   ? libssh2_userauth_keyboard_interactive_ex(m_session, user.constData(), uint(user.size()),
                                                              answer)
                   : libssh2_userauth_password_ex(m_session, user.constData(), uint(user.size()),
                                                  password.constData(), uint(password.size()), nullptr);
    };
    const int code = co_await complete(offer);
    co_return verdict(code);
}

Result<bool, RemoteError> SshSession::verdict(int code)
{
    switch (code) {
    case 0:
        return true;
    case LIBSSH2_ERROR_AUTHENTICATION_FAILED:
    case LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED:
        return false;
    case LIBSSH2_ERROR_PASSWORD_EXPIRED:
        return failure(RemoteError::Cause::PasswordRejected, Tr::tr("the password has expired."));
    case LIBSSH2_ERROR_FILE:
    case LIBSSH2_ERROR_KEYFILE_AUTH_FAILED:
    case LIBSSH2_ERROR_PROTO:
        return failure(RemoteError::Cause::BadSettings,
                       m_login.passphrase.isEmpty()
                           ? Tr::tr("the key needs a passphrase, or is damaged.")
                           : Tr::tr("the key's passphrase is wrong, or the key is damaged."));
    default:
        return failure(RemoteError::Cause::Protocol, lastError());
    }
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
    if (code == LIBSSH2_ERROR_SOCKET_DISCONNECT) {
        lose(Tr::tr("The host closed it."));
        co_return Failure<RemoteError>{*m_loss};
    }
    co_return code;
}

Remote<> SshSession::awaitProgress()
{
    if (m_deadline.hasExpired() && m_stage == Stage::Connecting)
        co_return connectionFailure(m_login, RemoteError::Cause::TimedOut);
    if (m_deadline.hasExpired())
        co_return failure(RemoteError::Cause::TimedOut,
                          Tr::tr("timed out. The port is open, but no SSH server answers in time."));
    m_progress.wakeAfter(std::chrono::milliseconds(m_deadline.remainingTime()));
    co_await m_progress.next();
    co_return {};
}

} // namespace cyano::transport
