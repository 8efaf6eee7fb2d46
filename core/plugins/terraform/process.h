#pragma once

#include "core/base/async.h"
#include "core/system/platform/process.h"

namespace cyano::plugins::tf {

/// How long Terraform has to save its state, once the user will not wait.
inline constexpr std::chrono::seconds longestGrace{60};

/// How an operation is told to end early. It looks for itself, since Terraform must be left to save its
/// state.
struct StopRequest
{
    bool isPulled = false;
    /// The user will not wait for long.
    bool isUrgent = false;
    /// Nothing is under way that would suffer from being dropped.
    bool mayDrop = false;
};

struct Finished
{
    bool succeeded = false;
    /// Without the lines that were handed over as they came.
    QByteArray output;
    QString errors;
};

using LineReader = std::function<void(const QByteArrayList &)>;

/// Runs one program at a time for a module. Its output goes to files in `folder`, not to a pipe, so that it
/// goes on and saves its state even if the runner dies.
class Processes
{
public:
    Processes(QString folder, const StopRequest &stopRequest)
        : m_folder(std::move(folder)), m_stopRequest(stopRequest)
    {
    }

    /// Fails only if it cannot start, or a stop was requested.
    Async<Finished> run(platform::Command command, LineReader reader = LineReader());
    /// Runs even though a stop has been requested.
    Async<Finished> insist(platform::Command command);

    /// Whether one that a dead runner started is still at work.
    bool hasSurvivor() const { return runningId() != 0; }
    /// Interrupts that one, and waits for it.
    Async<> endSurvivor();

private:
    Async<Finished> follow(platform::Command command, LineReader reader, bool obeysStopRequest);
    int runningId() const;
    /// At most once for each process, since Terraform gives up at a second signal.
    void interrupt() const;

    QString m_folder;
    const StopRequest &m_stopRequest;
};

/// Empty if it cannot be read.
QByteArray contentOf(const QString &path);

/// `executable`, or else `tofu` or `terraform` on the PATH.
Result<QString> findProgram(const QString &executable);

} // namespace cyano::plugins::tf
