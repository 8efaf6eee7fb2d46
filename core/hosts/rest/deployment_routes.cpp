#include "core/base/tr.h"
#include "core/hosts/rest/lists.h"
#include "core/hosts/rest/route_table.h"
#include "core/system/platform/user.h"
#include "core/system/secrets/generated.h"

namespace cyano::rest {

namespace {

Value describeDeclared(const OrderedMap<dsl::Output> &declared)
{
    ValueMap described;
    for (const dsl::Output &output : declared)
        described.insert(
            {output.name, ValueMap{{"description", output.description}, {"value", output.value}}});
    return described;
}

Value describeWorkflows(const dsl::Blueprint &blueprint)
{
    ValueList workflows;
    for (const dsl::Workflow &workflow : blueprint.workflows) {
        ValueMap parameters;
        for (const dsl::PropertyDefinition &parameter : workflow.parameters)
            parameters.insert({parameter.name, parameter.declaration.map()});
        workflows.append(ValueMap{{"name", workflow.name},
                                  {"plugin", workflow.plugin},
                                  {"operation", workflow.implementation},
                                  {"parameters", parameters},
                                  {"is_cascading", workflow.isCascading},
                                  {"availability_rules", workflow.availabilityRules}});
    }
    return workflows;
}

Value describeGroups(const dsl::Blueprint &blueprint)
{
    ValueMap groups;
    for (const dsl::Group &group : blueprint.groups)
        groups.insert(
            {group.name, ValueMap{{"members", Value::fromStrings(group.members)}, {"policies", ValueMap()}}});
    return groups;
}

Value describeScalingGroups(const workflow::Topology &topology)
{
    ValueMap groups;
    for (const dsl::ScalingGroup &group : topology.blueprint()->scalingGroups) {
        const qint64 count = topology.countOf(group.name);
        const Value properties = ValueMap{{"current_instances", count},
                                          {"planned_instances", count},
                                          {"default_instances", group.instances.initial},
                                          {"min_instances", group.instances.min},
                                          {"max_instances", group.instances.max}};
        groups.insert({group.name,
                       ValueMap{{"members", Value::fromStrings(group.members)}, {"properties", properties}}});
    }
    return groups;
}

Value describeLabels(const model::Deployment &record)
{
    ValueList labels;
    for (const Entry &label : record.labels) {
        for (const Value &value : label.value.list())
            labels.append(
                ValueMap{{"key", label.name}, {"value", value}, {"created_at", timeOf(record.createdAt)}});
    }
    return labels;
}

/// An input is as the user gave it, so a password that was typed is in clear and a `get_secret` is not.
Result<Value> describeInputs(engine::Evaluator &evaluator, const engine::Deployed &deployment)
{
    ValueMap inputs = deployment.topology.revision().inputs;
    for (const Entry &input : deployment.topology.revision().inputs) {
        if (!secrets::Generated::isGenerated(input.value["get_secret"].string()))
            continue;
        const Result<Value> typed = evaluator.evaluate(input.value);
        if (!typed)
            return typed;
        inputs.insert({input.name, *typed});
    }
    return Value(inputs);
}

Result<Value> describeDeployment(const Context &context, const engine::Deployed &deployment)
{
    const model::Deployment &record = deployment.record;
    const Value named = ValueMap{{"id", record.id},
                                 {"display_name", record.id},
                                 {"blueprint_id", blueprintIdOf(record)},
                                 {"tenant_name", tenantName},
                                 {"visibility", "tenant"},
                                 {"created_by", nullIfEmpty(platform::userName())}};
    if (context.isHost())
        return named;
    engine::Evaluator evaluator = context.evaluatorOf(deployment);
    const Result<Value> inputs = describeInputs(evaluator, deployment);
    if (!inputs)
        return inputs;
    const dsl::Blueprint &blueprint = deployment.blueprint();
    const bool isActive =
        std::ranges::all_of(deployment.topology.instances(),
                            [](const model::Instance &each) { return each.state == model::State::Started; });
    return named.with("description", nullIfEmpty(blueprint.description))
        .with("created_at", timeOf(record.createdAt))
        .with("inputs", *inputs)
        .with("outputs", describeDeclared(blueprint.outputs))
        .with("capabilities", describeDeclared(blueprint.capabilities))
        .with("workflows", describeWorkflows(blueprint))
        .with("groups", describeGroups(blueprint))
        .with("scaling_groups", describeScalingGroups(deployment.topology))
        .with("labels", describeLabels(record))
        .with("resource_tags", blueprint.resourceTags.map())
        .with("installation_status", isActive ? "active" : "inactive")
        .with("deployment_groups", ValueList())
        .with("runtime_only_evaluation", false)
        .with("site_name", Value());
}

Reply getDeployment(Context &context, Request request)
{
    const auto deployment = co_await context.deploymentNamed(request.arguments.first());
    const auto describe = [&] { return describeDeployment(context, *deployment); };
    const Value fields = co_await context.withSecrets(describe);
    co_return item(request, fields);
}

Reply listDeployments(Context &context, Request request)
{
    const auto deployments = co_await context.deploymentsFor(request, "id");
    ValueList described;
    for (const auto &deployment : deployments) {
        const auto describe = [&] { return describeDeployment(context, *deployment); };
        const Value fields = co_await context.withSecrets(describe);
        described.append(fields);
    }
    co_return list(request, described);
}

/// Outputs or capabilities. As on a manager, one that cannot be evaluated yet does not spoil the others.
Reply getValues(Context &context, Request request)
{
    const auto deployment = co_await context.deploymentNamed(request.arguments.first());
    const QString kind = request.path.last();
    const auto evaluate = [&]() -> Result<Value> {
        const dsl::Blueprint &blueprint = deployment->blueprint();
        engine::Evaluator evaluator = context.evaluatorOf(*deployment);
        ValueMap values;
        for (const dsl::Output &output : kind == u"outputs" ? blueprint.outputs : blueprint.capabilities) {
            const Result<Value> value = evaluator.evaluate(output.value);
            values.insert({output.name, value ? *value : Value()});
        }
        return Value(ValueMap{{"deployment_id", deployment->record.id}, {kind, values}});
    };
    const Value values = co_await context.withSecrets(evaluate);
    co_return json(values);
}

/// From a list of `{KEY: VALUE}` or of `{key: KEY, value: VALUE}`.
Result<ValueMap> labelsIn(const Value &written, const secrets::Vault &vault)
{
    const auto malformed = [] {
        return fail(Tr::tr("Labels must be a list, each with one key and one text."));
    };
    if (!written.isList())
        return malformed();
    ValueMap labels;
    for (const Value &label : written.list()) {
        const bool isSpeltOut = label.contains("key") && label.contains("value");
        if (!isSpeltOut && label.map().size() != 1)
            return malformed();
        const QString key = (isSpeltOut ? label["key"].string() : label.map().at(0).name).toLower();
        const Value &value = isSpeltOut ? label["value"] : label.map().at(0).value;
        if (key.isEmpty() || !value.isString())
            return malformed();
        if (vault.isRevealedBy(value.string()))
            return fail(Tr::tr("The label '%1' would show a secret.").arg(key));
        ValueList values = Value(labels)[key].list();
        if (!values.contains(value))
            values.append(value);
        labels.insert({key, values});
    }
    return labels;
}

Reply patchDeployment(Context &context, Request request)
{
    const QString id = request.arguments.first();
    co_await context.deploymentNamed(id);
    if (id != context.deployment().record.id)
        co_return fail(Tr::tr("Only its own workflows can change the deployment '%1'.").arg(id));
    for (const Entry &field : request.body.map()) {
        if (field.name != u"labels")
            co_return fail(Tr::tr("%1 cannot change '%2'.").arg(request.name(), field.name));
    }
    const ValueMap labels = co_await labelsIn(request.body["labels"], context.journal.vault());
    context.journal.setLabels(labels);
    context.call.wake();
    co_return co_await getDeployment(context, request);
}

Reply evaluateFunctions(Context &context, Request request)
{
    const auto deployment = co_await context.deploymentNamed(request.body["deployment_id"].string());
    const auto evaluate = [&] {
        const Value &named = request.body["context"];
        return context.evaluatorOf(*deployment)
            .evaluate(request.body["payload"],
                      {named["self"].string(), named["source"].string(), named["target"].string()});
    };
    const Value payload = co_await context.withSecrets(evaluate);
    const Value fields = ValueMap{{"deployment_id", deployment->record.id}, {"payload", payload}};
    co_return json(fields);
}

/// Only the latest, under the deployment's id, or null. The Ansible and Docker plugins ask for it in an
/// update, to learn whose playbooks to run.
Value describeUpdate(const Context &context, const engine::Deployed &deployment)
{
    const model::Deployment &record = deployment.record;
    const bool isUnderWay =
        record.id == context.deployment().record.id && context.journal.execution().workflow == u"update";
    if (!isUnderWay && deployment.topology.revision().number == 1)
        return {};
    return ValueMap{{"id", record.id},
                    {"deployment_id", record.id},
                    {"old_blueprint_id", blueprintIdOf(record)},
                    {"new_blueprint_id", blueprintIdOf(record)},
                    {"created_at", Value()}};
}

Reply listUpdates(Context &context, Request request)
{
    const auto deployments = co_await context.deploymentsFor(request, "deployment_id");
    ValueList described;
    for (const auto &deployment : deployments) {
        if (const Value fields = describeUpdate(context, *deployment); !fields.isNull())
            described.append(fields);
    }
    co_return list(request, described);
}

Reply getUpdate(Context &context, Request request)
{
    const QString id = request.arguments.first();
    const auto deployment = co_await context.deploymentNamed(id);
    const Value fields = describeUpdate(context, *deployment);
    if (fields.isNull())
        co_return notFound(QString("Requested `DeploymentUpdate` with ID `%1` was not found").arg(id));
    co_return item(request, fields);
}

Reply refuseToManage(Context &, Request request)
{
    co_return fail(
        Tr::tr("%1 is refused: a plugin cannot create, update, group or delete deployments here. Use "
               "a Component node, or a Cloudify Manager.")
            .arg(request.name()));
}

} // namespace

RouteTable deploymentRoutes()
{
    return {{"GET deployments", listDeployments, Route::HostsToo},
            {"GET deployments/*", getDeployment, Route::HostsToo},
            {"GET deployments/*/outputs", getValues},
            {"GET deployments/*/capabilities", getValues},
            {"PATCH deployments/*", patchDeployment},
            // There are no sites, but EKS fails unless it can set one.
            {"POST deployments/*/set-site", getDeployment},
            {"POST evaluate/functions", evaluateFunctions},
            {"GET deployment-updates", listUpdates},
            {"GET deployment-updates/*", getUpdate},
            {"PUT deployments/*", refuseToManage},
            {"DELETE deployments/*", refuseToManage},
            {"* deployment-groups/**", refuseToManage},
            {"* deployment-updates/**", refuseToManage}};
}

} // namespace cyano::rest
