#include "core/base/home.h"
#include "core/base/language.h"
#include "core/hosts/fleet/fleet_keeper.h"
#include "core/hosts/listener/listener_address.h"

#include <QFileSystemWatcher>
#include <QScopedValueRollback>
#include <QSemaphore>
#include <QThread>

namespace cyano::agents {

namespace {

using namespace std::chrono_literals;
using Statuses = QList<AgentStatus>;

/// On the keeper's thread, reads a deployment's agents whenever they may have changed, and has them probed.
class Follower : public QObject
{
public:
    Follower(FleetKeeper &keeper, QString deploymentId, std::function<void(const Result<Statuses> &)> tell)
        : QObject(&keeper), m_keeper(keeper), m_deploymentId(std::move(deploymentId)), m_tell(std::move(tell))
    {
        m_soon.setSingleShot(true);
        m_soon.setInterval(30ms);
        m_soon.callOnTimeout(this, [this] { read(); });
        m_round.setInterval(4s);
        m_round.callOnTimeout(this, [this] { probe(); });
        connect(&m_bell, &QFileSystemWatcher::fileChanged, this, [this] {
            if (!m_soon.isActive())
                m_soon.start();
        });
        if (QFile bell(Registry::bellPath()); ensureHome() && bell.open(QIODevice::Append))
            m_bell.addPath(bell.fileName());
        probe();
    }

private:
    QList<Record> read()
    {
        const Result<QList<Record>> records = m_keeper.read(m_deploymentId);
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
    QFileSystemWatcher m_bell;
    QTimer m_soon;
    QTimer m_round;
};

class LocalWatch : public FleetWatch
{
public:
    const Statuses &agents() const override { return m_agents; }

    void receive(const Result<Statuses> &agents)
    {
        if (!agents)
            return emit failed(agents.error());
        if (std::exchange(m_hasRead, true) && *agents == m_agents)
            return;
        m_agents = *agents;
        emit changed();
    }

private:
    Statuses m_agents;
    bool m_hasRead = false;
};

class LocalFleet : public Fleet
{
public:
    explicit LocalFleet(QString programFolder) : m_programFolder(std::move(programFolder)) {}

    ~LocalFleet() override
    {
        if (!m_keeper)
            return;
        // It goes while its thread still runs, since it has sessions to close. The thread must not then end
        // by itself, or it could do so while it is still being woken.
        QSemaphore gone;
        connect(m_keeper, &QObject::destroyed, m_keeper, [&gone] { gone.release(); });
        post(&FleetKeeper::deleteLater);
        gone.acquire();
        m_thread.quit();
        m_thread.wait();
    }

    void list(const QString &deploymentId, Reply<Statuses> reply) override
    {
        post([deploymentId, done = answerer(reply)](FleetKeeper &keeper) {
            keeper.run(keeper.list(deploymentId), done);
        });
    }

    std::unique_ptr<FleetWatch> watch(const QString &deploymentId) override
    {
        auto watch = std::make_unique<LocalWatch>();
        const auto follower = std::make_shared<Follower *>();
        const auto tell =
            answerer<Statuses>({watch.get(), std::bind_front(&LocalWatch::receive, watch.get())});
        post([=](FleetKeeper &keeper) { *follower = new Follower(keeper, deploymentId, tell); });
        connect(watch.get(), &QObject::destroyed, this, [this, follower] {
            post([follower](FleetKeeper &keeper) {
                delete *follower;
                keeper.dropCaches();
            });
        });
        return watch;
    }

    void act(Action action, const AgentStatus &agent, Reply<> reply) override
    {
        post([action, agent, done = answerer(reply)](FleetKeeper &keeper) {
            keeper.run(keeper.act(action, agent), done);
        });
    }

    void listenerSetting(Reply<ListenerSetting> reply) override
    {
        post([done = answerer(reply)](FleetKeeper &keeper) { done(readListenerSetting(keeper.registry())); });
    }

    void setListenerAddress(const QString &address, Reply<> reply) override
    {
        post([address, done = answerer(reply)](FleetKeeper &keeper) {
            const QScopedValueRollback forPeople(threadIsNeutral, false);
            done(writeListenerSetting(keeper.registry(), address));
        });
    }

private:
    /// To be called on the keeper's thread.
    template <typename T>
    std::function<void(const Result<T> &)> answerer(const Reply<T> &reply)
    {
        return [this, reply](const Result<T> &result) {
            QMetaObject::invokeMethod(this, [reply, result] {
                if (reply.receiver)
                    reply.handle(result);
            });
        };
    }

    void post(const std::function<void(FleetKeeper &)> &work)
    {
        if (!m_keeper) {
            m_keeper = new FleetKeeper(m_programFolder);
            m_keeper->moveToThread(&m_thread);
            // What it finds wrong with an agent is stored.
            connect(&m_thread, &QThread::started, m_keeper, [] { threadIsNeutral = true; });
            m_thread.start();
        }
        QMetaObject::invokeMethod(m_keeper, [work, keeper = m_keeper] { work(*keeper); });
    }

    QString m_programFolder;
    QThread m_thread;
    FleetKeeper *m_keeper = nullptr;
};

} // namespace

std::unique_ptr<Fleet> makeLocalFleet(const QString &programFolder)
{
    return std::make_unique<LocalFleet>(programFolder);
}

} // namespace cyano::agents
