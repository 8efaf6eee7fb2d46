#pragma once

#include "core/base/async.h"
#include "core/base/retry.h"

#include <QMap>
#include <QSize>

namespace cyano::transport {

/// Why a host could not be reached, or stopped answering.
struct RemoteError
{
    enum class Stage { Connecting, Greeting, LoggingIn, Running };
    enum class Cause {
        /// Ours to mend, and found before anything is sent: an unreadable key, a missing library.
        BadSettings,
        UnknownHost,
        Unreachable,
        Refused,
        TimedOut,
        /// Something answers, but not in a way that we share.
        Protocol,
        /// From the one that was kept for the deployment.
        HostKeyChanged,
        /// By the user's own `known_hosts`.
        HostKeyRefused,
        /// Only when the host says so, as cloud images do in answer to the first command. Otherwise it is
        /// hidden behind the next two.
        WrongUser,
        KeyRejected,
        PasswordRejected,
        ConnectionLost,
    };

    RemoteError(Stage stage, Cause cause, QString message);
    /// So that a coroutine which fails with text may await one that fails with this.
    operator QString() const { return message; }

    Stage stage;
    Cause cause;
    /// Waiting helps with most causes, as while a server boots and installs its keys.
    Retry retry;
    /// For the user: it names the host, the stage and the cause.
    QString message;
};

template <typename T = void>
using Remote = Async<T, RemoteError>;

/// What identifies each `host:port`: an SSH host key, or the digest of a certificate.
using HostKeys = QMap<QString, QString>;

/// What SSH and WinRM both need.
struct Login
{
    QString host;
    /// 0 for the protocol's own.
    int port = 0;
    QString user;
    QString password;
    /// A host that is listed must match. Any other is trusted; see RemoteShell::hostKeys.
    HostKeys hostKeys;
    /// For connecting and logging in, and afterwards for any answer that is due.
    std::chrono::milliseconds timeout = std::chrono::seconds(10);
    /// Called when the port has answered, before logging in.
    std::function<void()> onReached;

    /// `host:port`, with SSH's port for 0.
    QString endpoint() const;
};

struct RemoteOutput
{
    QByteArray output;
    QByteArray errors;
    /// Set once the command has ended and all is read. A signal gives 128 plus its number.
    std::optional<int> status;
};

/// A command that runs on a host, and keeps its shell alive. Destroying it closes its streams, which need
/// not end it.
class RemoteCommand
{
public:
    virtual ~RemoteCommand() = default;

    /// Queues any amount for its standard input, which is sent whether or not anybody reads.
    virtual void write(const QByteArray &bytes) = 0;
    virtual void closeInput() = 0;
    /// Of its terminal, if it has one.
    virtual void resize(QSize) {}
    /// Waits for more output, or for the end. One reader at a time; an abandoned read loses nothing.
    virtual Remote<RemoteOutput> read() = 0;

    /// Reads to the end.
    Remote<RemoteOutput> finish();
};

/// A session on a host, in which several commands may run at once. It belongs to one thread, which has an
/// event loop. A host that falls silent fails every command with ConnectionLost.
class RemoteShell
{
public:
    virtual ~RemoteShell() = default;

    /// The line is given to the user's login shell, or to cmd.exe. Others on the host can see it.
    virtual Remote<std::unique_ptr<RemoteCommand>> start(QString commandLine) = 0;
    /// The same in a terminal of the type `term`, measured in characters. An empty line is the login shell.
    virtual Remote<std::unique_ptr<RemoteCommand>> startTerminal(QString commandLine, QByteArray term,
                                                                 QSize size);
    /// False once it is known to be lost.
    virtual bool isOpen() const = 0;
    /// Those that were given, with any that were met for the first time. Keep them for the next login.
    virtual HostKeys hostKeys() const = 0;

    /// Starts it, gives it all of its input, and reads to the end.
    Remote<RemoteOutput> run(QString commandLine, QByteArray input = QByteArray());
};

/// As one word of a POSIX shell.
QString shellQuoted(QString text);

} // namespace cyano::transport
