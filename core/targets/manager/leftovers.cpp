#include "core/targets/manager/leftovers.h"

#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/library/storage.h"
#include "core/plugins/cloud/records.h"
#include "core/targets/manager/connection.h"
#include "core/targets/manager/masking.h"
#include "core/targets/manager/records.h"

namespace cyano::manager {

using cloud::object;

namespace {

/// The last failure of each operation that did not succeed afterwards. What a run that succeeded has passed
/// over stays, since a later one deletes only a new resource.
Step<QList<model::Event>> failuresIn(Client &client, QList<model::Execution> runs)
{
    QList<model::Event> passedOver;
    QList<model::Event> failures;
    for (const model::Execution &run : std::as_const(runs)) {
        Request request("GET", "events");
        request.with("execution_id", run.id).with("type", "cloudify_event").with("_sort", "@timestamp");
        request.withEach("event_type", {"task_failed", "task_succeeded"}).only(QLatin1String(eventFields));
        const ValueList items = co_await client.readAll(request);
        for (const Value &item : items) {
            const model::Event event = toEvent(item);
            failures.removeIf([&](const model::Event &earlier) {
                return earlier.instanceId == event.instanceId && earlier.operation == event.operation;
            });
            if (event.type == model::EventKind::TaskFailed && !event.operation.isEmpty())
                failures.append(event);
        }
        if (run.status == model::Status::Terminated)
            passedOver += std::exchange(failures, {});
    }
    co_return passedOver + failures;
}

Step<QList<model::Execution>> uninstallsOf(Client &client, QString deploymentId)
{
    const ValueList items = co_await client.readAll(Request("GET", "executions")
                                                        .with("deployment_id", deploymentId)
                                                        .with("workflow_id", "uninstall")
                                                        .with("_sort", "created_at")
                                                        .only(QLatin1String(executionFields)));
    QList<model::Execution> runs;
    std::ranges::transform(items, std::back_inserter(runs), toExecution);
    co_return runs;
}

/// Those with a failure and, if `withLive`, those that are not uninstalled.
Step<ValueList> remainingInstances(Client &client, QString deploymentId, QList<model::Event> failures,
                                   bool withLive)
{
    const ValueList items = co_await client.readAll(Request("GET", "node-instances")
                                                        .with("deployment_id", deploymentId)
                                                        .with("_sort", "id")
                                                        .only("id,node_id,state,runtime_properties"));
    QHash<QString, QStringList> failed;
    for (const model::Event &failure : std::as_const(failures))
        failed[failure.instanceId].append(failure.operation);
    ValueList remaining;
    for (const Value &item : items) {
        model::Instance sample;
        sample.state = model::stateNamed(item["state"].string());
        const QStringList operations = failed.value(item["id"].string());
        if (!operations.isEmpty() || (withLive && sample.isLive()))
            remaining.append(item.with("runtime_properties", withoutSecrets(item["runtime_properties"]))
                                 .with("failed", Value::fromStrings(operations)));
    }
    co_return remaining;
}

QStringList linesFor(const ValueList &instances)
{
    constexpr qsizetype longest = 1000;
    QStringList lines;
    for (const Value &instance : instances) {
        QStringList reasons;
        for (const Value &operation : instance["failed"].list())
            reasons.append(Tr::tr("%1 failed").arg(operation.string().section(u'.', -1)));
        if (reasons.isEmpty())
            reasons.append(Tr::tr("it is still %1").arg(instance["state"].string()));
        lines.append(instance["id"].string() + ": " + reasons.join(u", ") + u'.');
        if (const Value &properties = instance["runtime_properties"]; properties.isTruthy())
            lines.last() += u' '
                            + Tr::tr("Its runtime properties: %1")
                                  .arg(QString::fromUtf8(toJson(properties)).left(longest));
    }
    return lines;
}

QString leftoversFolderOf(const Profile &profile)
{
    return homePath() + "/manager-leftovers/" + profile.folderName();
}

QString pathOf(const Profile &profile, const QString &key)
{
    return leftoversFolderOf(profile) + u'/' + QString::fromLatin1(QUrl::toPercentEncoding(key)) + ".json";
}

QString heldPathOf(const Profile &profile, const QString &key)
{
    return pathOf(profile, key) + ".held";
}

Result<> writePrivately(const QString &path, const Value &record)
{
    Result<> written = library::writeRecord(path, record);
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    return written;
}

/// What is held of the deployment, with what its other uninstalls have left.
Step<Value> recordOf(Client &client, model::Deployment deployment, QList<model::Execution> uninstalls,
                     bool withLive)
{
    const Value held = co_await library::readRecord(heldPathOf(client.profile(), deployment.key));
    QStringList counted = cloud::texts(held["uninstalls"]);
    uninstalls.removeIf([&](const model::Execution &run) { return counted.contains(run.id); });
    for (const model::Execution &run : std::as_const(uninstalls))
        counted.append(run.id);
    const QList<model::Event> failures = co_await failuresIn(client, uninstalls);
    const ValueList instances = co_await remainingInstances(client, deployment.id, failures, withLive);
    ValueList events = held["failures"].list();
    for (const model::Event &failure : failures) {
        events.append(object("time", failure.time, "execution_id", failure.executionId, "node_instance_id",
                             failure.instanceId, "operation", failure.operation, "message",
                             withoutSecrets(failure.message)));
    }
    co_return object("key", deployment.key, "id", deployment.id, "display_name", deployment.displayName,
                     "blueprint_id", deployment.blueprintPath, "created_at", deployment.createdAt,
                     "removed_at", QDateTime::currentMSecsSinceEpoch(), "labels", deployment.labels,
                     "uninstalls", Value::fromStrings(counted), "instances",
                     held["instances"].list() + instances, "failures", events);
}

model::RemovedDeployment toRemoved(const Value &record)
{
    model::RemovedDeployment removed{.deployment = {.serial = record["created_at"].toInteger(),
                                                    .key = record["key"].string(),
                                                    .id = record["id"].string(),
                                                    .blueprintPath = record["blueprint_id"].string(),
                                                    .createdAt = record["created_at"].toInteger(),
                                                    .labels = record["labels"].map(),
                                                    .displayName = record["display_name"].string()},
                                     .removedAt = record["removed_at"].toInteger(),
                                     .leftovers = linesFor(record["instances"].list())};
    for (const Value &item : record["instances"].list()) {
        model::Instance &instance = removed.instances.emplace_back();
        instance.id = item["id"].string();
        instance.node = item["node_id"].string();
        instance.state = model::stateNamed(item["state"].string());
        instance.runtimeProperties = item["runtime_properties"].map();
    }
    return removed;
}

} // namespace

Step<QStringList> leftoversOf(Client &client, model::Execution run)
{
    if (run.workflow != u"uninstall" || run.isActive())
        co_return QStringList();
    const QList<model::Event> failures = co_await failuresIn(client, QList<model::Execution>(1, run));
    if (failures.isEmpty())
        co_return QStringList();
    const ValueList instances = co_await remainingInstances(client, run.deploymentId, failures, false);
    co_return linesFor(instances);
}

Step<> holdLeftovers(Client &client, QString deploymentId)
{
    QList<model::Execution> uninstalls = co_await uninstallsOf(client, deploymentId);
    // An uninstall that did not succeed has left its instances as they are, for the next one.
    while (!uninstalls.isEmpty() && uninstalls.last().status != model::Status::Terminated)
        uninstalls.removeLast();
    if (uninstalls.isEmpty())
        co_return {};
    const Value item = co_await readDeployment(client, deploymentId, QLatin1String(deploymentFields));
    const model::Deployment deployment = toDeployment(item);
    const Value record = co_await recordOf(client, deployment, uninstalls, false);
    if (record["instances"].isTruthy())
        co_await writePrivately(heldPathOf(client.profile(), deployment.key), record);
    co_return {};
}

void dropHeldLeftovers(const Profile &profile, const QString &key)
{
    QFile::remove(heldPathOf(profile, key));
}

Step<> keepLeftovers(Client &client, model::Deployment deployment)
{
    const QList<model::Execution> uninstalls = co_await uninstallsOf(client, deployment.id);
    const Value record = co_await recordOf(client, deployment, uninstalls, true);
    // An earlier attempt to delete it may have left a record.
    if (record["instances"].isTruthy())
        co_await writePrivately(pathOf(client.profile(), deployment.key), record);
    else
        co_await purgeLeftovers(client.profile(), deployment.key);
    co_return {};
}

Result<QList<model::RemovedDeployment>> keptLeftovers(const Profile &profile)
{
    QList<model::RemovedDeployment> all;
    for (const QFileInfo &file : QDir(leftoversFolderOf(profile)).entryInfoList({"*.json"}, QDir::Files)) {
        const Result<Value> record = library::readRecord(file.filePath());
        if (!record)
            return record.failure();
        all.append(toRemoved(*record));
    }
    std::ranges::sort(all, std::greater(), &model::RemovedDeployment::removedAt);
    return all;
}

Result<QList<model::Event>> keptEvents(const Profile &profile, const model::EventQuery &query)
{
    const Result<Value> record = library::readRecord(pathOf(profile, query.removedKey));
    if (!record)
        return record.failure();
    QList<model::Event> events;
    for (const Value &failure : (*record)["failures"].list()) {
        events.append({.id = events.size() + 1,
                       .time = failure["time"].toInteger(),
                       .level = model::Level::Error,
                       .type = model::EventKind::TaskFailed,
                       .executionId = failure["execution_id"].string(),
                       .instanceId = failure["node_instance_id"].string(),
                       .operation = failure["operation"].string(),
                       .message = failure["message"].string()});
    }
    return events.mid(query.afterId, query.limit);
}

Result<> purgeLeftovers(const Profile &profile, const QString &key)
{
    if (QFile file(pathOf(profile, key)); file.exists() && !file.remove())
        return fail(Tr::tr("%1 cannot be removed: %2").arg(file.fileName(), file.errorString()));
    return {};
}

} // namespace cyano::manager
