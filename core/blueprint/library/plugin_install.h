#pragma once

#include "core/blueprint/library/plugin_environment.h"

#include <functional>

// Installing downloads and runs code, so ask the user first. It blocks, and may run on any thread.

namespace cyano::library {

struct InstallOptions
{
    /// A ready environment or its interpreter, to be used as it is. Without it, uv builds one.
    QString python;
    bool offline = false;
    /// Whether to install what is ready already, even under the deployments that use it.
    bool replace = false;
    /// Both are optional, and are called on the calling thread.
    std::function<bool()> isCancelled;
    std::function<void(const QString &line)> onProgress;

    bool wasCancelled() const { return isCancelled && isCancelled(); }
    void report(const QString &line) const
    {
        if (onProgress)
            onProgress(line);
    }
};

/// Makes the environment of a `PluginEnvironment::subject` ready, and gives notes, such as on functions that
/// do not load. A failure changes nothing.
Result<QStringList> installEnvironment(const QString &subject, const InstallOptions &options = {});

/// The same for each in turn, after installing uv if that is needed and missing. It stops at a failure.
Result<QStringList> installEnvironments(const QStringList &subjects, const InstallOptions &options);

/// Sentences that say what installing these would download and run, and from where. If uv is missing, they
/// take it that uv is to be installed first.
QStringList describeInstalling(const QStringList &subjects, bool offline);

/// Those of the findings' subjects that keep a run from starting, and that can be installed.
QStringList subjectsToInstall(const Diagnostics &findings);

} // namespace cyano::library
