#pragma once

#include "core/system/transport/ssh_config.h"
#include "core/system/transport/ssh_public_key.h"

namespace cyano::transport {

/// One way to log in with a key.
struct SshIdentity
{
    /// The key or certificate that the host is shown. Empty if only the private key can tell.
    SshPublicKey shown;
    /// What signs: a private key's text, or else one of ssh-agent's keys.
    QByteArray privateKey;
    SshPublicKey agentKey;
    /// Whether it is the login's own key, which must be usable.
    bool isGiven = false;
};

/// The keys for a login, in the order in which to offer them.
struct SshIdentities
{
    /// `givenKey` is the text of the login's own, if it has one. `held` are ssh-agent's.
    static SshIdentities of(const SshLogin &login, const QByteArray &givenKey, const SshConfig &config,
                            const QList<SshPublicKey> &held);

    QList<SshIdentity> usable;
    /// Whether the login's own key, and which of the user's, have a passphrase and are not in ssh-agent.
    bool isGivenKeyLocked = false;
    QStringList lockedFiles;
};

bool isEncryptedKey(const QByteArray &privateKey);

} // namespace cyano::transport
