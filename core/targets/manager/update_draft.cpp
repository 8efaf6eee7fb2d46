#include "core/targets/manager/update_draft.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/input_typing.h"
#include "core/blueprint/dsl/plan.h"
#include "core/targets/manager/publish.h"
#include "core/targets/manager/readiness.h"
#include "core/targets/manager/records.h"
#include "core/targets/manager/runs.h"
#include "core/targets/manager/stored_items.h"

#include <QFileInfo>

namespace cyano::manager {

namespace {

Step<ValueList> readIdleInstances(Client &client, UpdateHistory history)
{
    if (!history.activeRun.isEmpty())
        co_return fault(
            Tr::tr("Another execution of this deployment is running. Wait for it to end, or cancel it."));
    Request request("GET", "node-instances");
    request.with("deployment_id", history.deployment.id)
        .with("_sort", "id")
        .only(QLatin1String(instanceFields));
    const ValueList items = co_await client.readAll(request);
    co_return items;
}

QString updateStateOf(const UpdateHistory &history, const ValueList &instances)
{
    const model::Deployment &deployment = history.deployment;
    ValueList facts{deployment.key, deployment.blueprintPath, deployment.inputs, history.latest()};
    for (const Value &instance : instances)
        facts << instance["id"] << instance["state"] << instance["relationships"];
    return QString::fromUtf8(toJson(facts));
}

/// After an update that failed, the deployment still has the nodes and relationships that were to go.
dsl::BlueprintPtr withRemnants(dsl::Blueprint blueprint, const dsl::Blueprint &outline)
{
    for (const dsl::Node &stored : outline.nodes) {
        if (!blueprint.nodes.contains(stored.name))
            blueprint.nodes.insert(stored);
        dsl::Node &node = blueprint.nodes.edit(blueprint.nodes.indexOf(stored.name));
        for (const dsl::Relationship &relationship : stored.relationships) {
            if (!node.findRelationship(relationship.key))
                node.relationships.append(relationship);
        }
    }
    return std::make_shared<const dsl::Blueprint>(std::move(blueprint));
}

Step<workflow::Topology> readPresent(Connection &connection, model::Deployment deployment, ValueList items)
{
    const auto compiled =
        co_await attempt(compileBlueprint(connection, deployment.blueprintPath, std::nullopt));
    if (!compiled)
        co_return fault(Tr::tr("The update cannot be forecast without the deployment's present blueprint. %1")
                            .arg(compiled.error().message));
    dsl::BlueprintPtr blueprint = withInputs(**compiled, deployment.inputs);
    if (!toInstances(items, *blueprint)) {
        Request request("GET", "nodes");
        request.with("deployment_id", deployment.id).only("id,type,type_hierarchy,host_id,relationships");
        const ValueList nodes = co_await connection.client.readAll(request);
        blueprint = withRemnants(*blueprint, *outlineOf(deployment.blueprintPath, nodes, {}));
    }
    const std::optional<QList<model::Instance>> instances = toInstances(items, *blueprint);
    if (!instances)
        co_return fault(Tr::tr("The deployment is being changed. Try again."));
    co_return workflow::Topology(blueprint, *instances);
}

/// Fills in the draft's blueprint, and gives the inputs that it starts from.
Step<ValueMap> chooseBlueprint(Connection &connection, UpdateDraft &draft, targets::UpdateRequest request,
                               UpdateHistory history)
{
    const QString &path = request.blueprintPath;
    const int number = request.toRevision != 0 ? request.toRevision : history.latest();
    const RevisionSource source = co_await findRevision(connection.client, history, number);
    if (request.toRevision == 0 && (QFileInfo(path).isFile() || QFileInfo(path).fileName() != path)) {
        const targets::ImportResolverFactory imports = request.imports ? request.imports : connection.imports;
        draft.blueprint = co_await compileStrictly(path, imports);
        co_return source.inputs;
    }
    draft.blueprintId = request.toRevision != 0 || path.isEmpty() ? source.blueprintId : path;
    const auto stored = co_await attempt(compileBlueprint(connection, draft.blueprintId, std::nullopt));
    if (!stored && stored.error().isNotFound)
        co_return fault(Tr::tr("'%1' is neither a file nor a blueprint that %2 has accepted.")
                            .arg(draft.blueprintId, connection.client.profile().name));
    if (!stored)
        co_return stored.failure();
    draft.blueprint = *stored;
    co_return source.inputs;
}

/// A manager keeps each stored input, even one that came from a default.
void checkDefaults(UpdateDraft &draft, const ValueMap &inputs)
{
    for (const dsl::PropertyDefinition &input : draft.blueprint->inputs) {
        const dsl::PropertyDefinition *old = draft.facts.present.blueprint()->inputs.find(input.name);
        if (old && old->defaultValue && input.defaultValue && *old->defaultValue != *input.defaultValue
            && Value(inputs)[input.name] == *old->defaultValue && !draft.inputs.contains(input.name)) {
            draft.findings.append(
                {Severity::Warning,
                 "manager-fault",
                 {},
                 Tr::tr(
                     "The manager keeps the old default of the input '%1'. To take the new one, give --reset-input %1.")
                     .arg(input.name)});
        }
    }
}

/// Fills in the draft's inputs and new plan, or else its findings.
void applyInputs(UpdateDraft &draft, const targets::UpdateRequest &request, const ValueMap &base,
                 const ValueMap &stored)
{
    const dsl::Blueprint &blueprint = *draft.blueprint;
    const dsl::TypedValues typed = dsl::typeValues(blueprint, blueprint.inputs, request.inputs);
    ValueMap given;
    for (const Entry &input : base) {
        if (blueprint.inputs.contains(input.name) && !request.resetInputs.contains(input.name))
            given.insert(input);
    }
    for (const Entry &input : typed.values)
        given.insert(input);
    draft.passwords.learn(given);
    for (const QString &name : request.resetInputs) {
        if (!blueprint.inputs.contains(name))
            draft.findings.append(
                {.code = "unknown-input", .summary = Tr::tr("The blueprint has no input '%1'.").arg(name)});
    }
    const Result<dsl::Plan, Diagnostics> plan = dsl::makePlan(blueprint, given);
    draft.findings += (plan ? Diagnostics() : plan.error()) + typed.warnings;
    if (!plan)
        return;
    draft.passwords.learn(plan->inputs);
    draft.facts.after = std::make_shared<const dsl::Blueprint>(plan->blueprint);
    for (const Entry &input : plan->inputs) {
        const Entry *old = stored.find(input.name);
        const bool isChosen = given.contains(input.name) || (old && request.resetInputs.contains(input.name));
        if (isChosen && (!old || Value(given)[input.name] != old->value))
            draft.inputs.insert(
                {input.name, given.contains(input.name) ? Value(given)[input.name] : input.value});
    }
    if (request.toRevision == 0)
        checkDefaults(draft, given);
}

} // namespace

Step<QString> readUpdateState(Client &client, QString deploymentId)
{
    const UpdateHistory history = co_await readUpdateHistory(client, deploymentId);
    const ValueList instances = co_await readIdleInstances(client, history);
    co_return updateStateOf(history, instances);
}

Step<UpdateDraft> draftUpdate(Connection &connection, targets::UpdateRequest request)
{
    Client &client = connection.client;
    const UpdateHistory history = co_await readUpdateHistory(client, request.deploymentId);
    if (!client.isAtLeast(7, 0))
        co_return fault(Tr::tr(
            "Cyanotype can forecast an update only on Cloudify 7 or later. Use 'cfy deployments update'."));
    const ValueList instances = co_await readIdleInstances(client, history);
    UpdateDraft draft;
    draft.state = updateStateOf(history, instances);
    draft.passwords.learn(history.deployment.inputs);
    draft.facts.flags = request.flags;
    draft.facts.present = co_await readPresent(connection, history.deployment, instances);
    const ValueMap base = co_await chooseBlueprint(connection, draft, request, history);
    if (!draft.blueprint->isValid()) {
        draft.findings = draft.blueprint->diagnostics;
        co_return draft;
    }
    applyInputs(draft, request, base, history.deployment.inputs);
    if (!draft.facts.after)
        co_return draft;

    draft.facts.difference = diff::compare(*draft.facts.present.blueprint(), *draft.facts.after);
    draft.passwords.hideIn(draft.facts.difference);
    const QList<targets::Secret> secrets = co_await listSecrets(client);
    draft.findings += findRefusals(draft.facts) + checkSecrets(*draft.facts.after, secrets, client.profile())
                      + ignoredOptions(request.options);
    if (draft.blueprintId.isEmpty()) {
        const Diagnostics needs = co_await checkNeeds(client, draft.blueprint);
        draft.findings += needs;
    }
    if (!history.updates.isEmpty() && toExecution(history.updates.last()).status != model::Status::Terminated)
        draft.findings.append({Severity::Warning,
                               "manager-fault",
                               {},
                               Tr::tr("The last update did not finish."),
                               adviceAfterFailedUpdate()});
    co_return draft;
}

} // namespace cyano::manager
