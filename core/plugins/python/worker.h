#pragma once

#include "core/hosts/scripts/script_environment.h"
#include "core/system/platform/process.h"

#include <QProcessEnvironment>

namespace cyano::python {

/// Where a plugin's code is.
struct PluginCode
{
    /// The plugin's, for messages. Two plugins never share a worker, even in one environment.
    QString name;
    /// An interpreter that has the real cloudify-common.
    QString python;
    /// Folders with packages that are not installed for that interpreter.
    QStringList importPaths;

    /// This process's, without the secrets and what would lead out of the plugin's environment, whose
    /// programs come first on the PATH.
    QProcessEnvironment environment() const;
    bool operator==(const PluginCode &) const = default;
};

/// The last of what a process has printed.
class OutputTail
{
public:
    void add(QByteArrayView bytes) { m_bytes = m_bytes.append(bytes).right(mostBytes); }
    const QByteArray &bytes() const { return m_bytes; }

private:
    static constexpr qsizetype mostBytes = 8000;
    QByteArray m_bytes;
};

/// `exited with status 3` or `was ended by signal 11`, as a sentence about the subject.
QString describeExit(const QString &subject, platform::ChildProcess::Exit exit);

/// A Python process that has imported one plugin, and forks for each of its operations.
class Worker
{
public:
    Worker(PluginCode code, scripts::ScriptEnvironment &scriptEnvironment);

    /// `done` is called from the event loop, once the worker takes requests or has failed to start.
    void whenStarted(QObject *receiver, const std::function<void(const Result<> &)> &done);
    /// It has dropped a request, so it is dead or dying.
    void giveUp() { m_isLost = true; }
    bool isLost() const { return m_isLost; }

    const PluginCode &code() const { return m_code; }
    /// Without the environment. It asks for a fork, and lasts as long as that.
    platform::Command requestFor(const QString &entry, const QString &module) const;
    /// How it ended and what it printed last, as far as that is known yet.
    QString lastWords() const;

private:
    Result<> start(scripts::ScriptEnvironment &scriptEnvironment);
    void conclude(const Result<> &start);

    PluginCode m_code;
    QString m_adapter;
    QString m_folder;
    OutputTail m_output;
    QString m_ending;
    bool m_isLost = false;
    std::optional<Result<>> m_start;
    QList<std::function<void()>> m_waiting;
    platform::ChildProcess m_process;
};

/// The workers of one run. They end with it.
class Workers
{
public:
    explicit Workers(std::shared_ptr<scripts::ScriptEnvironment> scriptEnvironment)
        : m_scriptEnvironment(std::move(scriptEnvironment))
    {
    }

    scripts::ScriptEnvironment &scriptEnvironment() const { return *m_scriptEnvironment; }
    /// Starts one if the plugin has none that is alive.
    Worker &workerFor(const PluginCode &code);

    /// Modules that a worker did not survive loading. Each process imports them for itself.
    QSet<QString> notPreloaded;

private:
    std::shared_ptr<scripts::ScriptEnvironment> m_scriptEnvironment;
    /// Lost ones are kept, since their processes may go on.
    std::vector<std::unique_ptr<Worker>> m_workers;
};

} // namespace cyano::python
