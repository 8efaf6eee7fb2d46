#include "core/manager/connection.h"

#include "core/base/tr.h"
#include "core/manager/records.h"

namespace cyano::manager {

using targets::DeploymentSummary;

namespace {

Step<Value> readOne(Client &client, Request request, QString id, QString ifMissing)
{
    if (!id.isEmpty()) {
        const Result<Value, Fault> item = co_await attempt(client.send(request));
        if (item || !item.error().isNotFound())
            co_return item;
    }
    co_return fault(ifMissing.arg(id), Fault::Kind::NotFound);
}

/// The items that have one of the values, asked for in portions that fit in an address.
Step<ValueList> readAmong(Client &client, Request request, const char *field, QStringList values)
{
    constexpr qsizetype longestQuery = 3000;
    ValueList items;
    while (!values.isEmpty()) {
        Request portion = request;
        for (qsizetype length = 0; !values.isEmpty() && length < longestQuery;) {
            length += qsizetype(qstrlen(field)) + values.first().size() + 2;
            portion.with(field, values.takeFirst());
        }
        // One page, since a summary's total and offsets count its groups' parts rather than its items.
        const Value page = co_await client.send(portion.page(0, 10'000));
        items += page["items"].list();
    }
    co_return items;
}

void count(DeploymentSummary &summary, const Value &tally)
{
    for (const Value &group : tally["by state"].list()) {
        const int instances = int(group["node_instances"].toInteger());
        workflow::Instance sample;
        sample.state = workflow::stateNamed(group["state"].string());
        summary.instances += instances;
        summary.startedInstances += sample.state == workflow::State::Started ? instances : 0;
        summary.liveInstances += sample.isLive() ? instances : 0;
    }
}

} // namespace

Connection::Connection(const Profile &profile, targets::ImportResolverFactory imports,
                       std::function<bool()> isListed)
    : client(profile, Client::Session::Lasting),
      imports(std::move(imports)),
      pulse(client, [this, isListed = std::move(isListed)] { return !watched.isEmpty() || isListed(); })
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
        m_lastLog->taskOf = [this](const store::Event &event) {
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

Step<Value> readDeployment(Client &client, const QString &deploymentId, const QString &fields)
{
    return readOne(client, Request("GET", "deployments", deploymentId).only(fields), deploymentId,
                   Tr::tr("There is no deployment '%1'."));
}

Step<store::Execution> readExecution(Client &client, QString executionId)
{
    const Request request = Request("GET", "executions", executionId).only(QLatin1String(executionFields));
    const Value item = co_await readOne(client, request, executionId, Tr::tr("There is no execution '%1'."));
    co_return toExecution(item);
}

Step<QList<store::Execution>> allRuns(Client &client)
{
    const ValueList items = co_await client.readAll(
        Request("GET", "executions").with("_sort", "created_at").only(QLatin1String(executionFields)));
    QList<store::Execution> runs;
    for (const Value &item : items) {
        // The upload of a blueprint is an execution too.
        if (item["deployment_id"].isString() && isRun(item))
            runs.append(toExecution(item));
    }
    co_return runs;
}

Step<QString> deploymentOfInstance(Client &client, QString instanceId)
{
    const Value item =
        co_await readOne(client, Request("GET", "node-instances", instanceId).only("id,deployment_id"),
                         instanceId, Tr::tr("There is no node instance '%1'."));
    co_return item["deployment_id"].string();
}

Step<targets::DeploymentPage> findDeployments(Connection &connection, targets::DeploymentQuery query)
{
    Client &client = connection.client;
    co_await connection.pulse.begin();
    Request request("GET", "deployments");
    request.with("_sort", "-created_at").only(QLatin1String(deploymentFields) + ",latest_execution");
    if (!query.search.isEmpty())
        request.with("_search", query.search);
    const Value page = co_await client.send(request.page(query.offset, query.limit));
    QStringList ids;
    QStringList latest;
    for (const Value &item : page["items"].list()) {
        ids.append(item["id"].string());
        if (item["latest_execution"].isString())
            latest.append(item["latest_execution"].string());
    }

    std::vector<Step<ValueList>> reads;
    reads.push_back(readAmong(client,
                              Request("GET", "executions")
                                  .only("id,deployment_id,workflow_id,status,created_at,ended_at,"
                                        "finished_operations,total_operations"),
                              "id", latest));
    reads.push_back(readAmong(client,
                              Request("GET", "summary/node_instances")
                                  .with("_target_field", "deployment_id")
                                  .with("_sub_field", "state"),
                              "deployment_id", ids));
    const auto answers = co_await together(std::move(reads));
    const ValueList executions = co_await answers[0];
    const ValueList tallies = co_await answers[1];

    targets::DeploymentPage found{.total = int(totalOf(page))};
    QHash<QString, qsizetype> rows;
    for (const Value &item : page["items"].list()) {
        rows.insert(item["id"].string(), found.summaries.size());
        found.summaries.append({toDeployment(item)});
    }
    for (const Value &execution : executions) {
        if (const qsizetype row = rows.value(execution["deployment_id"].string(), -1);
            row >= 0 && isRun(execution))
            found.summaries[row].lastExecution = toExecution(execution);
    }
    for (const Value &tally : tallies) {
        if (const qsizetype row = rows.value(tally["deployment_id"].string(), -1); row >= 0)
            count(found.summaries[row], tally);
    }
    co_return found;
}

Step<QList<DeploymentSummary>> allDeployments(Connection &connection)
{
    QList<DeploymentSummary> all;
    QSet<QString> seen;
    for (targets::DeploymentQuery query{.limit = 1000};;) {
        const targets::DeploymentPage page = co_await findDeployments(connection, query);
        for (const DeploymentSummary &summary : page.summaries) {
            if (!seen.contains(summary.deployment.id))
                all.prepend(summary);
            seen.insert(summary.deployment.id);
        }
        query.offset += int(page.summaries.size());
        if (page.summaries.isEmpty() || query.offset >= page.total)
            co_return all;
    }
}

Step<QList<store::Event>> findEvents(Connection &connection, store::EventQuery query)
{
    const std::shared_ptr<EventLog> log = connection.logOf(query.deploymentId);
    // A manager has no events for a deployment that does not exist, rather than refusing.
    if (!log->hasBegun() && !connection.isWatched(query.deploymentId))
        co_await readDeployment(connection.client, query.deploymentId, "id");
    if (!log->hasBegun() || !connection.isWatched(query.deploymentId))
        co_await log->catchUp();
    if (!query.executionId.isEmpty() && !connection.createdAt.contains(query.executionId)) {
        const store::Execution execution = co_await readExecution(connection.client, query.executionId);
        connection.createdAt.insert(query.executionId, execution.createdAt);
    }
    const QList<store::Event> events =
        co_await log->find(query, connection.createdAt.value(query.executionId));
    co_return events;
}

} // namespace cyano::manager
