#pragma once

#include "core/system/transport/remote_shell.h"

namespace cyano::transport {

/// The key is tried first, then ssh-agent's keys, then the password.
struct SshLogin : Login
{
    /// A private key's text, or the path of its file, which may start with `~`.
    QString key;
    QString passphrase;
    /// Whether to ask $SSH_AUTH_SOCK. It is always asked when there is neither a key nor a password.
    bool useAgent = false;
    /// The host to go through, which may have one of its own. Its `hostKeys` and `onReached` are not used.
    std::shared_ptr<const SshLogin> jump;
};

/// One attempt, with a session of its own.
Remote<std::shared_ptr<RemoteShell>> connectSsh(SshLogin login);

/// Shares sessions between equal logins, and keeps them open for a minute after their last use. It opens
/// more as needed, so that each holder may run two commands at once within sshd's default limit.
class SshPool
{
public:
    SshPool();
    ~SshPool();

    /// As connectSsh. A session that is already open is first checked to be alive.
    Remote<std::shared_ptr<RemoteShell>> connect(SshLogin login);
    /// Lets go of every session to a host, as when it is deleted.
    void drop(const QString &host);

private:
    struct Entry;
    std::vector<std::shared_ptr<Entry>> m_entries;
};

} // namespace cyano::transport
