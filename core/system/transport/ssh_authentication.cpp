// The part of SshSession that proves who the user is.

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/system/transport/ssh_agent.h"
#include "core/system/transport/ssh_session.h"

namespace cyano::transport {
namespace {

/// What libssh2 wants signed, and the signature once ssh-agent has made it.
struct PendingSignature
{
    QByteArray request;
    std::optional<QByteArray> signature;
    /// The code by which the wait for libssh2 is left, to wait for the agent instead.
    static constexpr int isWanted = 1;

    static int give(LIBSSH2_SESSION *, unsigned char **bytes, size_t *size, const unsigned char *data,
                    size_t dataSize, void **self)
    {
        auto &pending = *static_cast<PendingSignature *>(*self);
        if (!pending.signature) {
            pending.request = QByteArray(reinterpret_cast<const char *>(data), qsizetype(dataSize));
            return LIBSSH2_ERROR_EAGAIN;
        }
        if (pending.signature->isEmpty())
            return LIBSSH2_ERROR_AGENT_PROTOCOL;
        *size = pending.signature->size();
        *bytes = static_cast<unsigned char *>(malloc(*size));
        std::ranges::copy(*pending.signature, *bytes);
        return 0;
    }
};

bool allowsPasswords(const QByteArray &methods)
{
    return methods.contains("password") || methods.contains("keyboard-interactive");
}

} // namespace

/// How far a login has come.
struct SshSession::Offers
{
    /// Those with which it can go on.
    QByteArray methods;
    bool hasTriedKey = false;
    bool hasTriedPassword = false;
    /// The host has accepted something, and wants more.
    bool isPartlyIn = false;
};

Remote<> SshSession::logIn(QByteArray key)
{
    m_stage = RemoteError::Stage::LoggingIn;
    Offers offers;
    offers.methods = co_await allowedMethods();
    const bool hasPassword = !m_login.password.isEmpty();
    // With only a password given, the user's keys would use up the host's MaxAuthTries.
    const bool prefersPassword = hasPassword && key.isEmpty() && !m_login.useAgent;
    SshAgent agent(m_config.agentSocket);
    std::optional<SshIdentities> identities;

    while (!libssh2_userauth_authenticated(m_session)) {
        const bool mayTryPassword =
            hasPassword && !offers.hasTriedPassword && allowsPasswords(offers.methods);
        const bool mayTryKey =
            offers.methods.contains("publickey") && !(prefersPassword && allowsPasswords(offers.methods));
        if (mayTryKey && !identities) {
            Result<QList<SshPublicKey>> held = QList<SshPublicKey>();
            if (key.isEmpty() || m_login.useAgent || isEncryptedKey(key))
                held = co_await attempt(agent.keys(m_login.timeout));
            identities = SshIdentities::of(m_login, key, m_config, held ? *held : QList<SshPublicKey>());
        }
        // libssh2 tells a partial success from a rejection only by the methods that are left.
        bool mayHaveAdvanced = true;
        if (mayTryKey && !identities->usable.isEmpty()) {
            offers.hasTriedKey = true;
            const SshIdentity identity = identities->usable.takeFirst();
            mayHaveAdvanced = co_await offerKey(identity, agent);
        } else if (mayTryPassword) {
            offers.hasTriedPassword = true;
            co_await offerPassword(!offers.methods.contains("password"));
            // Asking counts as a try, so it is done only where a key could follow.
            mayHaveAdvanced = !offers.methods.contains("publickey");
        } else {
            co_return rejection(offers, identities.value_or(SshIdentities()));
        }
        if (mayHaveAdvanced && !libssh2_userauth_authenticated(m_session)) {
            const QByteArray left = co_await allowedMethods();
            if (std::exchange(offers.methods, left) != left)
                offers.isPartlyIn = true;
        }
    }
    co_return {};
}

Failure<RemoteError> SshSession::rejection(const Offers &offers, const SshIdentities &identities) const
{
    using enum RemoteError::Cause;
    const bool hasPassword = !m_login.password.isEmpty();
    const bool takesKeys = offers.methods.contains("publickey");
    const bool takesPasswords = allowsPasswords(offers.methods);
    if (identities.isGivenKeyLocked && !offers.isPartlyIn)
        return failure(BadSettings,
                       Tr::tr("the key needs a passphrase. Give it, or add the key to ssh-agent."));
    if (offers.isPartlyIn && !takesKeys && takesPasswords) {
        return offers.hasTriedPassword
                   ? failure(PasswordRejected, Tr::tr("the key was accepted, but the password was rejected."))
                   : failure(BadSettings,
                             Tr::tr("the key was accepted, but the host wants a password as well."));
    }

    QString locked;
    if (!identities.lockedFiles.isEmpty()) {
        locked = u' '
                 + Tr::tr("These keys have a passphrase, and were not tried: %1. Add them with ssh-add.")
                       .arg(identities.lockedFiles.join(u", "));
    }
    const QString allowed =
        Tr::tr("The host allows only these methods: %1.").arg(QString::fromLatin1(offers.methods));
    if (hasPassword && !offers.isPartlyIn && (takesPasswords || m_login.key.isEmpty())) {
        const QString advice =
            takesPasswords ? Tr::tr("Either it is not this user's, or this is the wrong user.") : allowed;
        const QString reason =
            offers.hasTriedKey ? Tr::tr("key and password rejected. %1") : Tr::tr("password rejected. %1");
        return failure(PasswordRejected, reason.arg(advice + locked));
    }
    if (takesKeys && !offers.hasTriedKey && !hasPassword) {
        return failure(
            BadSettings,
            Tr::tr("no key or password is given, and neither ssh-agent nor ~/.ssh has a usable key.")
                + locked);
    }
    const QString advice = takesKeys && offers.hasTriedKey
                               ? Tr::tr("Either the host has not been given it, or this is the wrong user.")
                               : allowed;
    return failure(KeyRejected, Tr::tr("key rejected. %1").arg(advice + locked));
}

Remote<QByteArray> SshSession::allowedMethods()
{
    m_deadline.setRemainingTime(m_login.timeout);
    const QByteArray user = m_login.user.toUtf8();
    QByteArray methods;
    const Request list = [&] {
        methods = libssh2_userauth_list(m_session, user.constData(), uint(user.size()));
        return methods.isEmpty() ? libssh2_session_last_errno(m_session) : 0;
    };
    co_await complete(list);
    qCDebug(logSsh) << m_login.endpoint() << "allows" << methods;
    co_return methods;
}

Remote<bool> SshSession::offerKey(SshIdentity identity, SshAgent &agent)
{
    qCDebug(logSsh) << "Offering" << identity.shown.type() << "to" << m_login.endpoint();
    m_deadline.setRemainingTime(m_login.timeout);
    const QByteArray user = m_login.user.toUtf8();
    const QByteArray passphrase = m_login.passphrase.toUtf8();
    // Left to find the public key itself, libssh2 reports a wrong passphrase before the host hears anything.
    const QByteArray certificate =
        identity.shown.isCertificate() ? identity.shown.line().toLatin1() : QByteArray();
    PendingSignature pending;
    void *context = &pending;
    const Request offer = [&] {
        if (identity.agentKey.isEmpty()) {
            return libssh2_userauth_publickey_frommemory(
                m_session, user.constData(), user.size(), certificate.constData(), certificate.size(),
                identity.privateKey.constData(), identity.privateKey.size(), passphrase.constData());
        }
        const int code = libssh2_userauth_publickey(
            m_session, user.constData(),
            reinterpret_cast<const unsigned char *>(identity.shown.blob.constData()),
            identity.shown.blob.size(), PendingSignature::give, &context);
        return pending.request.isEmpty() || pending.signature ? code : PendingSignature::isWanted;
    };
    int code = co_await complete(offer);
    if (code == PendingSignature::isWanted) {
        const Result<QByteArray> signature = co_await attempt(agent.sign(identity.agentKey, pending.request));
        pending.signature = signature ? *signature : QByteArray();
        m_deadline.setRemainingTime(m_login.timeout);
        code = co_await complete(offer);
    }

    if (code == 0 || code == LIBSSH2_ERROR_PUBLICKEY_UNVERIFIED)
        co_return true;
    if (code == LIBSSH2_ERROR_AUTHENTICATION_FAILED || !identity.isGiven)
        co_return false;
    if (code != LIBSSH2_ERROR_FILE && code != LIBSSH2_ERROR_KEYFILE_AUTH_FAILED
        && code != LIBSSH2_ERROR_PROTO)
        co_return failure(RemoteError::Cause::Protocol, lastError());
    co_return failure(RemoteError::Cause::BadSettings,
                      passphrase.isEmpty() ? Tr::tr("the key needs a passphrase, or is damaged.")
                                           : Tr::tr("the key's passphrase is wrong, or the key is damaged."));
}

Remote<> SshSession::offerPassword(bool isInteractive)
{
    qCDebug(logSsh) << "Offering a password to" << m_login.endpoint();
    m_deadline.setRemainingTime(m_login.timeout);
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
    if (code == LIBSSH2_ERROR_PASSWORD_EXPIRED)
        co_return failure(RemoteError::Cause::PasswordRejected, Tr::tr("the password has expired."));
    if (code != 0 && code != LIBSSH2_ERROR_AUTHENTICATION_FAILED)
        co_return failure(RemoteError::Cause::Protocol, lastError());
    co_return {};
}

} // namespace cyano::transport
