#pragma once

#include "core/system/transport/ssh.h"

namespace cyano::transport {

/// What the user's SSH configuration says about one host, with all paths expanded.
struct SshConfig
{
    /// Asks `ssh -G`. The login's own user and port win.
    static Remote<SshConfig> read(SshLogin login);

    QString hostName;
    int port = 22;
    /// Empty if neither the login nor a configuration file of the user's gives one.
    QString user;

    /// The last hop of ProxyJump, with the earlier ones behind it. This or the next is set only for a login
    /// with no jump host of its own.
    std::shared_ptr<const SshLogin> jump;
    QString proxyCommand;

    QStringList identityFiles;
    /// No IdentityFile is set, and those are ssh's usual ones.
    bool hasDefaultIdentities = true;
    bool identitiesOnly = false;
    QStringList certificateFiles;
    /// Empty for none.
    QString agentSocket;

    QStringList knownHostsFiles;
    QString hostKeyAlias;
    /// `StrictHostKeyChecking yes`.
    bool refusesUnknownHosts = false;
};

} // namespace cyano::transport
