#include "core/hosts/fleet/fleet_keeper.h"

#include "core/base/tr.h"
#include "core/hosts/listener/enrolment.h"
#include "core/system/platform/run_lock.h"
#include "core/system/secrets/vault.h"

#include <QLocalSocket>

namespace cyano::agents {

using namespace std::chrono_literals;

namespace {

/// The listener notes the time of a live agent more often than this.
constexpr qint64 longestSilence = 15'000;

qint64 now()
{
    return QDateTime::currentMSecsSinceEpoch();
}

bool hasAgent(const dsl::Node &node)
{
    return node.derivesFrom(dsl::names::compute) && workflow::agentInstallMethod(node) != u"none";
}

Async<> awaitReturn(FleetContext &fleetContext, Record record)
{
    const std::shared_ptr<Link> link = makeListenerLink(record.id, record.dials, fleetContext.programFolder);
    const Result<QString, LinkError> answer = co_await attempt(link->order("ping", 6s));
    co_return answer ? Result<>() : fleetContext.registry.setLost(record.id, answer.error());
}

} // namespace

Result<store::Store *> FleetKeeper::store()
{
    if (!m_store) {
        Result<std::unique_ptr<store::Store>> opened = store::Store::open();
        if (!opened)
            return opened.failure();
        m_store = std::move(*opened);
    }
    return m_store.get();
}

Result<engine::Deployed *> FleetKeeper::deployed(const model::Deployment &deployment)
{
    engine::Deployed &known = m_deployments[deployment.key];
    known.record = deployment;
    if (const Result<> loaded = engine::loadTopology(*m_store, known); !loaded)
        return loaded.failure();
    return &known;
}

void FleetKeeper::dropCaches()
{
    m_deployments.clear();
    m_withoutHosts.clear();
    m_configs.clear();
}

Result<> FleetKeeper::addRecordsOf(const model::Deployment &deployment, QList<Record> stored,
                                   QList<Record> &all)
{
    const Result<engine::Deployed *> loaded = deployed(deployment);
    if (!loaded)
        return loaded.failure();
    const workflow::Topology &topology = (*loaded)->topology;
    const auto hasAgents = [&](const model::RevisionPtr &revision) {
        return std::ranges::any_of(revision->blueprint->nodes, hasAgent);
    };
    if (std::ranges::none_of(topology.revisions(), hasAgents))
        m_withoutHosts.insert(deployment.id);
    else
        m_withoutHosts.remove(deployment.id);

    QSet<QString> recorded;
    for (const Record &record : std::as_const(stored))
        recorded.insert(record.instanceId);
    for (const model::Instance &instance : topology.instances()) {
        const dsl::Node &node = topology.nodeOf(instance);
        if (instance.isLive() && instance.state < model::State::Started && hasAgent(node)
            && !recorded.contains(instance.id))
            stored.append(
                AgentConfig{deployment.key, instance.id, workflow::agentInstallMethod(node)}.blankRecord());
    }
    std::ranges::stable_sort(stored, {}, &Record::instanceId);

    const bool isRunning = platform::RunLock::isHeld(store::folderOf(deployment));
    for (Record &record : stored) {
        const model::Instance *instance = topology.find(record.instanceId);
        if (!instance || instance->state == model::State::Deleted)
            continue;
        record.deploymentId = deployment.id;
        if (!isRunning)
            record.operation.clear();
        if (record.problem.isEmpty())
            record.problem = m_unprobed.value(record.id);
        if (record.dialsBack() && record.stage == Stage::Connected
            && now() - record.lastSeen > longestSilence) {
            record.stage = Stage::Lost;
            record.problem = Tr::tr("The listener has not heard from it.");
        }
        if (record.id != 0 && record.dialsBack() && record.stage != Stage::Connected
            && record.machine.isEmpty()) {
            const auto ticket = registry().ticket(deployment.key, record.instanceId, {});
            const Result<DialBack> dial =
                ticket && *ticket && (*ticket)->isOpen() ? dialBackFor(registry(), **ticket) : fail({});
            record.installCommand =
                dial ? Dialect::of(record.isWindows).command("install", *dial) : QString();
        }
        all.append(record);
    }
    return {};
}

Result<QList<Record>> FleetKeeper::read(const QString &deploymentId)
{
    const Result<store::Store *> opened = store();
    Result<QList<model::Deployment>> deployments = opened ? (*opened)->deployments() : opened.failure();
    const Result<QList<Record>> records = Registry::exists() ? registry().agents() : QList<Record>();
    if (!deployments || !records)
        return deployments ? records.failure() : deployments.failure();
    std::ranges::sort(*deployments, {}, &model::Deployment::id);
    QList<Record> all;
    for (const model::Deployment &deployment : std::as_const(*deployments)) {
        QList<Record> own = *records;
        own.removeIf([&](const Record &record) { return record.deploymentKey != deployment.key; });
        if (deploymentId.isEmpty() ? own.isEmpty() : deployment.id != deploymentId)
            continue;
        if (const Result<> added = addRecordsOf(deployment, std::move(own), all); !added)
            return added.failure();
    }
    return all;
}

Result<AgentConfig> FleetKeeper::configOf(const Record &record)
{
    const Result<model::Deployment> deployment = m_store->deployment(record.deploymentId);
    const Result<engine::Deployed *> loaded = deployment ? deployed(*deployment) : deployment.failure();
    if (!loaded)
        return loaded.failure();
    const model::Instance *host = (*loaded)->topology.find(record.instanceId);
    if (!host)
        return fail(Tr::tr("The instance '%1' no longer exists.").arg(record.instanceId));
    secrets::Vault vault{secrets::Keychain(m_fleetContext.programFolder)};
    engine::Evaluator evaluator(**loaded, *m_store, &vault);
    return AgentConfig::read(**loaded, *host, evaluator);
}

Async<> FleetKeeper::probeHost(Record record)
{
    const qint64 id = record.id;
    if (!m_configs.contains(id)) {
        const Result<AgentConfig> config = configOf(record);
        if (!config) {
            m_unprobed.insert(id, Tr::tr("It cannot be probed from here: %1").arg(config.error()));
            m_restsUntil.insert(id, now() + 60'000);
            co_return {};
        }
        m_unprobed.remove(id);
        m_configs.insert(id, *config);
    }
    m_busy.insert(id);
    const auto limit = record.isWindows ? 30s : 10s;
    Agent agent(m_fleetContext, m_configs.value(id), std::move(record));
    const Result<> answered = co_await attempt(agent.validate(limit));
    m_busy.remove(id);
    if (!answered)
        m_configs.remove(id);
    // Hosts lock out those whose logins keep failing.
    if (agent.wasRejected())
        m_restsUntil.insert(id, now() + 600'000);
    co_return {};
}

Async<> FleetKeeper::probe(QList<Record> records, bool isEager)
{
    const bool needsListener =
        std::ranges::any_of(records, [](const Record &record) { return !record.dials.isEmpty(); });
    QLocalSocket socket;
    const bool isListenerAway = needsListener && !connectToListener(socket);
    socket.abort();
    if (isListenerAway)
        co_await startListener(m_fleetContext.programFolder);
    std::vector<Async<>> probes;
    for (const Record &record : std::as_const(records)) {
        if (record.stage < Stage::Connected || m_busy.contains(record.id))
            continue;
        if (!record.dialsBack() && (isEager || now() >= m_restsUntil.value(record.id)))
            probes.push_back(probeHost(record));
        else if (record.dialsBack() && isListenerAway && isEager)
            probes.push_back(awaitReturn(m_fleetContext, record));
    }
    co_await together(std::move(probes));
    co_return {};
}

Async<QList<AgentStatus>> FleetKeeper::list(QString deploymentId)
{
    store::Store *opened = co_await store();
    if (!deploymentId.isEmpty())
        co_await opened->deployment(deploymentId);
    QList<Record> records = co_await read(deploymentId);
    co_await probe(records, true);
    records = co_await read(deploymentId);
    co_return QList<AgentStatus>(records.cbegin(), records.cend());
}

Async<> FleetKeeper::act(AgentAction action, AgentStatus agent)
{
    const QList<Record> records = co_await read(agent.deploymentId);
    const auto record = std::ranges::find_if(records, [&](const Record &each) {
        return each.id != 0 && each.instanceId == agent.instanceId && each.machine == agent.machine;
    });
    if (record == records.end())
        co_return fail(Tr::tr("'%1' has no agent.").arg(agent.instanceId));
    // One that dials back can do without a login.
    const Result<AgentConfig> config = configOf(*record);
    if (!config && !record->dialsBack())
        co_return config.failure();
    if (!config && action == AgentAction::Reinstall && record->stage != Stage::Connected)
        co_return config.failure();
    Agent subject(m_fleetContext, config ? *config : AgentConfig(), *record);
    if (action == AgentAction::ReinstallWithNewHostKey) {
        co_await registry().forgetHostKey(record->deploymentKey, subject.config().endpoint());
        if (const auto jump = subject.config().sshLogin().jump)
            co_await registry().forgetHostKey(record->deploymentKey, jump->endpoint());
    }

    // A probe that began earlier would report on what is about to change.
    while (m_busy.contains(record->id))
        co_await delay(50ms);
    m_busy.insert(record->id);
    Async<> work = action == AgentAction::Validate  ? subject.validate(20s)
                   : action == AgentAction::Restart ? subject.restart()
                                                    : subject.reinstall();
    const Result<> done = co_await attempt(std::move(work));
    m_busy.remove(record->id);
    m_restsUntil.remove(record->id);
    co_return done;
}

} // namespace cyano::agents
