#include "core/targets/local/local_fleet.h"

#include "core/base/home.h"
#include "core/base/language.h"
#include "core/base/threads.h"
#include "core/hosts/fleet/fleet_keeper.h"
#include "core/hosts/listener/listener_address.h"
#include "core/targets/local/change_listener.h"

#include <QFileSystemWatcher>
#include <QScopedValueRollback>

namespace cyano::targets {

namespace {

using namespace std::chrono_literals;
using agents::FleetKeeper;
using Statuses = QList<agents::AgentStatus>;

/// On the keeper's thread, reads a deployment's agents whenever they may have changed, and has them probed.
class AgentFollower : public QObject
{
public:
    AgentFollower(FleetKeeper &keeper, QString deploymentId,
                  std::function<void(const Result<Statuses> &)> tell)
        : m_keeper(keeper), m_deploymentId(std::move(deploymentId)), m_tell(std::move(tell))
    {
        m_soon.setSingleShot(true);
        m_soon.setInterval(30ms);
        m_soon.callOnTimeout(this, [this] { read(); });
        m_round.setInterval(4s);
        m_round.callOnTimeout(this, [this] { probe(); });
        connect(&m_changeFile, &QFileSystemWatcher::fileChanged, this, [this] {
            if (!m_soon.isActive())
                m_soon.start();
        });
        if (QFile changeFile(agents::Registry::changeFilePath());
            ensureHome() && changeFile.open(QIODevice::Append))
            m_changeFile.addPath(changeFile.fileName());
        // An update may give a deployment its first host.
        connect(&m_runs, &ChangeListener::changed, this, [this] {
            if (!m_round.isActive() && !m_soon.isActive())
                m_soon.start();
        });
        if (!m_deploymentId.isEmpty())
            m_runs.follow({});
        probe();
    }
    ~AgentFollower() override { m_keeper.dropCaches(); }

private:
    QList<agents::Record> read()
    {
        const Result<QList<agents::Record>> records = m_keeper.read(m_deploymentId);
        if (!records) {
            m_tell(records.failure());
            return {};
        }
        m_tell(Statuses(records->cbegin(), records->cend()));
        if (records->isEmpty() && (m_deploymentId.isEmpty() || m_keeper.isWithoutHosts(m_deploymentId)))
            m_round.stop();
        else if (!m_round.isActive())
            m_round.start();
        return *records;
    }

    void probe()
    {
        m_keeper.run<void>(m_keeper.probe(read(), false), [](const Result<> &) {});
    }

    FleetKeeper &m_keeper;
    QString m_deploymentId;
    std::function<void(const Result<Statuses> &)> m_tell;
    QFileSystemWatcher m_changeFile;
    ChangeListener m_runs{QString()};
    QTimer m_soon;
    QTimer m_round;
};

Async<> followAgents(FleetKeeper &keeper, QString deploymentId,
                     std::function<void(const Result<Statuses> &)> tell)
{
    const AgentFollower follower(keeper, std::move(deploymentId), std::move(tell));
    co_await std::suspend_always();
    co_return {};
}

class LocalFleetWatch : public FleetWatch
{
public:
    LocalFleetWatch(WorkerThread<FleetKeeper> &worker, const QString &deploymentId)
    {
        const auto tell = [this, here = m_inbox.address()](const Result<Statuses> &found) {
            here.post([this, found] { receive(found); });
        };
        m_following = worker.runWhileHeld(
            [=](FleetKeeper &keeper) { return followAgents(keeper, deploymentId, tell); });
    }

    const Statuses &agents() const override { return m_agents; }

private:
    void receive(const Result<Statuses> &agents)
    {
        if (!agents)
            return emit failed(agents.error());
        if (std::exchange(m_hasRead, true) && *agents == m_agents)
            return;
        m_agents = *agents;
        emit changed();
    }

    Inbox m_inbox;
    std::shared_ptr<void> m_following;
    Statuses m_agents;
    bool m_hasRead = false;
};

class LocalFleet : public Fleet
{
public:
    explicit LocalFleet(const QString &programFolder)
        : m_program(programFolder + "/cyano"), m_worker([programFolder] {
              // What it finds wrong with an agent is stored.
              threadIsNeutral = true;
              return std::make_unique<FleetKeeper>(programFolder);
          })
    {
    }

    Async<Statuses> list(const QString &deploymentId) override
    {
        return m_worker.run([=](FleetKeeper &keeper) { return keeper.list(deploymentId); });
    }

    std::unique_ptr<FleetWatch> watch(const QString &deploymentId) override
    {
        return std::make_unique<LocalFleetWatch>(m_worker, deploymentId);
    }

    Async<> act(Action action, const agents::AgentStatus &agent) override
    {
        return m_worker.run([=](FleetKeeper &keeper) { return keeper.act(action, agent); });
    }

    Async<QString> log(const agents::AgentStatus &agent) override
    {
        return m_worker.run([=](FleetKeeper &keeper) { return keeper.log(agent); });
    }

    Async<QStringList> shellCommand(const agents::AgentStatus &agent) override
    {
        // A terminal's server may have been started with another environment.
        const QStringList command = {"env", "CYANO_HOME=" + homePath(), m_program,       "agents", "ssh",
                                     "-d",  agent.deploymentId,         agent.instanceId};
        return m_worker.run([=](FleetKeeper &keeper) {
            const QScopedValueRollback forPeople(threadIsNeutral, false);
            const Result<> possible = keeper.checkShell(agent);
            return answerWith<QStringList>(possible ? Result<QStringList>(command) : possible.failure());
        });
    }

    Async<agents::ListenerSetting> listenerSetting() override
    {
        return m_worker.run([](FleetKeeper &keeper) {
            const QScopedValueRollback forPeople(threadIsNeutral, false);
            return answerWith<agents::ListenerSetting>(keeper.listenerSetting());
        });
    }

    Async<> setListenerAddress(const QString &address) override
    {
        return m_worker.run([address](FleetKeeper &keeper) {
            const QScopedValueRollback forPeople(threadIsNeutral, false);
            return answerWith(agents::writeListenerSetting(keeper.registry(), address));
        });
    }

private:
    QString m_program;
    WorkerThread<FleetKeeper> m_worker;
};

} // namespace

std::unique_ptr<Fleet> makeLocalFleet(const QString &programFolder)
{
    return std::make_unique<LocalFleet>(programFolder);
}

} // namespace cyano::targets
