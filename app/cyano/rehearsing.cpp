#include "app/cyano/rehearsing.h"

#include "app/cyano/follower.h"
#include "app/cyano/output.h"
#include "app/cyano/update_report.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/deployment/debugger/task_graph.h"
#include "core/deployment/debugger/why_waiting.h"

namespace cyano::cli {

using targets::Launch;

namespace {

/// Never translated.
QString reasonOf(const debugger::Prerequisite &prerequisite)
{
    QStringList types;
    for (const debugger::Hop &hop : prerequisite.via)
        types.append(hop.type);
    if (!types.isEmpty())
        return types.join(u", ");
    return prerequisite.isEarlierStage ? QString("previous stage") : QString("previous step");
}

/// The operations, each after all that it waits for.
ValueList orderOf(const debugger::TaskGraph &graph)
{
    ValueList order;
    QSet<int> listed;
    QHash<int, QList<debugger::Prerequisite>> waits;
    QList<int> stack;
    for (const model::TaskRecord &task : graph.tasks()) {
        if (task.isOperation())
            stack.prepend(task.id);
    }
    while (!stack.isEmpty()) {
        const model::TaskRecord &task = graph.tasks()[stack.last()];
        if (!waits.contains(task.id)) {
            for (const debugger::Prerequisite &prerequisite :
                 *waits.insert(task.id, graph.prerequisites(task.id)))
                stack.append(prerequisite.task);
            continue;
        }
        stack.removeLast();
        if (listed.contains(task.id))
            continue;
        listed.insert(task.id);
        ValueList waitsFor;
        for (const debugger::Prerequisite &prerequisite : std::as_const(waits[task.id]))
            waitsFor.append(ValueMap{{"id", prerequisite.task}, {"reason", reasonOf(prerequisite)}});
        order.append(ValueMap{{"id", task.id},
                              {"node_instance_id", task.actorId()},
                              {"operation", task.operation},
                              {"waits_for", waitsFor}});
        if (task.side != model::Task::Side::Node)
            order.last() =
                order.last().with("source_id", task.instanceId).with("target_id", task.link.targetId);
    }
    return order;
}

/// `NODE`, or `NODE:OPERATION`, which may be one of its relationships' and may go by its last name.
Result<QList<model::OperationFilter>> filtersNamed(const QString &text, const dsl::Blueprint &blueprint)
{
    const bool isWhole = blueprint.nodes.contains(text);
    const QString name = isWhole ? text : text.section(u':', 0, text.contains(u':') ? -2 : -1);
    const dsl::Node *node = blueprint.nodes.find(name);
    if (!node) {
        return fail(withSuggestion(Tr::tr("--fail names '%1', which is not a node.").arg(name), name,
                                   blueprint.nodes.names()));
    }
    const QString wanted = isWhole ? QString() : text.section(u':', -1);
    QList<model::OperationFilter> filters;
    const auto search = [&](const dsl::Operations &operations, const dsl::RelationshipKey &relationship) {
        for (const dsl::Operation &operation : operations) {
            if (operation.isImplemented()
                && (isWhole || QString(u'.' + operation.name).endsWith(u'.' + wanted)))
                filters.append({name, relationship, operation.name});
        }
    };
    search(node->operations, {});
    for (const dsl::Relationship &relationship : node->relationships) {
        search(relationship.sourceOperations, relationship.key);
        search(relationship.targetOperations, relationship.key);
    }
    if (filters.isEmpty())
        return fail(Tr::tr("--fail names '%1', which implements no such operation.").arg(text));
    return filters;
}

Exit showRehearsal(Session &session, const QCommandLineParser &arguments, const QString &deploymentId,
                   const Result<Launch> &launch)
{
    if (!report(launch))
        return Exit::Failed;
    printProgress(Tr::tr("This is a rehearsal: nothing is run, and nothing is changed."));
    const auto execution = Follower(session, {deploymentId, launch->executionId}, stderr).follow(true);
    const auto tasks = execution ? waitFor(session.runs().tasks(execution->id)) : execution.failure();
    if (!tasks)
        return failed(tasks.error());

    const debugger::TaskGraph graph(*tasks);
    for (const model::TaskRecord &task : *tasks) {
        if (task.isOperation() && graph.isBlocked(task.id))
            printProgress(Tr::tr("Blocked: %1").arg(printable(debugger::describe(task))));
    }
    const ValueList order = orderOf(graph);
    ValueList rows;
    for (const Value &operation : order) {
        QStringList waits;
        for (const Value &wait : operation["waits_for"].list())
            waits.append(wait["id"].toPythonString() + " (" + wait["reason"].string() + u')');
        rows.append(operation.with("waits_for", waits.isEmpty() ? Value() : Value(waits.join(u"; "))));
    }
    printRecords(arguments, arguments.isSet("json") ? order : rows,
                 {"id", "node_instance_id", "operation", "waits_for"});
    return execution->status == model::Status::Terminated ? Exit::Success : Exit::Failed;
}

Exit perform(Session &session, const QCommandLineParser &arguments, targets::RunRequest request)
{
    const auto before = session.inspect(request.deploymentId, targets::Detail::Instances);
    if (!before)
        return failed(before.error());
    for (const QString &text : arguments.values("fail")) {
        const Result<QList<model::OperationFilter>> filters = filtersNamed(text, *before->blueprint);
        if (!filters)
            return usageError(filters.error());
        request.options.debugging.failures += *filters;
    }
    return showRehearsal(session, arguments, request.deploymentId, waitFor(session.runs().start(request)));
}

} // namespace

Exit rehearse(const QCommandLineParser &arguments, const targets::DeployRequest &request)
{
    const auto stage = waitFor(Session().target().rehearsal(QString()));
    if (!stage)
        return failed(stage.error());
    Session session(*stage);
    targets::DeployRequest creation = request;
    creation.workflow.clear();
    // Warnings come again with the run's own pre-flight.
    if (const auto created = waitFor(session.deployments().deploy(creation));
        !created || hasErrors(created->findings)) {
        report(created);
        return Exit::Failed;
    }
    return perform(session, arguments,
                   {request.deploymentId, request.workflow, request.parameters, request.options});
}

Exit rehearse(const QCommandLineParser &arguments, const targets::RunRequest &request)
{
    const auto stage = waitFor(Session().target().rehearsal(request.deploymentId));
    if (!stage)
        return failed(stage.error());
    Session session(*stage);
    return perform(session, arguments, request);
}

Exit rehearse(const QCommandLineParser &arguments, targets::UpdateRequest request)
{
    const auto stage = waitFor(Session().target().rehearsal(request.deploymentId));
    if (!stage)
        return failed(stage.error());
    Session session(*stage);
    request.fingerprint.clear();
    const Result<model::UpdatePreview> preview = waitFor(session.target().updates().preview(request));
    if (!preview)
        return failed(preview.error());
    if (hasErrors(preview->findings)) {
        report(Launch{preview->findings});
        return Exit::Failed;
    }
    for (const QString &text : arguments.values("fail")) {
        // What comes down runs the old blueprint's operations.
        const Result<QList<model::OperationFilter>> before = filtersNamed(text, *preview->before);
        const Result<QList<model::OperationFilter>> after = filtersNamed(text, *preview->after);
        if (!before && !after)
            return usageError(after.error());
        for (const Result<QList<model::OperationFilter>> &filters : {before, after})
            request.options.debugging.failures += filters ? *filters : QList<model::OperationFilter>();
    }
    printProgress(previewText(*preview));
    return showRehearsal(session, arguments, request.deploymentId,
                         waitFor(session.target().updates().start(request)));
}

} // namespace cyano::cli
