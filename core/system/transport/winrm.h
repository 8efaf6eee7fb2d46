#pragma once

#include "core/system/transport/remote_shell.h"

namespace cyano::transport {

/// The user may be `name`, `DOMAIN\name` or `name@domain`. A certificate is trusted on first use, like an SSH
/// host key, since a Windows host's own is nearly always self-signed.
struct WinRmLogin : Login
{
    enum class Method {
        /// NTLM if the host offers it, and otherwise Basic.
        Automatic,
        Basic,
        /// Over HTTP it also encrypts the messages.
        Ntlm,
    };

    bool https = false;
    QString path = QStringLiteral("/wsman");
    Method method = Method::Automatic;
    /// If set, HTTPS on this port is tried as well as HTTP on `port`.
    int securePort = 0;
    /// Where rejected logins are counted; see WinRmTries.
    QString triesFolder;
    /// Set by the first connection that logs in.
    bool wasAccepted = false;
};

/// One attempt, which opens a shell whose code page is UTF-8. A command line may have 8,191 characters, so
/// anything long belongs in its input.
Remote<std::shared_ptr<RemoteShell>> connectWinRm(WinRmLogin login);

/// A shell is closed on its host shortly after it is dropped. Before a thread ends, this blocks until those
/// that it has dropped are, or for three seconds.
void finishWinRm();

/// The command line that runs a script of at most about 3,000 characters in Windows PowerShell. Its input is
/// left for the script to read from `[Console]::In`.
QString powerShellCommand(const QString &script);

} // namespace cyano::transport
