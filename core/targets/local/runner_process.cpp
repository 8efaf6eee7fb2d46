#include "core/targets/local/runner_process.h"

#include "core/base/language.h"
#include "core/deployment/engine/runner.h"
#include "core/deployment/store/runner_log.h"
#include "core/hosts/fleet/host_plugin.h"
#include "core/hosts/scripts/likely_writes.h"
#include "core/system/platform/process_signals.h"
#include "core/system/platform/run_lock.h"
#include "core/system/secrets/scrubbing.h"
#include "core/targets/local/launcher.h"
#include "core/targets/local/run_environment.h"
#include "core/targets/local/run_services.h"

#include <QEventLoop>
#include <QLocalServer>
#include <QLocalSocket>

namespace cyano::targets {

namespace {

using namespace std::chrono_literals;

constexpr int lockDescriptor = 3;
constexpr int socketDescriptor = 4;

class Announcer
{
public:
    std::function<void()> onVisitor = [] {};

    bool listen(int socket)
    {
        m_pause.setSingleShot(true);
        m_pause.setInterval(30ms);
        m_pause.callOnTimeout([this] {
            if (std::exchange(m_hasNews, false))
                announce();
        });
        QObject::connect(&m_server, &QLocalServer::newConnection, [this] {
            while (QLocalSocket *socket = m_server.nextPendingConnection()) {
                socket->setReadBufferSize(1);
                QObject::connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            }
            // Whoever waited to be let in has missed what was announced meanwhile.
            announce();
            onVisitor();
        });
        m_server.setSocketOptions(QLocalServer::AbstractNamespaceOption);
        return m_server.listen(socket);
    }

    void announce()
    {
        m_hasNews = m_pause.isActive();
        if (!m_hasNews) {
            send({});
            m_pause.start();
        }
    }

    void giveUp(const QString &reason)
    {
        // Whoever started the run may be about to connect.
        onVisitor = [] {};
        if (!m_server.findChild<QLocalSocket *>())
            m_server.waitForNewConnection(2000);
        send(reason.simplified().toUtf8());
    }

private:
    void send(const QByteArray &line)
    {
        for (QLocalSocket *socket : m_server.findChildren<QLocalSocket *>(Qt::FindDirectChildrenOnly)) {
            // A reader that is not keeping up has been told already.
            if (socket->state() == QLocalSocket::ConnectedState && socket->bytesToWrite() == 0) {
                socket->write(line + '\n');
                socket->flush();
            }
        }
    }

    QLocalServer m_server;
    QTimer m_pause;
    bool m_hasNews = false;
};

Result<> run(RunEnvironment &environment, const QString &executionId, Announcer &announcer)
{
    const Result<std::unique_ptr<store::Store>> opened = environment.openStore();
    if (!opened)
        return opened.failure();
    store::Store &store = **opened;
    const Result<model::Execution> execution = store.execution(executionId);
    if (!execution)
        return execution.failure();
    Result<engine::Deployed> deployment = environment.load(store, execution->deploymentId);
    if (!deployment)
        return deployment.failure();

    const QString workFolder = store::folderOf(deployment->record) + "/work";
    secrets::Vault vault = environment.vault();
    const engine::Plugins plugins = environment.plugins();
    RunServices deployments(environment, store, vault, *execution);
    engine::Runner runner(store, std::move(*deployment), *execution, vault, plugins, deployments);
    QEventLoop loop;
    Result<> ending;
    if (!environment.isRehearsal())
        runner.instancesChangedBy = scripts::LikelyWrites();
    runner.outlivesRunner = [&](const engine::Site &site) { return agents::runsOnHost(plugins, site); };
    runner.onStored = [&] { announcer.announce(); };
    runner.onEnded = [&](const Result<> &result) {
        ending = result;
        loop.quit();
    };
    const auto obeyRequests = [&] {
        const Result<model::Execution> now = store.execution(executionId);
        if (now && (now->status == model::Status::Cancelling || now->status == model::Status::KillCancelling))
            runner.cancel(now->status == model::Status::KillCancelling);
        const Result<QList<model::Intervention>> asked = store.takeInterventions(*execution);
        if (!now || !asked) {
            ending = now ? asked.failure() : now.failure();
            return QTimer::singleShot(0, &loop, &QEventLoop::quit);
        }
        for (const model::Intervention &intervention : *asked)
            runner.intervene(intervention);
    };
    std::optional<platform::SignalWatch> termination;
    if (!environment.isRehearsal())
        termination.emplace(platform::Signal::Terminate, [&] { runner.cancel(true); });
    if (const Result<> started = runner.start(); !started)
        return started;
    announcer.onVisitor = obeyRequests;
    obeyRequests();
    loop.exec();
    // Removal overwrites these in the work folder, and by then the user's secret may have changed or gone.
    const QDateTime began = QDateTime::fromMSecsSinceEpoch(execution->createdAt).addSecs(-2);
    for (const QString &text : secrets::findInFolder(workFolder, vault.spellings(), began))
        std::ignore = vault.seal(text);
    return ending;
}

Result<> startQueued(RunEnvironment &environment, const QString &executionId,
                     std::unique_ptr<platform::RunLock> lock)
{
    const Result<std::unique_ptr<store::Store>> store = environment.openStore();
    if (!store)
        return store.failure();
    return Launcher(**store, environment).startQueuedAfter(executionId, std::move(lock));
}

} // namespace

bool serveAsRunner(const engine::PluginList &plugins, const QString &executionId)
{
    // A file size limit is to be reported like any other full disk.
    platform::ignoreSignal(platform::Signal::FileTooLarge);
    store::beginRunnerLog(executionId);
    RunEnvironment environment(plugins, QCoreApplication::applicationDirPath());
    return serve(environment, executionId, lockDescriptor, socketDescriptor);
}

bool serve(RunEnvironment &environment, const QString &executionId, int lock, int socket)
{
    // What it says is stored, also where it is a thread of a program that speaks to a person.
    threadIsNeutral = true;
    // Declared first so that it closes last: by the time a watcher hears the end, the lock is free.
    Announcer announcer;
    auto held = std::make_unique<platform::RunLock>(lock);
    if (!announcer.listen(socket))
        return false;
    Result<> result = run(environment, executionId, announcer);
    if (result && !environment.isRehearsal())
        result = startQueued(environment, executionId, std::move(held));
    if (!environment.isRehearsal())
        store::endRunnerLog(executionId, result ? QString() : result.error());
    if (!result)
        announcer.giveUp(result.error());
    return bool(result);
}

} // namespace cyano::targets
