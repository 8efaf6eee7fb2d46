#pragma once

#include "app/cyano/targets.h"
#include "core/base/threads.h"
#include "core/blueprint/library/plugin_install.h"

// Installing plugins' code from a terminal.

namespace cyano::cli {

/// Runs work that has its options so that Ctrl+C cancels it, and lets it clear up.
class Installing
{
public:
    explicit Installing(const QCommandLineParser &arguments);

    /// They print its progress.
    library::InstallOptions options;

    /// The work returns a Result.
    template <typename Work>
    auto run(Work work)
    {
        const std::shared_ptr<void> watches = watchSignals();
        return runToEnd(inBackground(std::move(work)));
    }

private:
    std::shared_ptr<void> watchSignals();

    std::atomic<bool> m_isCancelled = false;
};

/// Prints the question, and reads a line.
bool userAgrees(const QString &question);
/// Prints the sentences and asks whether to go on. False, and silent, without a terminal.
bool agreesTo(const QStringList &sentences);

/// Installs uv if it is missing, and then each subject. It prints their notes.
Result<> installCode(Installing &installing, const QStringList &subjects);

/// If code that is not installed is all that the findings hold against a run, it asks on the terminal and
/// installs that. True if it has.
bool offerToInstall(const QCommandLineParser &arguments, const Diagnostics &findings);

/// `ask` gives a Result with the pre-flight's `findings`. It is asked again once code has been installed.
template <typename Ask>
auto withCodeInstalled(const QCommandLineParser &arguments, Ask ask)
{
    auto answer = waitFor(ask());
    while (answer && offerToInstall(arguments, answer->findings))
        answer = waitFor(ask());
    return answer;
}

} // namespace cyano::cli
