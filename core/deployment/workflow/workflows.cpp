#include "core/deployment/workflow/workflows.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/plan.h"
#include "core/deployment/workflow/extension.h"
#include "core/deployment/workflow/graph_builder.h"
#include "core/deployment/workflow/lifecycle.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/parameters.h"
#include "core/deployment/workflow/request.h"
#include "core/deployment/workflow/update.h"
#include "core/deployment/workflow/update_shapes.h"

namespace cyano::workflow {

using namespace model;

namespace {

using Order = GraphBuilder::Order;

Order orderOf(bool ordered)
{
    return ordered ? Order::TargetsFirst : Order::None;
}

/// An operation may go by its last name alone, where that is unambiguous.
const dsl::Operation *findOperation(const dsl::Node &node, const QString &name)
{
    if (name.contains(u'.'))
        return node.operations.find(name);
    const auto isCandidate = [&](const dsl::Operation &operation) {
        return operation.isImplemented() && operation.shortName() == name;
    };
    return std::ranges::count_if(node.operations, isCandidate) == 1
               ? &*std::ranges::find_if(node.operations, isCandidate)
               : nullptr;
}

Result<Tasks> operationTasks(const Request &request, const QString &name, const QString &inputsParameter,
                             bool mayOverride, bool orderedByDefault)
{
    const Result<ValueMap> inputs = request.mapping(inputsParameter);
    if (!inputs)
        return inputs.failure();
    const InstanceIds chosen = request.chosen();
    const Order order = orderOf(request.flag("run_by_dependency_order", orderedByDefault));
    QString clash;
    GraphBuilder graph(request.topology);
    const Tasks tasks = graph.build(order, [&](const Instance &instance) {
        const dsl::Operation *operation = findOperation(request.topology.nodeOf(instance), name);
        if (!operation || !chosen.contains(instance.id))
            return;
        graph.add({.operation = operation->name, .inputs = *inputs});
        for (const Entry &input : *inputs) {
            if (!mayOverride && operation->isImplemented() && operation->inputs.contains(input.name)) {
                clash = Tr::tr("The operation %1 of '%2' already has the input '%3'. To replace it, set "
                               "allow_kwargs_override to true.")
                            .arg(name, instance.node, input.name);
            }
        }
    });
    if (!clash.isEmpty())
        return fail(clash);
    return tasks;
}

auto standardStage(const char *shortName, const QString &inputsParameter)
{
    const QString name = QString::fromLatin1(shortName);
    return std::pair(name, [=](const Request &request) {
        return operationTasks(request, standardOperation("lifecycle.") + name, inputsParameter, true, true);
    });
}

/// An operation that no node has is skipped, as in Cloudify, unless its name looks like a slip.
Result<> checkOperationName(const dsl::Blueprint &blueprint, const QString &name)
{
    QStringList known;
    QStringList endings;
    bool isDeclared = false;
    for (const dsl::Node &node : blueprint.nodes) {
        QStringList own;
        for (const dsl::Operation &operation : node.operations) {
            isDeclared = isDeclared || operation.name == blueprint.spelled(name);
            if (!operation.isImplemented())
                continue;
            known << operation.name << operation.shortName();
            if (operation.shortName() == name.section(u'.', -1))
                own.append(operation.name);
        }
        if (own.size() > 1 && !name.contains(u'.'))
            return fail(Tr::tr("On '%1', the operation '%2' could be any of these: %3.")
                            .arg(node.name, name, own.join(u", ")));
        endings += own;
    }
    if (isDeclared || known.contains(name))
        return {};
    QString near = endings.value(0, nearestName(name, known));
    if (near.isEmpty())
        near = nearestName(name.section(u'.', -1), known);
    if (near.isEmpty())
        return {};
    return fail(Tr::tr("No node has the operation '%1'. Did you mean '%2'?").arg(name, near));
}

NextStage executeOperation(const Request &request)
{
    if (request.progress.stage != StageKind::None)
        return request.progress.failed.isEmpty() ? complete() : fail({});
    const QString name = request.parameters["operation"].toPythonString();
    if (const Result<> checked = checkOperationName(*request.topology.blueprint(), name); !checked)
        return checked.failure();
    const Result<Tasks> tasks =
        operationTasks(request, name, "operation_kwargs", request.flag("allow_kwargs_override"), false);
    if (!tasks)
        return tasks.failure();
    QStringList notes;
    if (std::ranges::none_of(*tasks, &Task::isOperation))
        notes.append(
            Tr::tr("None of the chosen instances has the operation '%1', so nothing runs.").arg(name));
    return stage({StageName::named("execute_operation"), *tasks, {}, {}, notes});
}

/// A script would make another resource, and forget the first.
bool mayCreateTwice(const Topology &topology, const Instance &instance)
{
    const dsl::Operation *create =
        topology.operationOf({.instanceId = instance.id, .operation = standardOperation("lifecycle.create")});
    return create && !topology.extensionOf(create).findsWhatItMade;
}

Result<Tasks> install(const Request &request)
{
    const InstanceIds chosen = request.chosen();
    InstanceIds unstarted = chosen;
    unstarted.removeIf([&](const QString &id) { return request.topology.find(id)->state == State::Started; });
    // It would build again what an update has just taken down.
    if (const Result<> current = checkNoneIsBehind(request.topology, unstarted); !current)
        return current.failure();
    for (const Instance &instance : request.topology.instances()) {
        if (instance.state == State::Deleting && chosen.contains(instance.id)
            && mayCreateTwice(request.topology, instance) && !request.flag("create_again")) {
            return fail(
                Tr::tr(
                    "The delete of %1 began and did not succeed, so creating it now could leave two. First run "
                    "uninstall with node_instance_ids=%1. If its create is safe to run again, give install "
                    "create_again=true instead.")
                    .arg(instance.id));
        }
    }
    return installTasks(request.topology, chosen);
}

Result<Tasks> uninstallAll(const Request &request)
{
    return uninstallTasks(request.topology, request.chosen(), request.flag("ignore_failure"));
}

Result<Tasks> checkStatus(const Request &request)
{
    return checkStatusTasks(request.topology, request.chosen(), request.flag("run_by_dependency_order"),
                            false);
}

Result<Tasks> checkDrift(const Request &request)
{
    const InstanceIds chosen = request.chosen();
    GraphBuilder graph(request.topology);
    Tasks tasks =
        graph.build(orderOf(request.flag("run_by_dependency_order", true)), [&](const Instance &instance) {
            if (chosen.contains(instance.id)) {
                graph.run("lifecycle.check_drift");
                graph.runOnRelationships("relationship_lifecycle.check_drift");
            }
        });
    for (Task &task : tasks) {
        if (task.isOperation())
            task.purpose = Task::Purpose::CheckDrift;
    }
    return tasks;
}

Result<Tasks> rollBack(const Request &request)
{
    return rollbackTasks(request.topology, request.chosen());
}

Result<Tasks> uninstallAfterRollback(const Request &request)
{
    if (!request.flag("full_rollback"))
        return Tasks();
    const Request unfiltered{request.topology, {}, request.progress};
    return uninstallAll(unfiltered);
}

Tasks agentTasks(const Request &request, const char *operation, const ValueMap &inputs)
{
    const InstanceIds chosen = request.chosen();
    const QStringList methods = request.names("install_methods");
    GraphBuilder graph(request.topology);
    return graph.build(Order::None, [&](const Instance &instance) {
        const dsl::Node &node = request.topology.nodeOf(instance);
        if (!chosen.contains(instance.id) || instance.state != State::Started
            || !node.derivesFrom(dsl::names::compute))
            return;
        if (const QString method = agentInstallMethod(node);
            method != u"none" && (methods.isEmpty() || methods.contains(method)))
            graph.add({.operation = standardOperation(operation), .inputs = inputs});
    });
}

Result<Tasks> validateAgents(const Request &request)
{
    return request.flag("validate", true) ? agentTasks(request, "cloudify_agent.validate_amqp", {}) : Tasks();
}

Result<Tasks> replaceAgents(const Request &request)
{
    ValueMap inputs;
    for (const char *name :
         {"install_agent_timeout", "manager_ip", "manager_certificate", "stop_old_agent", "install_script"})
        inputs.insert({QString::fromLatin1(name), request.parameters[QString::fromLatin1(name)]});
    return request.flag("install", true) ? agentTasks(request, "cloudify_agent.create_amqp", inputs)
                                         : Tasks();
}

const Decide *implementationOf(const dsl::Workflow &workflow, const ExtensionsPtr &extensions)
{
    if (const Decide *offered = extensions ? extensions->workflow(workflow.implementation) : nullptr)
        return offered;
    static const Decide updating = update;
    if (workflow.implementation == updateWorkflow().implementation)
        return &updating;
    static const QHash<QString, Decide> all = {
        {"install", inSequence({{"install", install}})},
        {"uninstall", inSequence({{"uninstall", uninstallAll}})},
        {"reinstall", inSequence({{"uninstall", uninstallAll}, {"install", install}})},
        {"start", inSequence({standardStage("start", "operation_parms")})},
        {"stop", inSequence({standardStage("stop", "operation_parms")})},
        {"restart", inSequence({standardStage("stop", "stop_parms"), standardStage("start", "start_parms")})},
        {"pull", inSequence({standardStage("pull", "operation_parms")})},
        {"execute_operation", executeOperation},
        {"check_status", inSequence({{"check_status", checkStatus}})},
        {"check_drift", inSequence({{"check_drift", checkDrift}})},
        {"rollback", inSequence({{"rollback", rollBack}, {"uninstall", uninstallAfterRollback}})},
        {"validate_agents", inSequence({{"validate_agents", validateAgents}})},
        {"install_new_agents",
         inSequence({{"validate_agents", validateAgents}, {"install_new_agents", replaceAgents}})},
        {"auto_heal_reinstall_node_subgraph", heal},
        {"scale_entity", scale},
        {"scale", scale},
    };
    const QString module = "cloudify.plugins.workflows.";
    const auto found = all.constFind(workflow.implementation.mid(module.size()));
    return workflow.implementation.startsWith(module) && found != all.cend() ? &*found : nullptr;
}

} // namespace

Tasks checkStatusTasks(const Topology &topology, const InstanceIds &ids, bool ordered, bool ignoreFailure)
{
    GraphBuilder graph(topology);
    return graph.build(orderOf(ordered), [&](const Instance &instance) {
        graph.ignoreFailures(ignoreFailure);
        if (ids.contains(instance.id))
            graph.add({.operation = standardOperation("validation.check_status"),
                       .purpose = Task::Purpose::CheckStatus});
    });
}

bool isStaged(const dsl::Workflow &workflow, const ExtensionsPtr &extensions)
{
    return implementationOf(workflow, extensions) != nullptr;
}

Result<ValueMap, Diagnostics> completeParameters(const dsl::Blueprint &blueprint,
                                                 const dsl::Workflow &workflow, const ValueMap &given,
                                                 bool allowUndeclared, const ExtensionsPtr &extensions)
{
    const bool isOurs = isStaged(workflow, extensions);
    if (const Result<> checked = isOurs ? checkGivenParameters(given) : Result<>(); !checked)
        return Failure<Diagnostics>{{{.code = "workflow-refused", .summary = checked.error()}}};
    ValueMap values = isOurs ? withMappingsRead(given) : given;
    for (const Entry &entry : given) {
        const dsl::PropertyDefinition *declared = workflow.parameters.find(entry.name);
        if (declared && declared->type == u"list" && entry.value.isString()
            && !entry.value.string().trimmed().startsWith(u'['))
            values.insert({entry.name, ValueList{entry.value}, entry.keyRange});
    }
    // Unlike an input, a parameter may have null as its default.
    dsl::Schema schema = workflow.parameters;
    for (qsizetype index = 0; index < schema.size(); ++index)
        schema.edit(index).required &= !schema.at(index).declaration.contains("default");
    if (workflow.implementation == u"cloudify.plugins.workflows.install" && given.contains("create_again"))
        schema.insert({.name = "create_again"});
    // Heal has to know whether this was asked for.
    if (workflow.implementation.endsWith(u".auto_heal_reinstall_node_subgraph")
        && !given.contains("ignore_failure"))
        schema.remove("ignore_failure");
    return dsl::applyParameters(blueprint, schema, values, allowUndeclared);
}

NextStage nextStage(const Topology &topology, const dsl::Workflow &workflow, const ValueMap &parameters,
                    const Progress &progress)
{
    const Request request{topology, parameters, progress};
    if (const Result<> checked = progress.stage == StageKind::None ? request.checkFilters() : Result<>();
        !checked)
        return checked.failure();
    const Decide *decide = implementationOf(workflow, topology.extensions());
    Q_ASSERT(decide);
    return (*decide)(request);
}

void assumeSuccess(Topology &topology, const Task &task)
{
    recordLinkProgress(topology, task, true);
    Instance &instance = topology.edit(task.instanceId);
    instance.enter(task.stateAfter.value_or(task.stateBefore.value_or(instance.state)));
    if (task.purpose == Task::Purpose::CheckStatus)
        instance.systemProperties.insert({"status", ValueMap{{"ok", true}}});
}

Result<> forecast(Topology &topology, const dsl::Workflow &workflow, const ValueMap &parameters,
                  Progress progress, const std::function<void(const Stage &)> &visit)
{
    for (;;) {
        const NextStage next = nextStage(topology, workflow, parameters, progress);
        if (!next)
            return next.failure();
        if (!*next)
            return {};
        const Stage &coming = **next;
        if (coming.reshape)
            topology = reshaped(topology, *coming.reshape);
        const Topology stored = topology;
        topology = topologyDuring(stored, coming.name, coming.memo);
        visit(coming);
        for (const Task &task : coming.tasks)
            assumeSuccess(topology, task);
        if (isTrial(coming.name))
            topology = stored;
        progress = {.stage = coming.name, .memo = coming.memo, .isForecast = true};
    }
}

} // namespace cyano::workflow
