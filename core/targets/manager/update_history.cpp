#include "core/targets/manager/update_history.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/plan.h"
#include "core/targets/manager/masking.h"
#include "core/targets/manager/records.h"
#include "core/targets/manager/stored_items.h"

namespace cyano::manager {

Step<UpdateHistory> readUpdateHistory(Client &client, QString deploymentId)
{
    const QString fields = QLatin1String(deploymentFields) + ",inputs";
    const Value record = co_await readDeployment(client, deploymentId, fields);
    Request request("GET", "executions");
    request.with("deployment_id", deploymentId).with("_sort", "created_at");
    request.only(QLatin1String(executionFields) + ",blueprint_id");
    const ValueList executions = co_await client.readAll(request);
    UpdateHistory history{toDeployment(record)};
    for (const Value &execution : executions) {
        if (makesRevision(execution))
            history.updates.append(execution);
        if (isRun(execution) && toExecution(execution).isActive())
            history.activeRun = execution["id"].string();
    }
    co_return history;
}

Step<RevisionSource> findRevision(Client &client, UpdateHistory history, int number)
{
    const model::Deployment &deployment = history.deployment;
    if (number < 1 || number > history.latest())
        co_return fault(Tr::tr("The deployment '%1' has no revision %2. Its latest is %3.")
                            .arg(deployment.id, QString::number(number), QString::number(history.latest())));
    if (number == history.latest())
        co_return RevisionSource{deployment.blueprintPath, deployment.inputs};
    // The update that ended a revision has it on record, until either of its two blueprints is deleted.
    const QString updateId = history.updates.at(number - 1)["parameters"]["update_id"].string();
    const auto record = co_await attempt(
        client.send(Request("GET", "deployment-updates", updateId).only("id,old_blueprint_id,old_inputs")));
    if (!record && !record.error().isNotFound)
        co_return record.failure();
    if (!record || !(*record)["old_blueprint_id"].isString())
        co_return fault(
            Tr::tr("%1 no longer has revision %2 of '%3', since its blueprint or the next one was deleted.")
                .arg(client.profile().name, QString::number(number), deployment.id));
    co_return RevisionSource{(*record)["old_blueprint_id"].string(), (*record)["old_inputs"].map()};
}

dsl::BlueprintPtr withInputs(const dsl::Blueprint &blueprint, const ValueMap &inputs)
{
    return std::make_shared<const dsl::Blueprint>(dsl::applyAcceptedInputs(blueprint, inputs).blueprint);
}

Step<QList<model::RevisionSummary>> listRevisions(Client &client, QString deploymentId)
{
    const UpdateHistory history = co_await readUpdateHistory(client, deploymentId);
    QList<model::RevisionSummary> revisions;
    // An execution names the blueprint that it began with.
    revisions.append({1, history.deployment.createdAt,
                      history.updates.isEmpty() ? history.deployment.blueprintPath
                                                : history.updates.first()["blueprint_id"].string()});
    for (const Value &update : history.updates) {
        revisions.append({int(revisions.size()) + 1, timeOf(update["created_at"]),
                          update["parameters"]["blueprint_id"].string()});
    }
    co_return revisions;
}

Step<model::RevisionPtr> readRevision(Connection &connection, QString deploymentId, int number)
{
    const UpdateHistory history = co_await readUpdateHistory(connection.client, deploymentId);
    if (number == 0)
        number = history.latest();
    const RevisionSource source = co_await findRevision(connection.client, history, number);
    const dsl::BlueprintPtr blueprint =
        co_await compileBlueprint(connection, source.blueprintId, std::nullopt);
    const model::Revision revision{number, withInputs(*blueprint, source.inputs), source.inputs,
                                   source.inputs};
    co_return std::make_shared<const model::Revision>(revision);
}

Step<diff::Difference> compareRevisions(Connection &connection, QString deploymentId, int before, int after)
{
    const model::RevisionPtr one = co_await readRevision(connection, deploymentId, before);
    const model::RevisionPtr other = co_await readRevision(connection, deploymentId, after);
    InputPasswords passwords;
    passwords.learn(one->inputs);
    passwords.learn(other->inputs);
    diff::Difference difference = diff::compare(*one->blueprint, *other->blueprint);
    passwords.hideIn(difference);
    co_return difference;
}

} // namespace cyano::manager
