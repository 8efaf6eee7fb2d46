#pragma once

#include "core/plugins/python/worker.h"

namespace cyano::python {

/// One operation or workflow of a plugin, in a process that is forked from the plugin's worker.
class PluginProcess
{
public:
    struct Launch
    {
        PluginCode code;
        /// The module of `resources/runtime/plugin/cyano_plugin` whose `main` is called.
        QString entry;
        /// The dotted name of the plugin's function, whose module the worker imports first; may be empty.
        QString function;
        /// From CtxServer::open.
        QByteArray address;
        /// See platform::Command::mark.
        QByteArray mark;
    };

    /// Called once, from the event loop, and must not destroy this object. It succeeds if `main` returned.
    /// A failure's first line says how the process ended, and the rest is Python's stack.
    std::function<void(const Result<> &)> onExit;

    /// Destroying it kills the process and all that it has started.
    explicit PluginProcess(Workers &workers);

    void start(Launch launch);
    /// Asks them to end, and after a few seconds insists.
    void stop();
    /// See platform::ChildProcess::survivors.
    const QStringList &survivors() const { return m_request.survivors(); }

private:
    void findWorker();
    void requestFork();
    void conclude(platform::ChildProcess::Exit exit);
    QString module() const { return m_launch.function.section(u'.', 0, -2); }
    void failToStart(const QString &reason) const;

    Workers &m_workers;
    Launch m_launch;
    Worker *m_worker = nullptr;
    int m_lostWorkers = 0;
    bool m_isStopping = false;
    bool m_hasBegun = false;
    OutputTail m_output;
    /// Set while it waits for the worker.
    std::unique_ptr<QObject> m_wait;
    platform::ChildProcess m_request;
};

} // namespace cyano::python
