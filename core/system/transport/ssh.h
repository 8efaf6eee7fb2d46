#pragma once

#include "core/system/transport/remote_shell.h"

namespace cyano::transport {

/// What it leaves out comes from the user's SSH configuration; see docs/logins.md.
struct SshLogin : Login
{
    /// A private key's text, or the path of its file, which may start with `~`.
    QString key;
    QString passphrase;
    /// Whether to offer ssh-agent's keys even though there is a key or a password.
    bool useAgent = false;
    /// The host is new, so what the user's `known_hosts` has for its address does not apply.
    bool isMadeByDeployment = false;
    /// The host to go through, which may have one of its own. Its `hostKeys` and `onReached` are not used.
    std::shared_ptr<const SshLogin> jump;
};

/// Whether `~/.ssh/config` exists, and so may name a user.
bool hasSshConfig();
/// Whether a login with no key may find one there, in ssh-agent or among the default keys.
bool hasSshKeys();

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
