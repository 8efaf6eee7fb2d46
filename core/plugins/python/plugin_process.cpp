#include "core/plugins/python/plugin_process.h"

#include "core/base/tr.h"

namespace cyano::python {

namespace {

constexpr QByteArrayView begunLine = "begun\n";
constexpr int mostLostWorkers = 5;
/// request_fork.py adds this to the number of a signal, as a shell does.
constexpr int signalStatus = 128;

} // namespace

PluginProcess::PluginProcess(Workers &workers) : m_workers(workers)
{
    m_request.onOutput = [this](QByteArrayView bytes) {
        // The interpreter may have printed a warning first. To miss the line would run the operation again.
        if (const qsizetype at = m_hasBegun ? -1 : bytes.indexOf(begunLine); at >= 0) {
            m_hasBegun = true;
            m_output = {};
            bytes = bytes.sliced(at + begunLine.size());
        }
        m_output.add(bytes);
    };
    m_request.onExit = [this](platform::ChildProcess::Exit exit) { conclude(exit); };
}

void PluginProcess::start(Launch launch)
{
    m_launch = std::move(launch);
    findWorker();
}

void PluginProcess::findWorker()
{
    m_worker = &m_workers.workerFor(m_launch.code);
    m_wait = std::make_unique<QObject>();
    m_worker->whenStarted(m_wait.get(), [this](const Result<> &started) {
        m_wait.release()->deleteLater();
        if (started)
            requestFork();
        else
            failToStart(started.error());
    });
}

void PluginProcess::requestFork()
{
    platform::Command command = m_worker->requestFor(
        m_launch.entry, m_workers.notPreloaded.contains(module()) ? QString() : module());
    command.environment = m_workers.scriptEnvironment().environmentFor(m_launch.address);
    command.mark = m_launch.mark;
    if (!m_launch.mark.isEmpty())
        command.environment.prepend(m_launch.mark);
    if (const Result<> started = m_request.start(command); !started)
        failToStart(started.error() + u'.');
}

void PluginProcess::failToStart(const QString &reason) const
{
    onExit(fail(Tr::tr("The plugin '%1' cannot be started: %2").arg(m_launch.code.name, reason)));
}

void PluginProcess::stop()
{
    if (std::exchange(m_isStopping, true))
        return;
    m_request.stop();
    if (m_wait) {
        m_wait = std::make_unique<QObject>();
        QTimer::singleShot(0, m_wait.get(), [this] { onExit(fail(Tr::tr("It was stopped."))); });
    }
}

void PluginProcess::conclude(platform::ChildProcess::Exit exit)
{
    const QString output = QString::fromUtf8(m_output.bytes());
    if (!m_hasBegun && !m_isStopping) {
        // Nothing of the operation has run, so another worker can take it.
        m_worker->giveUp();
        m_workers.notPreloaded.insert(module());
        if (++m_lostWorkers < mostLostWorkers)
            return findWorker();
        return failToStart(Tr::tr("Its Python process keeps exiting.") + u'\n' + m_worker->lastWords() + u'\n'
                           + output);
    }
    if (exit.status == 0)
        return onExit({});
    if (exit.status > signalStatus)
        exit.signal = exit.status - signalStatus;
    const QString subject = m_launch.function.isEmpty() ? m_launch.code.name : m_launch.function;
    onExit(fail(QString(describeExit(subject, exit) + u'\n' + output).trimmed()));
}

} // namespace cyano::python
