#pragma once

#include "core/targets/manager/activity_poller.h"
#include "core/targets/target.h"

#include <QSet>

namespace cyano::manager {

/// Counts deployments' instances. A manager is hundreds of times slower to count for many named deployments
/// than for all of them, so all are counted, and the counts are kept until the poller says that they have
/// moved.
class Tallies
{
public:
    Tallies(Client &client, ActivityPoller &poller);

    /// If the manager does not tell in time, they are marked as not counted.
    Step<> addTo(QList<targets::DeploymentSummary> &summaries);
    /// The same, but a count of the whole tenant goes on in the background, and the last counts are given
    /// meanwhile.
    Step<> addKnownTo(QList<targets::DeploymentSummary> &summaries);

    /// Hears that such a count has ended.
    std::function<void()> onCounted;

private:
    /// Of these deployments, or of all if none is named.
    Step<> read(QStringList ids);
    Step<> refresh(QSet<QString> wanted);

    Client &m_client;
    ActivityPoller &m_poller;
    QObject m_context;
    cloud::Turns m_turns;
    /// Each deployment's instances by state.
    QHash<QString, ValueList> m_groups;
    /// The poller's span in which all were counted, or 0; and those that have moved since.
    int m_span = 0;
    QSet<QString> m_moved;
    bool m_isCounting = false;
    Step<> m_counting;
};

} // namespace cyano::manager
