#pragma once

#include "core/base/result.h"

#include <QByteArrayList>
#include <QSet>
#include <QSocketNotifier>
#include <QTimer>

#include <functional>
#include <memory>

// QProcess forks, which costs more than a small script once the runner is large. It also closes the output
// pipe under any daemon that the script left, and knows nothing of process groups.

namespace cyano::platform {

struct Command
{
    /// The program's path, then its arguments.
    QStringList words;
    /// Each `NAME=value`. Nothing else is inherited.
    QByteArrayList environment;
    QString folder;
    bool captureOutput = true;
    bool captureErrors = true;
    /// If set, `endMarkedProcesses` finds it and its descendants by this, whatever becomes of their
    /// environment.
    QByteArray mark;
};

QByteArrayList currentEnvironment();

/// A program in a session of its own, with no input. It is over when that one process exits: what it leaves
/// running stays, and may go on writing. All instances must live on one thread, which has an event loop.
class ChildProcess
{
public:
    struct Exit
    {
        int status = 0;
        /// The signal that ended it, or 0.
        int signal = 0;
    };

    /// Standard output and error together.
    std::function<void(QByteArrayView)> onOutput;
    /// Must not destroy this object.
    std::function<void(Exit)> onExit;

    ChildProcess();
    /// Kills it and its descendants if it is still running.
    ~ChildProcess();
    Q_DISABLE_COPY_MOVE(ChildProcess)

    /// A file with no `#!` line is given to /bin/sh, as a shell would do.
    Result<> start(const Command &command);
    /// Asks it and all its descendants to end, and after a few seconds insists.
    void stop();
    bool isRunning() const { return m_pid != 0; }
    /// Once it has been stopped: what could not be ended, such as what `sudo` started, as `NUMBER (NAME)`.
    const QStringList &survivors() const { return m_survivors; }

private:
    class Reaper;

    /// Whether there may be more at once.
    bool readOutput();
    void closeOutput();
    void exited(int waitStatus);

    Reaper *m_reaper = nullptr;
    int m_pid = 0;
    /// See FamilyTag.
    quint64 m_tag = 0;
    int m_output = -1;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    std::unique_ptr<QTimer> m_grace;
    QSet<int> m_unreachable;
    QStringList m_survivors;
};

/// Starts a program that outlives this one, with its output discarded. It gets `descriptors` as 3, 4 and so
/// on.
Result<qint64> startDetached(const Command &command, const QList<int> &descriptors = {});

/// A copy that the programs which this one starts do not inherit, or -1.
int duplicateDescriptor(int descriptor);

/// Whether that process runs, with its standard output going to this file.
bool writesOutputTo(qint64 pid, const QString &canonicalPath);
/// As Ctrl+C would, but to that one process alone.
void interruptProcess(qint64 pid);

/// Ends the group of every process that has one of these `NAME=value` in its environment, with its
/// descendants, and blocks until they are gone. That finds the scripts of a runner that died, where a stored
/// process id might be anyone's by now.
Result<> endMarkedProcesses(const QByteArrayList &marks);

} // namespace cyano::platform
