#pragma once

#include "core/targets/manager/client.h"

namespace cyano::manager {

/// Notices that anything has happened in the tenant, with a single request however much is on show.
class ActivityPoller : public QObject
{
    Q_OBJECT

public:
    /// It asks the manager only while `isWanted` says so.
    ActivityPoller(Client &client, std::function<bool()> isWanted);

    /// Call before reading what has to be kept up to date.
    Step<> begin();
    /// For a change that was made from here, which should show at once.
    void announce(const QString &deploymentId);
    /// While the tenant is idle, a few of the coming turns go to `spare`, for lines that are stored late.
    void lendTurns();
    /// The same number for as long as `changed` has missed nothing. It is 0 while the poller does not poll.
    int span() const { return m_total < 0 ? 0 : m_spans; }

signals:
    /// An empty list stands for any deployment.
    void changed(const QStringList &deploymentIds);
    void spare();

private:
    Step<> keepPolling();
    Step<> poll(bool isSilent);

    Client &m_client;
    std::function<bool()> m_isWanted;
    cloud::Turns m_turns;
    /// How each deployment's recent executions stand, and how many executions there are; -1 if unknown.
    QHash<QString, QStringList> m_states;
    qint64 m_total = -1;
    int m_spans = 0;
    bool m_isBusy = false;
    int m_turnsToShare = 0;
    Wakeup m_wakeup;
    Step<> m_polling;
};

} // namespace cyano::manager
