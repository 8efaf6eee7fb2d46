#pragma once

#include <QProcess>

namespace cyano::transport {

/// A program that serves a login, such as `ssh` or a ProxyCommand. It ends with its owner.
class SshHelper : public QProcess
{
public:
    ~SshHelper() override
    {
        disconnect();
        kill();
        waitForFinished();
    }

    bool isRunning() const { return state() != NotRunning; }
    /// The end of what it wrote to standard error, or else why it did not start.
    QString complaint()
    {
        return error() == FailedToStart ? QString(program() + ": " + errorString())
                                        : QString::fromUtf8(readAllStandardError()).simplified().right(500);
    }
};

} // namespace cyano::transport
