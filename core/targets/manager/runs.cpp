#include "core/targets/manager/runs.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/deployment/workflow/parameters.h"
#include "core/targets/manager/availability.h"
#include "core/targets/manager/leftovers.h"
#include "core/targets/manager/publish.h"
#include "core/targets/manager/records.h"

namespace cyano::manager {

using namespace std::chrono_literals;
using model::Execution;
using targets::Launch;

namespace {

using RunTest = std::function<bool(const Value &)>;

Diagnostics checkParameters(const Value &declarations, const targets::RunRequest &request)
{
    Diagnostics faults;
    for (const Entry &declared : declarations.map()) {
        if (!declared.value.contains("default") && declared.value["required"].toBool(true)
            && !request.parameters.contains(declared.name))
            faults.append({.code = "missing-input",
                           .summary = Tr::tr("The workflow '%1' needs the parameter '%2'.")
                                          .arg(request.workflow, declared.name)});
    }
    for (const Entry &given : request.parameters) {
        if (!request.allowCustomParameters && !declarations.contains(given.name))
            faults.append(
                {.code = "unknown-input",
                 .summary =
                     Tr::tr("The workflow '%1' has no parameter '%2'.").arg(request.workflow, given.name)});
    }
    return faults;
}

Diagnostic unknownWorkflow(const ValueList &workflows, const QString &name)
{
    QStringList names;
    for (const Value &workflow : workflows)
        names.append(workflow["name"].string());
    const QString near = nearestName(name, names);
    return {.code = "unknown-workflow",
            .summary = Tr::tr("The deployment has no workflow '%1'.").arg(name),
            .detail = near.isEmpty() ? Tr::tr("It has: %1.").arg(names.join(u", "))
                                     : Tr::tr("Did you mean '%1'?").arg(near)};
}

/// The deployment's workflows, which are known once it has been created.
Step<ValueList> workflowsOf(Client &client, QString deploymentId)
{
    Value record = co_await readDeployment(client, deploymentId, "id,workflows,create_execution");
    if (record["workflows"].list().isEmpty() && record["create_execution"].isString()) {
        const Execution creation = co_await awaitExecution(client, record["create_execution"].string());
        if (creation.status != model::Status::Terminated)
            co_return fault(Tr::tr("The deployment '%1' could not be created, so it can only be deleted. %2")
                                .arg(deploymentId, creation.error));
        record = co_await readDeployment(client, deploymentId, "id,workflows");
    }
    co_return record["workflows"].list();
}

/// As readExecution, but knowing whether a later run has overtaken it.
Step<Execution> readAmongItsRuns(Client &client, QString executionId)
{
    QList<Execution> runs;
    runs.append(co_await readExecution(client, executionId));
    const ValueList items = co_await client.readAll(Request("GET", "executions")
                                                        .with("deployment_id", runs.first().deploymentId)
                                                        .only(QLatin1String(executionFields)));
    for (const Value &item : items) {
        if (isRun(item))
            runs.append(toExecution(item));
    }
    markOvertaken(runs);
    co_return runs.first();
}

Step<> act(Connection &connection, Execution execution, QString action, RunTest isDone)
{
    co_await sendOnce(connection.client,
                      Request("POST", "executions", execution.id).sending("action", action),
                      Request("GET", "executions", execution.id), isDone);
    connection.poller.announce(execution.deploymentId);
    co_return {};
}

} // namespace

Step<Value> sendOnce(Client &client, Request request, Request look, RunTest isDone)
{
    const Result<Value, Fault> reply = co_await attempt(client.send(request));
    if (reply || reply.error().effect == Fault::Effect::None)
        co_return reply;
    // The manager may still be at work on it.
    for (int looks = 0; looks < 3; ++looks) {
        co_await delay(looks * 700ms);
        const Result<Value, Fault> found = co_await attempt(client.readPatiently(look));
        if (found && isDone(*found))
            co_return found;
        if (!found && !found.error().isNotFound)
            break;
    }
    co_return fault(
        reply.error().message + u' '
        + Tr::tr(
            "The request was not sent again. It shows no effect so far, but check on the manager before you repeat it."));
}

Step<Execution> awaitExecution(Client &client, QString executionId)
{
    for (cloud::Poll poll;;) {
        const Value item = co_await client.readPatiently(Request("GET", "executions", executionId));
        const Execution execution = toExecution(item);
        if (!execution.isActive())
            co_return execution;
        co_await poll.again(
            Tr::tr("The execution %1 is still %2.").arg(executionId, item["status"].string()));
    }
}

Diagnostics ignoredOptions(const model::RunOptions &options)
{
    const model::RunOptions usual;
    Diagnostics warnings;
    const auto warn = [&](const QString &summary, const QString &detail) {
        warnings.append({Severity::Warning, "local-only", {}, summary, detail});
    };
    if (options.retries || options.retryInterval != usual.retryInterval || options.poolSize != usual.poolSize)
        warn(Tr::tr("A manager has its own settings for retries and parallel operations."),
             Tr::tr("Write max_retries and retry_interval on an operation to change them."));
    if (!options.debugging.breakpoints.isEmpty() || options.debugging.pauseAtStart)
        warn(Tr::tr("A manager cannot pause a run, so it will pass the breakpoints."), {});
    return warnings;
}

Step<Launch> startRun(Connection &connection, targets::RunRequest request)
{
    Client &client = connection.client;
    const ValueList workflows = co_await workflowsOf(client, request.deploymentId);
    const auto listed = std::ranges::find(workflows, request.workflow,
                                          [](const Value &item) { return item["name"].string(); });
    Launch launch{ignoredOptions(request.options)};
    if (listed == workflows.end())
        co_return Launch{Diagnostics{unknownWorkflow(workflows, request.workflow)} + launch.findings};
    Value declared = (*listed)["parameters"];
    // From 6.4 on, a heal spares what is healthy, even with older types that have no way to overrule that.
    const bool isHeal = request.workflow == u"heal" && client.isAtLeast(6, 4);
    const bool isUndeclared =
        isHeal && request.parameters.contains("force_reinstall") && !declared.contains("force_reinstall");
    if (isUndeclared)
        declared = declared.with("force_reinstall", ValueMap{{"default", false}});
    if ((*listed)["plugin"].string() == u"default_workflows") {
        if (const Result<> given = workflow::checkGivenParameters(request.parameters); !given)
            launch.findings.prepend({.code = "workflow-refused", .summary = given.error()});
        else
            launch.findings += co_await checkFilters(client, request.deploymentId,
                                                     typedParameters(request.parameters, declared));
    }
    const ValueMap parameters = typedParameters(request.parameters, declared);
    launch.findings = checkParameters(declared, request) + launch.findings;
    if (const QString reason = whyUnavailable(*listed); !reason.isEmpty() && !request.force) {
        bool isDone = false;
        if (request.workflow == u"uninstall")
            isDone = co_await isUninstalled(client, request.deploymentId);
        if (isDone) {
            launch.findings.append(
                {.severity = Severity::Info,
                 .code = "workflow-unavailable",
                 .summary = Tr::tr("Nothing is installed, so there is nothing to uninstall.")});
            co_return launch;
        }
        launch.findings.prepend(
            {.code = "workflow-unavailable", .summary = reason, .subject = request.workflow});
    }
    if (isHeal && !hasErrors(launch.findings))
        launch.findings += co_await checkHeal(client, request.deploymentId, parameters);
    if (request.checkOnly || hasErrors(launch.findings))
        co_return launch;

    if (request.workflow == u"install")
        co_await holdLeftovers(client, request.deploymentId);
    Request newest("GET", "executions");
    newest.with("deployment_id", request.deploymentId).with("workflow_id", request.workflow);
    newest.with("_sort", "-created_at").only("id").page(0, 1);
    const Value before = co_await client.send(newest);
    const RunTest isStarted = [before](const Value &now) { return totalOf(now) > totalOf(before); };
    Request start("POST", "executions");
    start.sending("deployment_id", request.deploymentId).sending("workflow_id", request.workflow);
    start.sending("parameters", parameters);
    start.sending("allow_custom_parameters",
                  request.allowCustomParameters || isUndeclared ? "true" : "false");
    // It also lifts the manager's checks for dependants and for other runs.
    if (request.force)
        start.sending("force", "true");
    for (cloud::Poll poll(2min);;) {
        const Result<Value, Fault> started = co_await attempt(sendOnce(client, start, newest, isStarted));
        if (started) {
            launch.executionId = (*started)["items"].list().value(0, *started)["id"].string();
            connection.poller.announce(request.deploymentId);
            co_return launch;
        }
        if (started.error().message.contains(u"existing installations depend"))
            co_return fault(started.error().message + u' '
                            + Tr::tr("Uninstall those first, or give 'cyano' the option --force."));
        // Only a refusal that says "not yet" is asked again.
        if (started.error().retry.advice != Retry::WhenFree)
            co_return started.failure();
        co_await poll.again(started.error().message);
    }
}

Step<Launch> resumeRun(Connection &connection, QString executionId, bool force)
{
    const Execution execution = co_await readAmongItsRuns(connection.client, executionId);
    if (!execution.whyNotResumable.isEmpty())
        co_return fault(execution.whyNotResumable);
    if (!execution.canResume())
        co_return fault(Tr::tr("The execution %1 cannot be resumed: it is %2.")
                            .arg(executionId, model::statusName(execution.status)));
    const RunTest isResumed = [execution](const Value &now) {
        return timeOf(now["ended_at"]) != execution.endedAt;
    };
    // What was killed will never answer, so there is nothing to wait for.
    const QString action =
        QLatin1String(force || connection.wasKilled(execution) ? "force-resume" : "resume");
    co_await act(connection, execution, action, isResumed);
    co_return Launch{{}, executionId};
}

Step<> cancelRun(Connection &connection, QString executionId, bool kill)
{
    const Execution execution = co_await readExecution(connection.client, executionId);
    if (!execution.isActive())
        co_return fault(Tr::tr("The execution %1 is not running: it is %2.")
                            .arg(executionId, model::statusName(execution.status)));
    const RunTest isEnding = [kill](const Value &now) {
        return toExecution(now).status >= (kill ? model::Status::KillCancelling : model::Status::Cancelling);
    };
    const QString action = QLatin1String(kill ? "kill" : "cancel");
    if (kill)
        connection.killed.insert(executionId, 0);
    const Result<void, Fault> asked = co_await attempt(act(connection, execution, action, isEnding));
    if (!asked && kill)
        connection.killed.remove(executionId);
    co_await asked;
    co_return {};
}

Step<> setProperty(Connection &connection, model::Intervention edit)
{
    if (edit.name.isEmpty())
        co_return fault(Tr::tr("A runtime property needs a name."));
    const Request look("GET", "node-instances", edit.instanceId);
    const Value instance = co_await connection.client.send(look);
    ValueMap properties = instance["runtime_properties"].map();
    if (edit.value)
        properties.insert({edit.name, *edit.value});
    else
        properties.remove(edit.name);
    const RunTest isSet = [properties](const Value &now) { return now["runtime_properties"] == properties; };
    co_await sendOnce(connection.client,
                      Request("PATCH", "node-instances", edit.instanceId)
                          .sending("version", instance["version"])
                          .sending("runtime_properties", properties),
                      look, isSet);
    connection.poller.announce(instance["deployment_id"].string());
    co_return {};
}

Step<> removeDeployment(Connection &connection, QString deploymentId, bool force)
{
    Client &client = connection.client;
    const Value record =
        co_await readDeployment(client, deploymentId, QLatin1String(deploymentFields) + ",latest_execution");
    const model::Deployment deployment = toDeployment(record);
    const ValueList executions = co_await client.readAll(
        Request("GET", "executions").with("deployment_id", deploymentId).only("id,blueprint_id,parameters"));
    QStringList blueprintIds = {record["blueprint_id"].string()};
    for (const Value &execution : executions)
        blueprintIds << execution["blueprint_id"].string()
                     << execution["parameters"]["blueprint_id"].string();
    blueprintIds.removeDuplicates();
    co_await keepLeftovers(client, deployment);
    const auto notDeleted = [&](const Fault &fault) {
        std::ignore = purgeLeftovers(client.profile(), deployment.key);
        return Failure<Fault>{fault};
    };
    const QString forced = QLatin1String(force ? "True" : "False");
    const Result<Value, Fault> asked =
        co_await attempt(client.send(Request("DELETE", "deployments", deploymentId).with("force", forced)));
    const bool isUnsure = !asked && asked.error().effect != Fault::Effect::None;
    if (!asked && !isUnsure && !asked.error().isNotFound)
        co_return notDeleted(asked.error());

    // The deletion is itself an execution, which can fail.
    for (cloud::Poll poll(isUnsure ? 10s : 600s);;) {
        const auto now = co_await attempt(
            client.readPatiently(Request("GET", "deployments", deploymentId).only("id,latest_execution")));
        if (!now && now.error().isNotFound)
            break;
        const Value remaining = co_await now;
        if (remaining["latest_execution"] != record["latest_execution"]) {
            const auto deletion =
                co_await attempt(readExecution(client, remaining["latest_execution"].string()));
            if (deletion && deletion->status == model::Status::Failed)
                co_return notDeleted(Tr::tr("The deployment was not deleted. %1").arg(deletion->error));
        }
        const Result<void, Fault> waited =
            co_await attempt(poll.again(Tr::tr("The deployment is still there.")));
        if (!waited && isUnsure)
            co_return notDeleted(Tr::tr("The deployment was not deleted. %1").arg(asked.error().message));
        co_await waited;
    }
    dropHeldLeftovers(client.profile(), deployment.key);
    connection.forget(deploymentId);
    connection.poller.announce(deploymentId);
    // The manager refuses if anything else has come to use it.
    for (const QString &blueprintId : std::as_const(blueprintIds)) {
        if (wasPublishedFor(blueprintId, deploymentId))
            std::ignore = co_await attempt(client.send(Request("DELETE", "blueprints", blueprintId)));
    }
    co_return {};
}

} // namespace cyano::manager
