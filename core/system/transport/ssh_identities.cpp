#include "core/system/transport/ssh_identities.h"

#include "core/system/transport/crypto.h"

#include <QDir>

namespace cyano::transport {
namespace {

struct ClearPart
{
    QByteArray cipher;
    SshPublicKey key;
};

/// What OpenSSH's format tells without the passphrase. Empty for any other format.
ClearPart clearPartOf(const QByteArray &privateKey)
{
    constexpr char magic[] = "openssh-key-v1";
    QByteArray fields = QByteArray::fromBase64(privateKey.mid(privateKey.indexOf('\n')));
    if (!fields.startsWith(magic))
        return {};
    fields.remove(0, sizeof magic);
    const QByteArray cipher = takeSshString(fields);
    takeSshString(fields); // How the cipher's key is derived, and with what
    takeSshString(fields);
    fields.remove(0, 4);
    return {cipher, {takeSshString(fields)}};
}

struct KeyFile
{
    KeyFile(QString file, QByteArray text) : path(std::move(file)), privateKey(std::move(text))
    {
        key = clearPartOf(privateKey).key;
        // An IdentityFile may name only the public half of a key that ssh-agent holds.
        for (const QString &beside : QStringList{path + ".pub", path}) {
            if (key.isEmpty() && !path.isEmpty())
                key = SshPublicKey::fromFile(beside);
        }
    }

    /// Empty for a key that was given as text.
    QString path;
    QByteArray privateKey;
    SshPublicKey key;
};

class IdentityList
{
public:
    IdentityList(const SshLogin &login, const SshConfig &config, const QList<SshPublicKey> &held)
        : m_hasPassphrase(!login.passphrase.isEmpty()), m_held(held)
    {
        for (const QString &path : config.certificateFiles)
            m_certificates.append(SshPublicKey::fromFile(path));
    }

    bool isHeld(const KeyFile &file) const { return !heldForm(file.key).isEmpty(); }
    bool isLocked(const KeyFile &file) const
    {
        return isEncryptedKey(file.privateKey) && !m_hasPassphrase && !isHeld(file);
    }

    /// With its certificates first.
    void addFile(const KeyFile &file, bool isGiven)
    {
        const bool needsAgent = !isGiven || isEncryptedKey(file.privateKey);
        SshIdentity identity{.isGiven = isGiven};
        if (needsAgent && isHeld(file))
            identity.agentKey = heldForm(file.key);
        else if (!file.privateKey.isEmpty() && !isLocked(file))
            identity.privateKey = file.privateKey;
        else
            return;
        QList<SshPublicKey> certificates = m_certificates;
        if (!file.path.isEmpty())
            certificates.append(SshPublicKey::fromFile(file.path + "-cert.pub"));
        add(identity, file.key, certificates + (file.key.isEmpty() ? QList<SshPublicKey>() : m_held));
    }

    void addAgentKeys()
    {
        for (const SshPublicKey &key : m_held)
            add({.agentKey = key}, key, m_certificates);
    }

    QList<SshIdentity> identities;

private:
    SshPublicKey heldForm(const SshPublicKey &key) const
    {
        const auto found = std::ranges::find(m_held, key, &SshPublicKey::plain);
        return found == m_held.end() ? SshPublicKey() : *found;
    }

    void add(SshIdentity identity, const SshPublicKey &key, QList<SshPublicKey> shown)
    {
        shown.removeIf([&](const SshPublicKey &each) {
            return !each.isCertificate() || (!key.isEmpty() && each.plain() != key);
        });
        shown.append(key);
        for (const SshPublicKey &each : std::as_const(shown)) {
            identity.shown = each;
            if (each.isEmpty() || std::ranges::count(identities, each, &SshIdentity::shown) == 0)
                identities.append(identity);
        }
    }

    bool m_hasPassphrase;
    const QList<SshPublicKey> &m_held;
    QList<SshPublicKey> m_certificates;
};

/// Of a key that has been read, whose text has line breaks where a path has none.
QString pathOfGivenKey(const QString &textOrPath)
{
    const QString path = textOrPath.trimmed();
    if (path.contains(u'\n'))
        return {};
    return path.startsWith(u"~/") ? QString(QDir::homePath() + path.mid(1)) : path;
}

} // namespace

bool isEncryptedKey(const QByteArray &privateKey)
{
    const QByteArray cipher = clearPartOf(privateKey).cipher;
    // In a damaged key, any bytes may stand where the cipher's name should.
    return cipher.isEmpty()
               ? privateKey.contains("ENCRYPTED")
               : cipher.startsWith("aes") || cipher.startsWith("chacha20") || cipher.startsWith("3des");
}

SshIdentities SshIdentities::of(const SshLogin &login, const QByteArray &givenKey, const SshConfig &config,
                                const QList<SshPublicKey> &held)
{
    SshIdentities found;
    IdentityList list(login, config, held);
    if (!givenKey.isEmpty()) {
        const KeyFile file(pathOfGivenKey(login.key), givenKey);
        found.isGivenKeyLocked = list.isLocked(file);
        list.addFile(file, true);
        // An encrypted PEM file does not tell which of the agent's keys it is.
        if (login.useAgent || (found.isGivenKeyLocked && file.key.isEmpty()))
            list.addAgentKeys();
        found.usable = list.identities;
        return found;
    }

    QList<KeyFile> files;
    for (const QString &path : config.identityFiles) {
        const Result<QByteArray> text = readPrivateKey(path);
        files.append(KeyFile(path, text ? *text : QByteArray()));
    }
    // Hosts count each offer against MaxAuthTries, so the likeliest come first.
    for (const KeyFile &file : std::as_const(files)) {
        if (!config.hasDefaultIdentities || list.isHeld(file))
            list.addFile(file, false);
        if (list.isLocked(file))
            found.lockedFiles.append(file.path);
    }
    if (!config.identitiesOnly)
        list.addAgentKeys();
    for (const KeyFile &file : std::as_const(files)) {
        if (config.hasDefaultIdentities)
            list.addFile(file, false);
    }
    found.usable = list.identities;
    return found;
}

} // namespace cyano::transport
