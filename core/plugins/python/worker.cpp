#include "core/plugins/python/worker.h"

#include "core/base/tr.h"
#include "core/system/secrets/keychain.h"

#include <QPointer>

namespace cyano::python {

namespace {

const QByteArray readyLine = QByteArrayLiteral("\0ready\n");

} // namespace

QProcessEnvironment PluginCode::environment() const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString &variable : environment.keys()) {
        if (variable.startsWith(secrets::variablePrefix) || variable == u"PYTHONPATH"
            || variable == u"PYTHONHOME" || variable == u"PYTHONSAFEPATH")
            environment.remove(variable);
    }
    environment.insert("PATH", QFileInfo(python).path() + u':' + environment.value("PATH", "/usr/bin:/bin"));
    return environment;
}

QString describeExit(const QString &subject, platform::ChildProcess::Exit exit)
{
    return exit.signal != 0 ? Tr::tr("%1 was ended by signal %2.").arg(subject, QString::number(exit.signal))
                            : Tr::tr("%1 exited with status %2.").arg(subject, QString::number(exit.status));
}

Worker::Worker(PluginCode code, scripts::ScriptEnvironment &scriptEnvironment) : m_code(std::move(code))
{
    m_process.onOutput = [this](QByteArrayView bytes) {
        m_output.add(bytes);
        if (!m_start && m_output.bytes().contains(readyLine)) {
            m_output = {};
            conclude({});
        }
    };
    m_process.onExit = [this](platform::ChildProcess::Exit exit) {
        m_isLost = true;
        m_ending = describeExit(m_code.python, exit);
        if (!m_start) {
            // Python's last line names the exception.
            const QString cause = QString::fromUtf8(m_output.bytes()).trimmed().section(u'\n', -1);
            conclude(fail(cause.isEmpty() ? m_ending : cause + u'\n' + lastWords()));
        }
    };
    if (const Result<> started = start(scriptEnvironment); !started)
        conclude(started);
}

Result<> Worker::start(scripts::ScriptEnvironment &scriptEnvironment)
{
    const Result<QString> runtime = scriptEnvironment.runtimeFolder();
    if (!runtime)
        return runtime.failure();
    const Result<QString> folder = scriptEnvironment.newScriptFolder();
    if (!folder)
        return folder.failure();
    m_adapter = *runtime + "/plugin";
    m_folder = *folder;

    QProcessEnvironment environment = m_code.environment();
    // Plugins leave rendered templates and keys there, which should go with the deployment.
    environment.insert("TMPDIR", scriptEnvironment.temporaryFolder());
    platform::Command command{{m_code.python, m_adapter + "/start.py", "serve"}, {}, m_folder};
    command.words += m_code.importPaths;
    for (const QString &variable : environment.toStringList())
        command.environment.append(variable.toLocal8Bit());
    if (const Result<> started = m_process.start(command); !started)
        return fail(m_code.python + ": " + started.error() + u'.');
    return {};
}

void Worker::conclude(const Result<> &start)
{
    m_start = start;
    m_isLost |= !start;
    for (const std::function<void()> &tell : std::exchange(m_waiting, {}))
        tell();
}

void Worker::whenStarted(QObject *receiver, const std::function<void(const Result<> &)> &done)
{
    const auto tell = [this, receiver = QPointer(receiver), done] {
        if (receiver)
            QTimer::singleShot(0, receiver.data(), [done, start = *m_start] { done(start); });
    };
    if (m_start)
        tell();
    else
        m_waiting.append(tell);
}

platform::Command Worker::requestFor(const QString &entry, const QString &module) const
{
    return {{m_code.python, "-I", "-S", m_adapter + "/request_fork.py", entry, module}, {}, m_folder};
}

QString Worker::lastWords() const
{
    return QString(m_ending + u'\n' + QString::fromUtf8(m_output.bytes())).trimmed();
}

Worker &Workers::workerFor(const PluginCode &code)
{
    for (const std::unique_ptr<Worker> &worker : m_workers) {
        if (worker->code() == code && !worker->isLost())
            return *worker;
    }
    return *m_workers.emplace_back(std::make_unique<Worker>(code, *m_scriptEnvironment));
}

} // namespace cyano::python
