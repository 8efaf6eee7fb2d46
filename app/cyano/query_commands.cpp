// The commands that only look at deployments.

#include "app/cyano/follower.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "app/cyano/removed_commands.h"
#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::cli {

using model::DeploymentView;
using targets::DeploymentSummary;
using targets::Detail;

namespace {

ValueMap describe(const model::Instance &instance, const DeploymentView &view)
{
    const dsl::Node &node = *view.blueprintOf(instance).nodes.find(instance.node);
    ValueList relationships;
    for (const dsl::InstanceLink &link : instance.links) {
        const dsl::Relationship &relationship = *node.findRelationship(link.relationship);
        relationships.append(ValueMap{
            {"type", relationship.type}, {"target_name", relationship.target}, {"target_id", link.targetId}});
    }
    ValueList groups;
    for (const dsl::GroupMembership &membership : instance.scalingGroups)
        groups.append(ValueMap{{"name", membership.group}, {"id", membership.id}});
    return {{"id", instance.id},
            {"node_id", instance.node},
            {"deployment_id", view.deployment.id},
            {"state", model::stateName(instance.state)},
            {"host_id", instance.hostId.isEmpty() ? Value() : Value(instance.hostId)},
            {"index", instance.index},
            {"runtime_properties", instance.runtimeProperties},
            {"system_properties", instance.systemProperties},
            {"relationships", relationships},
            {"scaling_groups", groups}};
}

/// These deployments, or all of them if none is named.
Result<QList<DeploymentView>> inspectEach(Session &session, QStringList ids, Detail detail)
{
    if (ids.isEmpty()) {
        const auto summaries = waitFor(session.deployments().list());
        if (!summaries)
            return summaries.failure();
        for (const DeploymentSummary &summary : *summaries)
            ids.append(summary.deployment.id);
    }
    QList<DeploymentView> views;
    for (const QString &id : std::as_const(ids)) {
        const Result<DeploymentView> view = session.inspect(id, detail);
        if (!view)
            return view.failure();
        views.append(*view);
    }
    return views;
}

ValueList dependenciesOf(const model::Deployment &deployment)
{
    ValueList records;
    for (const model::Dependency &used : deployment.dependencies) {
        records.append(ValueMap{{"kind", model::dependencyKindName(used.kind)},
                                {"deployment_id", used.deploymentId},
                                {"node_instance_id", textOrNull(used.instanceId)}});
    }
    return records;
}

Exit listDeployments(const QCommandLineParser &arguments)
{
    if (arguments.isSet("removed"))
        return listRemoved(arguments);
    const auto summaries = waitFor(Session().deployments().list());
    if (!summaries)
        return failed(summaries.error());
    ValueList records;
    QStringList columns = {"id", "instances", "started", "workflow_id", "status", "blueprint"};
    for (const DeploymentSummary &summary : *summaries) {
        const QString &name = summary.deployment.displayName;
        const std::optional<model::Execution> &last = summary.lastExecution;
        records.append(ValueMap{{"id", summary.deployment.id},
                                {"blueprint", summary.deployment.blueprintPath},
                                {"created_at", timestamp(summary.deployment.createdAt)},
                                {"instances", summary.isCounted ? Value(summary.instances) : Value()},
                                {"started", summary.isCounted ? Value(summary.startedInstances) : Value()},
                                {"workflow_id", last ? Value(last->workflow) : Value()},
                                {"status", last ? Value(model::statusName(last->status)) : Value()},
                                {"labels", summary.deployment.labels},
                                {"parent", textOrNull(summary.deployment.parentId)},
                                {"dependencies", dependenciesOf(summary.deployment)},
                                {"display_name", name.isEmpty() ? summary.deployment.id : name}});
        if (!name.isEmpty() && !columns.contains(u"display_name"))
            columns.insert(1, "display_name");
    }
    return printRecords(arguments, records, columns);
}

auto showValues(ValueMap DeploymentView::*values)
{
    return [values](const QCommandLineParser &arguments) {
        const auto view = Session().inspect(arguments.positionalArguments().first(), Detail::Revealing);
        if (!view)
            return failed(view.error());
        const ValueMap &shown = (*view).*values;
        // A manager gives all of them or none.
        if (chosenManager() && values != &DeploymentView::inputs && shown.isEmpty()
            && !view->problems.isEmpty())
            return failed(view->problems.join(u' '));
        Exit status = printFields(arguments, shown);
        // A script must not take the null for a value.
        if (values != &DeploymentView::inputs) {
            for (const QString &problem :
                 values == &DeploymentView::outputs ? view->outputProblems : view->capabilityProblems)
                status = failed(problem);
        }
        return status;
    };
}

Result<QList<model::Execution>> executionsOf(const QStringList &deploymentIds)
{
    Session session;
    if (deploymentIds.isEmpty() && chosenManager())
        return waitFor(session.manager().allExecutions());
    const Result<QList<DeploymentView>> views = inspectEach(session, deploymentIds, Detail::Progress);
    if (!views)
        return views.failure();
    QList<model::Execution> executions;
    for (const DeploymentView &view : *views)
        executions += view.executions;
    std::ranges::sort(executions, {}, &model::Execution::serial);
    return executions;
}

Exit listExecutions(const QCommandLineParser &arguments)
{
    const Result<QList<model::Execution>> executions = executionsOf(arguments.values("d"));
    if (!executions)
        return failed(executions.error());
    ValueList records;
    for (const model::Execution &execution : *executions)
        records.append(toValue(execution));
    return printRecords(arguments, records, {"id", "workflow_id", "status", "deployment_id", "created_at"});
}

Exit listWorkflows(const QCommandLineParser &arguments)
{
    const auto view = Session().inspect(arguments.value("d"), Detail::Instances);
    if (!view)
        return failed(view.error());
    ValueList records;
    for (const dsl::Workflow &workflow : view->blueprint->workflows) {
        ValueMap parameters;
        for (const dsl::PropertyDefinition &parameter : workflow.parameters)
            parameters.insert({parameter.name, parameter.declaration.map()});
        const QString reason = view->unavailableWorkflows.value(workflow.name);
        records.append(ValueMap{{"name", workflow.name},
                                {"plugin", workflow.plugin},
                                {"operation", workflow.implementation},
                                {"parameters", parameters},
                                {"is_available", reason.isEmpty()},
                                {"reason", textOrNull(reason)}});
    }
    return printRecords(arguments, records, {"name", "plugin", "is_available", "reason"});
}

Exit getExecution(const QCommandLineParser &arguments)
{
    const auto execution = waitFor(Session().runs().execution(arguments.positionalArguments().first()));
    return execution ? printFields(arguments, toValue(*execution).map()) : failed(execution.error());
}

Exit listInstances(const QCommandLineParser &arguments)
{
    Session session;
    const Result<QList<DeploymentView>> views =
        chosenManager() && !arguments.isSet("d")
            ? waitFor(session.manager().allInstances())
            : inspectEach(session, arguments.values("d"), Detail::Revealing);
    if (!views)
        return failed(views.error());
    for (const QString &node : arguments.values("n")) {
        if (std::ranges::none_of(
                *views, [&](const DeploymentView &view) { return view.blueprint->nodes.contains(node); }))
            return failed(Tr::tr("There is no node '%1'.").arg(node));
    }
    ValueList records;
    for (const DeploymentView &view : *views) {
        for (const model::Instance &instance : view.instances) {
            if (!arguments.isSet("n") || arguments.values("n").contains(instance.node))
                records.append(describe(instance, view));
        }
    }
    return printRecords(arguments, records, {"id", "node_id", "state", "host_id", "deployment_id"});
}

Exit getInstance(const QCommandLineParser &arguments)
{
    const QString id = arguments.positionalArguments().first();
    Session session;
    QStringList deploymentIds = arguments.values("d");
    if (deploymentIds.isEmpty() && chosenManager()) {
        const auto owner = waitFor(session.manager().deploymentOf(id));
        if (!owner)
            return failed(owner.error());
        deploymentIds.append(*owner);
    }
    const Result<QList<DeploymentView>> views = inspectEach(session, deploymentIds, Detail::Instances);
    if (!views)
        return failed(views.error());
    for (const DeploymentView &view : *views) {
        if (const auto found = std::ranges::find(view.instances, id, &model::Instance::id);
            found != view.instances.end())
            return printFields(arguments, describe(*found, view));
    }
    return failed(Tr::tr("There is no node instance '%1'.").arg(id));
}

/// A page at a time, since a log can be far larger than memory should be.
Exit printEventsAsJson(Session &session, QList<model::EventQuery> queries)
{
    bool isFirst = true;
    while (!queries.isEmpty()) {
        model::EventQuery &query = queries.first();
        const auto page = waitFor(session.runs().events(query));
        if (!page)
            return failed(page.error());
        for (const model::Event &event : *page) {
            std::fputs(std::exchange(isFirst, false) ? "[\n" : ",\n", stdout);
            std::fputs(toJson(toValue(event)).constData(), stdout);
            query.afterId = event.id;
        }
        if (page->size() < query.limit)
            queries.removeFirst();
    }
    printResult(isFirst ? QString("[]") : QString("\n]"));
    return Exit::Success;
}

/// Several removed deployments may have had the id, and their logs follow one another.
Exit listEventsOfRemoved(Session &session, const QCommandLineParser &arguments,
                         const model::EventQuery &query)
{
    if (!query.executionId.isEmpty() || arguments.isSet("tail"))
        return usageError(Tr::tr("With --removed, name only a deployment with -d ID."));
    const Result<QStringList> keys = removedKeys(session, query.deploymentId);
    if (!keys)
        return failed(keys.error());
    QList<model::EventQuery> queries;
    for (const QString &key : *keys)
        queries.append({.deploymentId = query.deploymentId, .removedKey = key});
    if (arguments.isSet("json"))
        return printEventsAsJson(session, queries);
    for (const model::EventQuery &each : std::as_const(queries)) {
        if (const Result<> printed = Follower(session, each, stdout).catchUp(); !printed)
            return failed(printed.error());
    }
    return Exit::Success;
}

Exit listEvents(const QCommandLineParser &arguments)
{
    model::EventQuery query{arguments.value("d"),
                            arguments.positionalArguments().value(0, arguments.value("e"))};
    if (query.deploymentId.isEmpty() && query.executionId.isEmpty())
        return usageError(Tr::tr("Name an execution, or a deployment with -d ID."));
    Session session;
    if (arguments.isSet("removed"))
        return listEventsOfRemoved(session, arguments, query);
    if (!query.executionId.isEmpty()) {
        const auto execution = waitFor(session.runs().execution(query.executionId));
        if (!execution)
            return failed(execution.error());
        query.deploymentId = execution->deploymentId;
    }
    if (arguments.isSet("json") && !arguments.isSet("tail"))
        return printEventsAsJson(session, {query});
    Follower follower(session, query, stdout,
                      arguments.isSet("json") ? Follower::Format::JsonLines : Follower::Format::Text);
    if (const Result<> printed = follower.catchUp(); !printed || !arguments.isSet("tail"))
        return printed ? Exit::Success : failed(printed.error());
    const Result<model::Execution> followed = follower.follow(false);
    return followed ? Exit::Success : failed(followed.error());
}

} // namespace

Commands queryCommands()
{
    const QCommandLineOption json = jsonOption();
    const QCommandLineOption node({"n", "node-id"}, Tr::tr("Only this node's instances."), "NODE");
    const QCommandLineOption execution({"e", "execution-id"}, Tr::tr("Only this execution's events."), "ID");
    const QCommandLineOption tail(
        "tail", Tr::tr("Go on until the run has ended. With --json, print an object to a line."));
    return {
        {"deployments list",
         Tr::tr("List the deployments."),
         {},
         {json, {"removed", Tr::tr("List those that were removed, and what they left behind.")}},
         listDeployments},
        {"deployments inputs",
         Tr::tr("Show a deployment's inputs."),
         {"ID"},
         {json},
         showValues(&DeploymentView::inputs)},
        {"deployments outputs",
         Tr::tr("Show a deployment's outputs."),
         {"ID"},
         {json},
         showValues(&DeploymentView::outputs)},
        {"deployments capabilities",
         Tr::tr("Show a deployment's capabilities."),
         {"ID"},
         {json},
         showValues(&DeploymentView::capabilities)},
        {"workflows list",
         Tr::tr("List a deployment's workflows, and whether each can be started now."),
         {},
         {deploymentOption(), json},
         needingDeployment(listWorkflows)},
        {"executions list",
         Tr::tr("List the executions, oldest first."),
         {},
         {deploymentOption(), json},
         listExecutions},
        {"executions get", Tr::tr("Show one execution."), {"EXECUTION_ID"}, {json}, getExecution},
        {"node-instances list",
         Tr::tr("List the node instances and their states."),
         {},
         {deploymentOption(), node, json},
         listInstances},
        {"node-instances get",
         Tr::tr("Show one node instance, with its runtime properties."),
         {"INSTANCE_ID"},
         {deploymentOption(), json},
         getInstance},
        {"events list",
         Tr::tr("Show the log of a deployment or an execution."),
         {"[EXECUTION_ID]"},
         {deploymentOption(),
          execution,
          tail,
          json,
          {"removed", Tr::tr("Show the log of a deployment that was removed.")}},
         listEvents},
    };
}

} // namespace cyano::cli
