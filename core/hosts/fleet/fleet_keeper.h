#pragma once

#include "core/deployment/model/agent_status.h"
#include "core/hosts/fleet/host_prober.h"

#include <list>

namespace cyano::agents {

/// Does the work of this machine's Fleet, on a thread where it may block.
class FleetKeeper : public QObject
{
public:
    explicit FleetKeeper(const QString &programFolder) : m_fleetContext(programFolder) {}

    Registry &registry() { return m_fleetContext.registry; }

    /// As last recorded, with the hosts that are on their way to an agent.
    Result<QList<Record>> read(const QString &deploymentId);
    /// Whether its blueprint has no host with an agent, so that there is nothing to look for at intervals.
    bool isWithoutHosts(const QString &deploymentId) const { return m_withoutHosts.contains(deploymentId); }
    /// Those that are not being probed already. If `isEager`, also those that have failed a moment ago.
    Async<> probe(QList<Record> records, bool isEager);
    Async<QList<AgentStatus>> list(QString deploymentId);
    Async<> act(AgentAction action, AgentStatus agent);
    Async<QString> log(AgentStatus agent);
    /// Fails unless there is an SSH login for the agent's host.
    Result<> checkShell(const AgentStatus &agent);
    Async<std::shared_ptr<transport::RemoteShell>> openShell(AgentStatus agent);
    Result<ListenerSetting> listenerSetting();
    /// Lets go of the blueprints and logins read so far. Those still needed are read again.
    void dropCaches();

    /// Owns the work until it ends.
    template <typename T>
    void run(Async<T> work, std::function<void(const Result<T> &)> done)
    {
        auto owned = std::make_shared<Async<T>>(std::move(work));
        const auto place = m_running.insert(m_running.end(), owned);
        owned->start([this, place, done = std::move(done)](const Result<T> &result) {
            done(result);
            m_running.erase(place);
        });
    }

private:
    Result<store::Store *> store();
    /// With its instances as they are now.
    Result<engine::Deployed *> deployed(const model::Deployment &deployment);
    Result<> addRecordsOf(const model::Deployment &deployment, QList<Record> stored, QList<Record> &all);
    Result<AgentConfig> configOf(const Record &record);
    Result<Record> recordOf(const AgentStatus &agent);
    /// With an empty configuration if it dials back and that cannot be read.
    Result<Agent> agentOf(const AgentStatus &agent);
    Async<> probeHost(Record record);

    FleetContext m_fleetContext;
    std::unique_ptr<store::Store> m_store;
    /// By key.
    std::map<QString, engine::Deployed> m_deployments;
    QSet<QString> m_withoutHosts;
    HostProber m_prober{m_fleetContext, [this](const Record &record) { return configOf(record); }};
    /// The records that are being probed or acted on.
    QSet<qint64> m_busy;
    std::list<std::shared_ptr<void>> m_running;
};

} // namespace cyano::agents
