#include "core/targets/manager/connection.h"

#include "core/base/tr.h"
#include "core/targets/manager/records.h"

namespace cyano::manager {

namespace {

Step<Value> readOne(Client &client, Request request, QString id, QString ifMissing)
{
    if (!id.isEmpty()) {
        const Result<Value, Fault> item = co_await attempt(client.send(request));
        if (item || !item.error().isNotFound)
            co_return item;
    }
    co_return cloud::notFound(ifMissing.arg(id));
}

} // namespace

Connection::Connection(const Profile &profile, targets::ImportResolverFactory imports,
                       std::function<bool()> isListed)
    : client(profile, Client::Session::Lasting),
      imports(std::move(imports)),
      poller(client, [this, isListed = std::move(isListed)] { return !watched.isEmpty() || isListed(); })
{
}

std::shared_ptr<EventLog> Connection::logOf(const QString &deploymentId)
{
    m_lastLog = m_logs.value(deploymentId).lock();
    if (!m_lastLog) {
        m_lastLog =
            std::make_shared<EventLog>(client, Request("GET", "events")
                                                   .with("deployment_id", deploymentId)
                                                   .withEach("type", {"cloudify_event", "cloudify_log"}));
        m_lastLog->taskOf = [this](const model::Event &event) {
            return taskIds.value(event.executionId).value({event.instanceId, event.operation}, -1);
        };
        m_logs.insert(deploymentId, m_lastLog);
    }
    return m_lastLog;
}

void Connection::forget(const QString &deploymentId)
{
    m_logs.remove(deploymentId);
}

bool Connection::wasKilled(const model::Execution &run)
{
    if (run.status == model::Status::KillCancelling)
        killed.insert(run.id, 0);
    const auto known = killed.find(run.id);
    if (known == killed.end() || run.status != model::Status::Cancelled)
        return false;
    if (*known == 0)
        *known = run.endedAt;
    return *known == run.endedAt;
}

Step<Value> readDeployment(Client &client, const QString &deploymentId, const QString &fields)
{
    return readOne(client, Request("GET", "deployments", deploymentId).only(fields), deploymentId,
                   Tr::tr("There is no deployment '%1'."));
}

Step<model::Execution> readExecution(Client &client, QString executionId)
{
    const Request request = Request("GET", "executions", executionId).only(QLatin1String(executionFields));
    const Value item = co_await readOne(client, request, executionId, Tr::tr("There is no execution '%1'."));
    co_return toExecution(item);
}

Step<QString> deploymentOfInstance(Client &client, QString instanceId)
{
    const Value item =
        co_await readOne(client, Request("GET", "node-instances", instanceId).only("id,deployment_id"),
                         instanceId, Tr::tr("There is no node instance '%1'."));
    co_return item["deployment_id"].string();
}

Step<QList<model::Event>> findEvents(Connection &connection, model::EventQuery query)
{
    const std::shared_ptr<EventLog> log = connection.logOf(query.deploymentId);
    // A manager has no events for a deployment that does not exist, rather than refusing.
    if (!log->hasBegun() && !connection.isWatched(query.deploymentId))
        co_await readDeployment(connection.client, query.deploymentId, "id");
    if (!log->hasBegun() || !connection.isWatched(query.deploymentId))
        co_await log->catchUp();
    if (!query.executionId.isEmpty() && !connection.createdAt.contains(query.executionId)) {
        const model::Execution execution = co_await readExecution(connection.client, query.executionId);
        connection.createdAt.insert(query.executionId, execution.createdAt);
    }
    const QList<model::Event> events =
        co_await log->find(query, connection.createdAt.value(query.executionId));
    co_return events;
}

} // namespace cyano::manager
