#include "core/base/tr.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/deployment/workflow/parameters.h"
#include "core/deployment/workflow/workflows.h"
#include "core/hosts/rest/lists.h"
#include "core/hosts/rest/route_table.h"
#include "core/system/platform/user.h"
#include "core/system/secrets/generated.h"
#include "core/system/secrets/private_keys.h"

#include <QRegularExpression>

namespace cyano::rest {

namespace {

using model::Execution;

/// So that a plugin which queues in a loop is stopped.
constexpr int mostQueued = 1000;
/// One that asks more often than this after an execution in the queue is taken to be waiting for it.
constexpr int mostPollsOfQueued = 5;

Value describeExecution(const Execution &execution, const model::Deployment &deployment)
{
    // A caller that waits for an end knows only Cloudify's statuses.
    const QString status = model::statusName(
        execution.status == model::Status::Interrupted ? model::Status::Failed : execution.status);
    const bool isQueued = execution.status == model::Status::Queued;
    return ValueMap{{"id", execution.id},
                    {"deployment_id", deployment.id},
                    {"blueprint_id", blueprintIdOf(deployment)},
                    {"tenant_name", tenantName},
                    {"workflow_id", execution.workflow},
                    {"parameters", execution.parameters},
                    {"status", status},
                    {"status_display", status == u"terminated" ? QString("completed") : status},
                    {"error", execution.error},
                    {"created_by", nullIfEmpty(platform::userName())},
                    {"created_at", timeOf(execution.createdAt)},
                    {"started_at", timeOf(isQueued ? 0 : execution.createdAt)},
                    {"ended_at", timeOf(execution.endedAt)},
                    {"is_system_workflow", false},
                    {"is_dry_run", false},
                    {"total_operations", execution.operationsTotal},
                    {"finished_operations", execution.operationsDone}};
}

Execution ownExecution(const Context &context)
{
    Execution own = context.journal.execution();
    // The runner read it before marking it as started.
    if (own.status == model::Status::Pending)
        own.status = model::Status::Started;
    return own;
}

Result<ValueList, Refusal> describeExecutions(const Context &context, const Request &request)
{
    store::Store &store = context.journal.store();
    const Execution own = ownExecution(context);
    const Result<QList<model::Deployment>> deployments = store.deployments();
    if (!deployments)
        return Failure<Refusal>{deployments.error()};
    ValueList described;
    for (const model::Deployment &deployment : *deployments) {
        if (!passes(request, "deployment_id", deployment.id))
            continue;
        const Result<QList<Execution>> executions = store.executions(deployment);
        if (!executions)
            return Failure<Refusal>{executions.error()};
        for (const Execution &execution : *executions)
            described.append(describeExecution(execution.id == own.id ? own : execution, deployment));
    }
    return described;
}

Reply listExecutions(Context &context, Request request)
{
    const ValueList described = co_await describeExecutions(context, request);
    co_return list(request, described);
}

Reply getExecution(Context &context, Request request)
{
    const QString id = request.arguments.first();
    if (id == context.journal.execution().id) {
        Execution own = ownExecution(context);
        // These may be about other hosts, and its ctx does not give them.
        if (context.isHost()) {
            own.parameters = {};
            own.error.clear();
        }
        co_return item(request, describeExecution(own, context.deployment().record));
    }
    if (context.isHost())
        co_return fail(Tr::tr("A script on a host can ask only about its own execution."));
    const Request everything;
    const ValueList described = co_await describeExecutions(context, everything);
    for (const Value &execution : described) {
        if (execution["id"].string() != id)
            continue;
        const bool isBehindCaller = execution["status"].string() == u"queued"
                                    && execution["deployment_id"].string() == context.deployment().record.id;
        if (isBehindCaller && ++context.pollsOfQueued[id] > mostPollsOfQueued) {
            co_return fail(
                Tr::tr("The execution %1 is queued until this one has ended, so waiting for it here "
                       "would never end.")
                    .arg(id));
        }
        co_return item(request, execution);
    }
    co_return notFound(Tr::tr("The execution '%1' was not found.").arg(id));
}

/// The deployment's copy of a secret is shown under the name of the original.
QString labelForParameter(const QString &masked)
{
    static const QRegularExpression placeholder("<secret:([^>]+)>");
    QStringList names;
    for (const QRegularExpressionMatch &found : placeholder.globalMatch(masked))
        names.append(found.captured(1));
    names.removeDuplicates();
    return names.isEmpty() ? QStringLiteral("parameter") : names.join(u'+');
}

/// Parameters are stored as they are, so a text that holds a secret becomes a secret of the deployment.
Result<Value> withSecretsKept(const Context &context, const Value &parameters)
{
    secrets::Vault &vault = context.journal.vault();
    Result<> outcome;
    const auto keep = [&](const Value &scalar) {
        const QString &text = scalar.string();
        if (secrets::Generated::isGenerated(text) && text.contains(context.deployment().record.key))
            return scalar;
        const QString masked = vault.mask(text);
        if (masked == text && secrets::privateKeysIn(scalar).isEmpty())
            return scalar;
        const QString name = secrets::Generated::newName(
            context.deployment().record.key, labelForParameter(masked), secrets::Generated::Origin::User);
        if (const Result<> kept = vault.keep(name, text); !kept)
            outcome = kept;
        return Value().with("get_secret", name);
    };
    const Value stored = secrets::convertScalars(parameters, keep, [](const Value &key) { return key; });
    return outcome ? Result<Value>(stored) : outcome.failure();
}

Result<ValueMap, Refusal> parametersFor(const Context &context, const Value &body)
{
    const dsl::Blueprint &blueprint = context.deployment().blueprint();
    const QString name = body["workflow_id"].toPythonString();
    const dsl::Workflow *definition = blueprint.workflows.find(name);
    if (!definition) {
        return Failure<Refusal>{
            {Tr::tr("The deployment has no workflow '%1'.").arg(name), 400, "nonexistent_workflow_error"}};
    }
    const auto illegal = [](const QString &message) {
        return Failure<Refusal>{{message, 400, "illegal_execution_parameters_error"}};
    };
    if (!body["parameters"].isNull() && !body["parameters"].isMap())
        return illegal(Tr::tr("A workflow's parameters must be a dictionary."));
    const ValueMap given = workflow::withoutEmptyDefaults(*definition, body["parameters"].map());
    const auto complete =
        workflow::completeParameters(blueprint, *definition, given, isTrue(body["allow_custom_parameters"]),
                                     context.deployment().topology.extensions());
    if (!complete)
        return illegal(complete.error().first().summary);
    const Result<Value> stored = withSecretsKept(context, *complete);
    if (!stored)
        return Failure<Refusal>{stored.error()};
    engine::TypedPasswords passwords(context.deployment().record.key);
    const ValueMap parameters = passwords.replace(stored->map());
    if (const Result<> kept = passwords.keep(context.journal.vault()); !kept)
        return Failure<Refusal>{kept.error()};
    return parameters;
}

/// A deployment runs one execution at a time, so this one waits, even with `force`.
Reply postExecution(Context &context, Request request)
{
    const model::Deployment &record = context.deployment().record;
    const QString id = request.body["deployment_id"].string();
    co_await context.deploymentNamed(id);
    if (id != record.id) {
        co_return fail(
            Tr::tr("%1 is refused for the deployment '%2': a plugin can start a workflow only on its "
                   "own. Use a Component or SharedResource node, or a Cloudify Manager.")
                .arg(request.name(), id));
    }
    for (const char *field : {"scheduled_time", "force_status", "dry_run"}) {
        const Value &value = request.body[QLatin1StringView(field)];
        if (value.isTruthy() && value.string() != u"false")
            co_return fail(Tr::tr("%1 with '%2' needs a Cloudify Manager.")
                               .arg(request.name(), QLatin1StringView(field)));
    }
    const QList<Execution> earlier = co_await context.journal.store().executions(record);
    if (std::ranges::count(earlier, model::Status::Queued, &Execution::status) >= mostQueued)
        co_return fail(Tr::tr("At most %1 executions can be queued.").arg(mostQueued));
    const ValueMap parameters = co_await parametersFor(context, request.body);
    const Execution queued = context.journal.queue(context.task, request.body["workflow_id"].string(),
                                                   parameters, isTrue(request.body["force"]));
    context.call.wake();
    co_await context.journal.commitSoon(true);
    co_return json(describeExecution(queued, record), 201);
}

} // namespace

RouteTable executionRoutes()
{
    return {{"GET executions", listExecutions},
            {"GET executions/*", getExecution, Route::HostsToo},
            {"POST executions", postExecution}};
}

} // namespace cyano::rest
