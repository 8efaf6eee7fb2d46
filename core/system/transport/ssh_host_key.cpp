// The part of SshSession that decides whether the host is the one that was meant.

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/system/transport/remote_socket.h"
#include "core/system/transport/ssh_session.h"

namespace cyano::transport {
namespace {

// From RFC 4253 and RFC 5656.
constexpr char newKeysMessage = 21;
constexpr char keyExchangeReply = 31;

/// A host has keys of several kinds, and must be asked for a kind that we know.
QByteArray hostKeyMethods(const QList<SshPublicKey> &known)
{
    QByteArrayList methods{"ssh-ed25519",
                           "ecdsa-sha2-nistp256",
                           "ecdsa-sha2-nistp384",
                           "ecdsa-sha2-nistp521",
                           "rsa-sha2-512",
                           "rsa-sha2-256",
                           "ssh-rsa"};
    std::ranges::stable_partition(methods, [&](const QByteArray &method) {
        const QByteArray type = method.startsWith("rsa-") ? "ssh-rsa" : method;
        return std::ranges::count(known, type, &SshPublicKey::type) > 0;
    });
    return methods.join(',');
}

/// The messages of one kind that one side has sent before it began to encrypt.
QByteArrayList clearMessages(QByteArray stream, char kind)
{
    const qsizetype greeting = QByteArray('\n' + stream).indexOf("\nSSH-");
    const qsizetype end = greeting < 0 ? -1 : stream.indexOf('\n', greeting);
    stream.remove(0, end < 0 ? stream.size() : end + 1);
    QByteArrayList found;
    // A packet starts with the length of its padding.
    for (QByteArray packet = takeSshString(stream); packet.size() > 1; packet = takeSshString(stream)) {
        if (packet[1] == kind)
            found.append(packet.mid(2));
        if (packet[1] == newKeysMessage)
            break;
    }
    return found;
}

QStringList hostCheckArguments(const SshConfig &config)
{
    QStringList files;
    for (QString path : config.knownHostsFiles)
        files.append(u'"' + path.replace(u'%', "%%") + u'"');
    QStringList options{"ProxyCommand=-", "BatchMode=yes", "StrictHostKeyChecking=yes", "CheckHostIP=no",
                        "UpdateHostKeys=no", "IdentityAgent=none", "IdentityFile=" + QProcess::nullDevice(),
                        // Their replies have other numbers.
                        "KexAlgorithms=-diffie-hellman-group-exchange*",
                        "GlobalKnownHostsFile=" + QProcess::nullDevice(),
                        "UserKnownHostsFile=" + files.join(u' ')};
    if (!config.hostKeyAlias.isEmpty())
        options.append("HostKeyAlias=" + config.hostKeyAlias);
    QStringList arguments{"-F", QProcess::nullDevice(), "-T", "-p", QString::number(config.port)};
    for (const QString &option : std::as_const(options))
        arguments << "-o" << option;
    return arguments << "--" << config.hostName;
}

} // namespace

Remote<Result<SshPublicKey>> SshSession::askSshForCertifiedKey()
{
    co_await connect();
    SshHelper ssh;
    m_progress.wakeOn(&ssh, &QProcess::readyReadStandardOutput);
    m_progress.wakeOn(&ssh, &QProcess::stateChanged);
    ssh.start("ssh", hostCheckArguments(m_config));
    m_deadline.setRemainingTime(m_login.timeout);
    QByteArray fromHost;
    QByteArray fromSsh;
    while (ssh.isRunning()) {
        char chunk[1 << 14];
        for (ssize_t size = 0; (size = receive(chunk, sizeof chunk)) > 0; ssh.write(chunk, size))
            fromHost.append(chunk, size);
        const QByteArray said = ssh.readAllStandardOutput();
        fromSsh += said;
        // ssh begins to encrypt only once it has accepted the host.
        if (!clearMessages(fromSsh, newKeysMessage).isEmpty()) {
            QByteArrayList replies = clearMessages(fromHost, keyExchangeReply);
            if (replies.size() != 1)
                break;
            co_return Result<SshPublicKey>(SshPublicKey{takeSshString(replies.first())}.plain());
        }
        send(said.constData(), said.size());
        if (const std::optional<QString> end = endOfStream())
            co_return connectionFailure(m_login, RemoteError::Cause::ConnectionLost, *end);
        co_await awaitProgress();
    }
    co_return Result<SshPublicKey>(fail(ssh.complaint()));
}

Remote<> SshSession::greet(QString name)
{
    Result<UserKnownHosts> known = UserKnownHosts::read(m_config);
    if (!known)
        co_return badSettings(m_login, known.error());
    // Whatever the user knows at this address is some earlier machine.
    if (m_login.isMadeByDeployment) {
        known->keys.clear();
        known->authorities.clear();
    }
    QList<SshPublicKey> trusted;
    QString uncertified;
    if (!known->authorities.isEmpty()) {
        SshSession second(m_login, m_config);
        second.m_jump = m_jump;
        const Result<SshPublicKey> certified = co_await second.askSshForCertifiedKey();
        if (certified)
            trusted.append(*certified);
        else
            uncertified = certified.error();
    }
    const bool isCertified = !trusted.isEmpty();
    for (const UserKnownHosts::Line &line : std::as_const(known->keys)) {
        if (!isCertified)
            trusted.append(line.key);
    }
    // Not by fromLine, since a record that is damaged must refuse the host and not count as none.
    const QString keptLine = m_login.hostKeys.value(name);
    const SshPublicKey kept{QByteArray::fromBase64(keptLine.section(u' ', -1).toLatin1())};

    // An alias can be pointed at another host that the user knows, so the deployment's record must hold too.
    const bool isPinned = !kept.isEmpty() && (trusted.isEmpty() || !m_isHopOfUserConfig);

    m_stage = RemoteError::Stage::Greeting;
    m_deadline.setRemainingTime(m_login.timeout);
    m_pump.start();
    libssh2_session_method_pref(m_session, LIBSSH2_METHOD_HOSTKEY,
                                hostKeyMethods(isPinned ? QList{kept} : trusted).constData());
    const Request handshake = [this] { return libssh2_session_handshake(m_session, noSocket); };
    const int code = co_await complete(handshake);
    size_t size = 0;
    const char *bytes = libssh2_session_hostkey(m_session, &size, nullptr);
    if (code != 0 || !bytes)
        co_return failure(RemoteError::Cause::Protocol, lastError());
    const SshPublicKey shown{QByteArray(bytes, qsizetype(size))};
    qCDebug(logSsh) << name << "shows" << shown.type() << shown.fingerprint();

    if (const auto revoked = std::ranges::find(known->revoked, shown, &UserKnownHosts::Line::key);
        revoked != known->revoked.end()) {
        co_return failure(RemoteError::Cause::HostKeyRefused,
                          Tr::tr("its host key %1 is revoked at %2. Give the host a new key.")
                              .arg(shown.fingerprint(), revoked->place()));
    }
    if (isPinned && kept != shown
        && (trusted.contains(shown) || (known->keys.isEmpty() && known->authorities.isEmpty()))) {
        co_return failure(
            RemoteError::Cause::HostKeyChanged,
            Tr::tr(
                "host key changed, from %1 to %2. Either the host was replaced, or another is posing as it.")
                .arg(kept.fingerprint(), shown.fingerprint()));
    }
    const bool isKnownByOtherType = kept == shown && !trusted.isEmpty()
                                    && std::ranges::count(trusted, shown.type(), &SshPublicKey::type) == 0;
    if (!trusted.contains(shown) && !isKnownByOtherType)
        co_await checkUnlistedKey(shown, kept, *known, uncertified);
    m_routeKeys.insert(name, keptLine.isEmpty() ? shown.line() : keptLine);
    co_return {};
}

Result<void, RemoteError> SshSession::checkUnlistedKey(const SshPublicKey &shown, const SshPublicKey &kept,
                                                       const UserKnownHosts &known,
                                                       const QString &uncertified) const
{
    using enum RemoteError::Cause;
    if (!known.keys.isEmpty()) {
        const UserKnownHosts::Line &line = known.keys.first();
        return failure(
            HostKeyRefused,
            Tr::tr("its host key %1 is not the one at %2. Either the host was replaced, or another is "
                   "posing as it. If it was replaced, run: %3")
                .arg(shown.fingerprint(), line.place(),
                     "ssh-keygen -f " + shellQuoted(line.file) + " -R " + shellQuoted(known.name)));
    }
    if (!known.authorities.isEmpty()) {
        return failure(HostKeyRefused,
                       Tr::tr("its host key %1 has no valid certificate from the authority at %2. Have it "
                              "certified, or log in once with ssh to accept the key. %3")
                           .arg(shown.fingerprint(), known.authorities.first().place(), uncertified)
                           .trimmed());
    }
    if (kept.isEmpty() && m_config.refusesUnknownHosts && !m_login.isMadeByDeployment) {
        return failure(
            HostKeyRefused,
            Tr::tr("its host key %1 is not in known_hosts, and StrictHostKeyChecking is on. Check the "
                   "key, and add it there as %2.")
                .arg(shown.fingerprint(), known.name));
    }
    return {};
}

} // namespace cyano::transport
