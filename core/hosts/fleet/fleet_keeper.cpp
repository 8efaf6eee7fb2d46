#include "core/hosts/fleet/fleet_keeper.h"

#include "core/base/tr.h"
#include "core/hosts/listener/enrolment.h"
#include "core/hosts/listener/listener_address.h"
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

Async<> performAction(Agent &agent, AgentAction action, const QString &refusedAddress)
{
    switch (action) {
    case AgentAction::Validate:
        return agent.validate(20s);
    case AgentAction::Restart:
        return agent.restart();
    case AgentAction::Move:
        return agent.move();
    case AgentAction::AcceptMachine:
        return agent.accept(refusedAddress);
    case AgentAction::ReinstallWithNewHostKey:
        return agent.reinstallOnNewMachine();
    case AgentAction::Reinstall:
        break;
    }
    return agent.reinstall();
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
    m_prober.release();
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
    QHash<QString, QString> stranding;
    for (Record &record : stored) {
        const model::Instance *instance = topology.find(record.instanceId);
        if (!instance || instance->state == model::State::Deleted)
            continue;
        record.deploymentId = deployment.id;
        if (!isRunning)
            record.operation.clear();
        // The problem on record is that of an earlier login.
        if (const QString obstacle = m_prober.obstacle(record.id); !obstacle.isEmpty())
            record.problem = obstacle;
        if (record.isWindows && record.isRejected) {
            record.problem +=
                u' '
                + Tr::tr(
                    "It is not tried again until you validate it, since rejected logins lock the account.");
        }
        if (record.dialsBack() && record.stage == Stage::Connected
            && now() - record.lastSeen > longestSilence) {
            record.stage = Stage::Lost;
            record.problem = Tr::tr(
                "The agent has stopped contacting this machine. Check that its host is running and can reach this machine.");
        }
        if (!record.dials.isEmpty() && !stranding.contains(record.dials))
            stranding.insert(record.dials, whyStranded(registry(), record.dials));
        if (const QString cause = stranding.value(record.dials); !cause.isEmpty()) {
            record.stage = Stage::Lost;
            record.problem = cause;
            record.isStranded = true;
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
    m_prober.keepOnly(*records);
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
    m_busy.insert(id);
    std::ignore = co_await attempt(m_prober.probe(std::move(record)));
    m_busy.remove(id);
    co_return {};
}

Async<> FleetKeeper::probe(QList<Record> records, bool isEager)
{
    const bool needsListener =
        std::ranges::any_of(records, [](const Record &record) { return !record.dials.isEmpty(); });
    if (needsListener)
        std::ignore = shareListenerSetting(registry());
    QLocalSocket socket;
    const bool isListenerAway = needsListener && !connectToListener(socket);
    socket.abort();
    if (isListenerAway)
        co_await startListener(m_fleetContext.programFolder);
    std::vector<Async<>> probes;
    for (const Record &record : std::as_const(records)) {
        if (record.stage < Stage::Connected || m_busy.contains(record.id))
            continue;
        if (!record.dialsBack() && m_prober.isDue(record, isEager))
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

Result<Record> FleetKeeper::recordOf(const AgentStatus &agent)
{
    const Result<QList<Record>> records = read(agent.deploymentId);
    if (!records)
        return records.failure();
    for (const Record &record : *records) {
        if (record.id != 0 && record.instanceId == agent.instanceId && record.machine == agent.machine)
            return record;
    }
    return fail(Tr::tr("'%1' has no agent.").arg(agent.name()));
}

Result<Agent> FleetKeeper::agentOf(const AgentStatus &agent)
{
    const Result<Record> record = recordOf(agent);
    if (!record)
        return record.failure();
    const Result<AgentConfig> config = configOf(*record);
    // One that dials back can do without a login.
    if (!config && !record->dialsBack())
        return config.failure();
    return Agent(m_fleetContext, config ? *config : AgentConfig(), *record);
}

Async<> FleetKeeper::act(AgentAction action, AgentStatus agent)
{
    Agent subject = co_await agentOf(agent);
    const Record record = subject.record();
    const bool mayInstall = action == AgentAction::Reinstall || action == AgentAction::ReinstallWithNewHostKey
                            || action == AgentAction::Move;
    if (mayInstall && record.stage != Stage::Connected && record.machine.isEmpty())
        co_await configOf(record);

    // A probe that began earlier would report on what is about to change.
    while (m_busy.contains(record.id))
        co_await delay(50ms);
    m_busy.insert(record.id);
    // The login is part of what is checked, so a session that is held must not stand in for it.
    m_prober.reset(record);
    const Result<> done = co_await attempt(performAction(subject, action, agent.refused.value(0).address));
    m_busy.remove(record.id);
    co_return done;
}

Async<QString> FleetKeeper::log(AgentStatus agent)
{
    Agent subject = co_await agentOf(agent);
    co_return co_await attempt(subject.readLog());
}

Result<> FleetKeeper::checkShell(const AgentStatus &agent)
{
    const Result<Agent> subject = agentOf(agent);
    if (!subject)
        return subject.failure();
    // A login that cannot be read is not the same as none.
    if (const Result<AgentConfig> config = configOf(subject->record()); !config && agent.machine.isEmpty())
        return config.failure();
    return subject->checkShell();
}

Async<std::shared_ptr<transport::RemoteShell>> FleetKeeper::openShell(AgentStatus agent)
{
    co_await checkShell(agent);
    Agent subject = co_await agentOf(agent);
    co_return co_await attempt(subject.openShell());
}

Result<ListenerSetting> FleetKeeper::listenerSetting()
{
    const Result<AddressSetting> written = readListenerSetting(registry());
    const auto addresses = written ? ListenerAddress::parseAll(written->text) : written.failure();
    if (!written)
        return written.failure();
    ListenerSetting setting{written->text, written->fromEnvironment};
    if (!addresses) {
        setting.problems.append(addresses.error());
        return setting;
    }
    QSet<QString> wanted;
    for (const ListenerAddress &address : *addresses) {
        wanted.insert(address.toString());
        if (const Result<QHostAddress> local = address.interface(); !local)
            setting.problems.append(local.error());
    }
    if (setting.problems.size() == addresses->size() || !Registry::exists())
        return setting;
    const Result<QList<Record>> records = read({});
    if (!records)
        return records.failure();
    for (const Record &record : *records) {
        const QStringList dials = record.dials.split(u',', Qt::SkipEmptyParts);
        if (!dials.isEmpty() && QSet<QString>(dials.begin(), dials.end()) != wanted)
            setting.toMove.append(record);
    }
    return setting;
}

} // namespace cyano::agents
