#include "core/hosts/fleet/host_prober.h"

#include "core/base/tr.h"

#include <QDateTime>

namespace cyano::agents {

using namespace std::chrono_literals;

namespace {

/// `ufw limit` allows 5 connections in 30 s, and fail2ban 4 rejections in 10 minutes, of which one login that
/// offers several keys can make more than one.
std::chrono::milliseconds longerPause(std::chrono::milliseconds last, bool wasRejected)
{
    using Pause = std::chrono::milliseconds;
    return wasRejected ? std::clamp<Pause>(2 * last, 11min, 1h) : std::clamp<Pause>(2 * last, 8s, 1min);
}

} // namespace

HostProber::HostProber(FleetContext &fleetContext, ReadConfig readConfig)
    : m_fleetContext(fleetContext), m_readConfig(std::move(readConfig))
{
    m_fleetContext.pool = std::make_unique<transport::SshPool>();
}

bool HostProber::isDue(const Record &record, bool isListing) const
{
    if (record.isWindows && record.isRejected)
        return false;
    const Host host = m_hosts.value(record.id);
    const bool wasHeardSince = host.obstacle.isEmpty() && record.lastSeen > host.failedAt;
    return isListing || wasHeardSince
           || QDateTime::currentMSecsSinceEpoch() >= host.failedAt + host.pause.count();
}

Async<> HostProber::probe(Record record)
{
    const qint64 id = record.id;
    Host host = m_hosts.value(id);
    if (!host.link) {
        const Result<AgentConfig> config = m_readConfig(record);
        if (!config) {
            m_hosts.insert(id, {.obstacle = Tr::tr("It cannot be probed from here: %1").arg(config.error()),
                                .failedAt = QDateTime::currentMSecsSinceEpoch(),
                                .pause = 1min});
            co_return {};
        }
        host.config = *config;
    }
    const auto limit = record.isWindows ? 30s : 10s;
    Agent agent(m_fleetContext, host.config, std::move(record));
    if (!host.link)
        host.link = agent.link();
    const Result<> answered = co_await attempt(agent.validate(limit, host.link));
    if (answered) {
        m_hosts.insert(id, {host.config, host.link});
    } else {
        m_hosts.insert(id, {.failedAt = QDateTime::currentMSecsSinceEpoch(),
                            .pause = longerPause(host.pause, agent.wasRejected())});
    }
    co_return {};
}

void HostProber::reset(const Record &record)
{
    m_hosts.remove(record.id);
    m_fleetContext.pool->drop(record.address);
}

void HostProber::keepOnly(const QList<Record> &records)
{
    QSet<qint64> kept;
    for (const Record &record : records) {
        if (record.stage >= Stage::Connected)
            kept.insert(record.id);
    }
    m_hosts.removeIf([&](const auto &host) { return !kept.contains(host.key()); });
}

void HostProber::release()
{
    for (Host &host : m_hosts) {
        host.link.reset();
        host.config = {};
    }
}

} // namespace cyano::agents
