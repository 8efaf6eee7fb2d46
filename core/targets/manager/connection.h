#pragma once

#include "core/targets/manager/event_log.h"
#include "core/targets/manager/tallies.h"
#include "core/targets/target.h"

namespace cyano::manager {

struct Source;

/// All that a target's work on one manager shares. It lives on that target's own thread.
struct Connection
{
    Connection(const Profile &profile, targets::ImportResolverFactory imports,
               std::function<bool()> isListed);

    /// The same log for as long as anybody holds it, or it is the last that was asked for.
    std::shared_ptr<EventLog> logOf(const QString &deploymentId);
    /// Whether a watch keeps that log up to date.
    bool isWatched(const QString &deploymentId) const { return watched.contains(deploymentId); }
    bool isFollowed(const QString &executionId) const
    {
        return followed.execution.id == executionId && isWatched(followed.execution.deploymentId);
    }
    /// For a deployment that is gone.
    void forget(const QString &deploymentId);
    /// A manager calls a killed run cancelled, so this knows only of a kill that it has sent, or seen under
    /// way.
    bool wasKilled(const model::Execution &run);

    Client client;
    targets::ImportResolverFactory imports;
    /// As Target::progressed.
    std::function<void(const QString &step, int percent)> report;
    /// Once for each watch.
    QStringList watched;
    ActivityPoller poller;
    Tallies tallies{client, poller};
    /// Downloaded blueprints, by id and time of upload.
    QHash<QString, std::shared_ptr<const Source>> sources;
    /// For each execution that has been read, its task for an instance and an operation.
    QHash<QString, QHash<std::pair<QString, QString>, int>> taskIds;
    /// The tasks that a watch last read, so that a timeline need not read them again.
    struct
    {
        model::Execution execution;
        QList<model::TaskRecord> tasks;
        QList<model::Attempt> attempts;
    } followed;
    /// When each execution whose log has been asked for was created.
    QHash<QString, qint64> createdAt;
    /// When each killed execution ended; 0 until that is seen.
    QHash<QString, qint64> killed;

private:
    QHash<QString, std::weak_ptr<EventLog>> m_logs;
    std::shared_ptr<EventLog> m_lastLog;
};

Step<model::Execution> readExecution(Client &client, QString executionId);
Step<QString> deploymentOfInstance(Client &client, QString instanceId);
Step<QList<model::Event>> findEvents(Connection &connection, model::EventQuery query);

/// Fails, as this machine would, if there is no such deployment.
Step<Value> readDeployment(Client &client, const QString &deploymentId, const QString &fields);

} // namespace cyano::manager
