#include "core/targets/manager/listing.h"

#include "core/plugins/cloud/records.h"
#include "core/targets/manager/records.h"

namespace cyano::manager {

using cloud::object;
using targets::DeploymentSummary;

namespace {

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
        items += co_await client.readAll(portion);
    }
    co_return items;
}

/// For a deployment whose latest execution is only a preview. Null if it has had no run of late.
Step<Value> lastRunOf(Client &client, QString deploymentId)
{
    constexpr qint64 recent = 20;
    Request request("GET", "executions");
    request.with("deployment_id", deploymentId)
        .with("_sort", "-created_at")
        .only(QLatin1String(executionFields));
    const Value page = co_await client.send(request.page(0, recent));
    const ValueList &items = page["items"].list();
    const auto found = std::ranges::find_if(items, isRun);
    co_return found == items.end() ? Value() : *found;
}

/// Without the counts.
Step<targets::DeploymentPage> readPage(Connection &connection, targets::DeploymentQuery query)
{
    Client &client = connection.client;
    co_await connection.poller.begin();
    Request request("GET", "deployments");
    request.with("_sort", "-created_at").only(QLatin1String(deploymentFields) + ",latest_execution");
    // Either may match.
    if (!query.search.isEmpty())
        request.with("_search", query.search).with("_search_name", query.search);
    const Value page = co_await client.send(request.page(query.offset, query.limit));

    targets::DeploymentPage found{.total = int(totalOf(page))};
    QHash<QString, qsizetype> rows;
    QStringList latest;
    for (const Value &item : page["items"].list()) {
        rows.insert(item["id"].string(), found.summaries.size());
        found.summaries.append({toDeployment(item)});
        if (item["latest_execution"].isString())
            latest.append(item["latest_execution"].string());
    }
    const ValueList executions = co_await readAmong(
        client, Request("GET", "executions").only(QLatin1String(executionFields)), "id", latest);
    for (Value execution : executions) {
        const QString id = execution["deployment_id"].string();
        if (isPreview(execution))
            execution = co_await lastRunOf(client, id);
        if (rows.contains(id) && !execution.isNull() && isRun(execution))
            found.summaries[rows.value(id)].lastExecution = toExecution(execution);
    }
    co_return found;
}

/// The nodes as far as their instances show them.
ValueList nodesOf(const ValueList &instances)
{
    QMap<QString, ValueList> relationships;
    for (const Value &instance : instances) {
        ValueList &known = relationships[instance["node_id"].string()];
        for (const Value &link : instance["relationships"].list()) {
            const Value relationship = object("type", link["type"], "target_id", link["target_name"]);
            if (!known.contains(relationship))
                known.append(relationship);
        }
    }
    ValueList nodes;
    for (const auto &[name, known] : relationships.asKeyValueRange())
        nodes.append(object("id", name, "relationships", known));
    return nodes;
}

} // namespace

Step<targets::DeploymentPage> findDeployments(Connection &connection, targets::DeploymentQuery query)
{
    targets::DeploymentPage page = co_await readPage(connection, query);
    constexpr int mostToWaitFor = 1000;
    if (page.total > mostToWaitFor)
        co_await connection.tallies.addKnownTo(page.summaries);
    else
        co_await connection.tallies.addTo(page.summaries);
    co_return page;
}

Step<QList<DeploymentSummary>> allDeployments(Connection &connection)
{
    QList<DeploymentSummary> all;
    QSet<QString> seen;
    for (targets::DeploymentQuery query{.limit = 1000};;) {
        const targets::DeploymentPage page = co_await readPage(connection, query);
        for (const DeploymentSummary &summary : page.summaries) {
            if (!seen.contains(summary.deployment.id))
                all.prepend(summary);
            seen.insert(summary.deployment.id);
        }
        query.offset += int(page.summaries.size());
        if (page.summaries.isEmpty() || query.offset >= page.total)
            break;
    }
    co_await connection.tallies.addTo(all);
    co_return all;
}

Step<QList<model::Execution>> allRuns(Client &client)
{
    const ValueList items = co_await client.readAll(
        Request("GET", "executions").with("_sort", "created_at").only(QLatin1String(executionFields)));
    QList<model::Execution> runs;
    for (const Value &item : items) {
        // The upload of a blueprint is an execution too.
        if (item["deployment_id"].isString() && isRun(item))
            runs.append(toExecution(item));
    }
    co_return runs;
}

Step<QList<model::DeploymentView>> allInstances(Client &client)
{
    const ValueList items =
        co_await client.readAll(Request("GET", "node-instances")
                                    .with("_sort", "id")
                                    .only(QLatin1String(instanceFields) + ",deployment_id"));
    QMap<QString, ValueList> byDeployment;
    for (const Value &item : items)
        byDeployment[item["deployment_id"].string()].append(item);
    QList<model::DeploymentView> views;
    for (auto own = byDeployment.cbegin(); own != byDeployment.cend(); ++own) {
        model::DeploymentView &view = views.emplace_back();
        view.deployment.id = own.key();
        view.blueprint = outlineOf(own.key(), nodesOf(*own), {});
        view.instances = toInstances(*own, *view.blueprint).value_or(QList<model::Instance>());
    }
    co_return views;
}

} // namespace cyano::manager
