#pragma once

#include "core/hosts/fleet/agent.h"

namespace cyano::agents {

/// Asks `remote` agents whether they answer, with as few logins as it can: it holds one session to each host,
/// and leaves a host alone for a while after a failure, so that no firewall or lockout rule is set off.
class HostProber
{
public:
    using ReadConfig = std::function<Result<AgentConfig>(const Record &)>;

    HostProber(FleetContext &fleetContext, ReadConfig readConfig);

    /// Whether to probe it now. Asking for a list skips the pause, except after Windows has rejected a login.
    bool isDue(const Record &record, bool isListing) const;
    /// The outcome goes into its record.
    Async<> probe(Record record);
    /// Why it cannot be probed at all, or nothing.
    QString obstacle(qint64 id) const { return m_hosts.value(id).obstacle; }

    /// Closes its session and ends its pause.
    void reset(const Record &record);
    /// Closes the sessions of those that are not among these.
    void keepOnly(const QList<Record> &records);
    /// Forgets the logins, and lets the sessions run out. Pauses go on.
    void release();

private:
    struct Host
    {
        AgentConfig config;
        std::shared_ptr<Link> link;
        QString obstacle;
        /// When the last probe failed, and for how long the host is left alone after that.
        qint64 failedAt = 0;
        std::chrono::milliseconds pause{};
    };

    FleetContext &m_fleetContext;
    ReadConfig m_readConfig;
    QHash<qint64, Host> m_hosts;
};

} // namespace cyano::agents
