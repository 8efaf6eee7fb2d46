#include "core/blueprint/dsl/dialect.h"
#include "core/hosts/rest/lists.h"
#include "core/hosts/rest/route_table.h"

namespace cyano::rest {

namespace {

template <typename T>
Value nullIfUnset(const std::optional<T> &value)
{
    return value ? Value(*value) : Value();
}

Value describeOperation(const dsl::Operation &operation)
{
    // For any other executor, a workflow would look for an agent's queue. The runner knows where each runs.
    return ValueMap{{"operation", operation.implementation},
                    {"plugin", operation.plugin},
                    {"inputs", operation.inputs.map()},
                    {"executor", dsl::names::centralAgent},
                    {"has_intrinsic_functions", dsl::containsFunction(operation.inputs)},
                    {"max_retries", nullIfUnset(operation.maxRetries)},
                    {"retry_interval", nullIfUnset(operation.retryInterval)},
                    {"timeout", nullIfUnset(operation.timeout)},
                    {"timeout_recoverable", nullIfUnset(operation.timeoutRecoverable)}};
}

/// Describes nodes as a manager does.
class NodeDescriber
{
public:
    NodeDescriber(const Context &context, const engine::Deployed &deployment)
        : m_context(context), m_deployment(deployment)
    {
    }

    /// `instance` is any of the node's, or null if it has none.
    Value describe(const dsl::Node &node, const model::Instance *instance, bool isForHost)
    {
        const workflow::Topology &topology = m_deployment.topology;
        const qint64 count = topology.countOf(node.name);
        ValueList relationships;
        for (const dsl::Relationship &relationship : node.relationships)
            relationships.append(describe(relationship, instance, isForHost));
        Value fields = ValueMap{{"id", node.name},
                                {"deployment_id", m_deployment.record.id},
                                {"blueprint_id", blueprintIdOf(m_deployment.record)},
                                {"tenant_name", tenantName},
                                {"type", m_context.spelled(node.type)},
                                {"type_hierarchy", hierarchyOf(node.typeHierarchy)},
                                {"properties", node.properties.map()},
                                {"host_id", nullIfEmpty(node.host)},
                                {"number_of_instances", count},
                                {"relationships", relationships}};
        if (isForHost)
            return fields;
        const Value operations = describe(node.operations, instance, model::Task::Side::Node, {});
        // A workflow looks here for the plugin of an operation on the target's side of a relationship.
        for (const dsl::Node &source : topology.blueprintOf(node).nodes) {
            for (const dsl::Relationship &relationship : source.relationships) {
                if (relationship.target == node.name)
                    std::ignore =
                        describe(relationship.targetOperations, nullptr, model::Task::Side::Target, {});
            }
        }
        return fields.with("operations", operations)
            .with("planned_number_of_instances", count)
            .with("deploy_number_of_instances", node.instances.initial)
            .with("actual_number_of_instances", qint64(topology.instancesOf(node.name).size()))
            .with("min_number_of_instances", node.instances.min)
            .with("max_number_of_instances", node.instances.max)
            .with("plugins", pluginsOf(topology.blueprintOf(node)))
            .with("plugins_to_install", ValueList());
    }

private:
    /// Cloudify's library looks for its own names here, as when a workflow asks whether a node is a host.
    Value hierarchyOf(const QStringList &types) const
    {
        QStringList all;
        for (const QString &type : types) {
            if (m_context.client == Client::Plugin && !m_context.task)
                all.append(dsl::cloudifyName(type));
            all.append(m_context.spelled(type));
        }
        all.removeDuplicates();
        return Value::fromStrings(all);
    }

    Value describe(const dsl::Relationship &relationship, const model::Instance *instance, bool isForHost)
    {
        using enum model::Task::Side;
        Value fields = ValueMap{{"type", m_context.spelled(relationship.type)},
                                {"type_hierarchy", hierarchyOf(relationship.typeHierarchy)},
                                {"target_id", relationship.target}};
        if (isForHost)
            return fields;
        return fields.with("properties", relationship.properties.map())
            .with("source_operations",
                  describe(relationship.sourceOperations, instance, Source, relationship.key))
            .with("target_operations",
                  describe(relationship.targetOperations, instance, Target, relationship.key));
    }

    /// Each under its full name, and under its short one unless another has that too.
    Value describe(const dsl::Operations &operations, const model::Instance *instance, model::Task::Side side,
                   const dsl::RelationshipKey &relationship)
    {
        model::Task task{.instanceId = instance ? instance->id : QString(), .side = side};
        for (const dsl::InstanceLink &link : instance ? instance->links : QList<dsl::InstanceLink>()) {
            if (link.relationship == relationship)
                task.link = link;
        }
        const bool canRun = instance && (side == model::Task::Side::Node || !task.link.targetId.isEmpty());
        ValueMap described;
        for (const dsl::Operation &declared : operations) {
            task.operation = declared.name;
            const dsl::Operation *orImplied = canRun ? m_deployment.topology.operationOf(task) : nullptr;
            const dsl::Operation &operation = orImplied ? *orImplied : declared;
            const Value fields = describeOperation(operation);
            described.insert({declared.name, fields});
            if (m_context.client == Client::Plugin)
                described.insert({dsl::cloudifyName(declared.name), fields});
            if (std::ranges::count(operations, declared.shortName(), &dsl::Operation::shortName) == 1)
                described.insert({declared.shortName(), fields});
        }
        return described;
    }

    /// All, since a workflow looks here for the plugin of any relationship that points at the node.
    static Value pluginsOf(const dsl::Blueprint &blueprint)
    {
        ValueList plugins;
        for (const dsl::Plugin &plugin : blueprint.plugins) {
            plugins.append(ValueMap{{"name", plugin.name},
                                    {"executor", dsl::names::centralAgent},
                                    {"package_name", nullIfEmpty(plugin.packageName)},
                                    {"package_version", nullIfEmpty(plugin.packageVersion)},
                                    {"source", nullIfEmpty(plugin.source)},
                                    {"install", false},
                                    {"properties", ValueMap()}});
        }
        return plugins;
    }

    const Context &m_context;
    const engine::Deployed &m_deployment;
};

/// The one that the request names, or else the caller's own, or else the first that the caller may see.
const model::Instance *instanceFor(const Context &context, const Request &request,
                                   const workflow::Topology &topology, const QString &node)
{
    QStringList ids = topology.instancesOf(node);
    if (context.isHost()) {
        const QSet<QString> reached = context.instancesInReach();
        ids.removeIf([&](const QString &id) { return !reached.contains(id); });
    }
    for (const QString &id :
         {request.parameter("_instance_context"), context.task ? context.task->actorId() : QString()}) {
        if (ids.contains(id))
            return topology.find(id);
    }
    return topology.find(ids.value(0));
}

Result<Value> describeNodes(const Context &context, const Request &request,
                            const engine::Deployed &deployment)
{
    // An update that is under way has instances of nodes that the blueprint in force lacks.
    QStringList names = deployment.blueprint().nodes.names();
    if (deployment.topology.revisions().size() > 1) {
        for (const model::Instance &instance : deployment.topology.instances())
            names.append(instance.node);
        names.removeDuplicates();
    }
    engine::Evaluator evaluator = context.evaluatorOf(deployment);
    ValueList nodes;
    for (const QString &name : std::as_const(names)) {
        if (!passes(request, "id", name))
            continue;
        const model::Instance *instance = instanceFor(context, request, deployment.topology, name);
        if (!instance && context.isHost())
            continue;
        const dsl::Node &node =
            instance ? deployment.topology.nodeOf(*instance) : *deployment.blueprint().nodes.find(name);
        Value fields = NodeDescriber(context, deployment).describe(node, instance, context.isHost());
        if (request.flag("_evaluate_functions") || context.isHost()) {
            const Result<Value> properties =
                evaluator.evaluate(fields["properties"], {instance ? instance->id : QString()});
            if (!properties)
                return properties;
            fields = fields.with("properties", *properties);
        }
        nodes.append(fields);
    }
    return Value(nodes);
}

Reply listNodes(Context &context, Request request)
{
    const auto deployments = co_await context.deploymentsFor(request, "deployment_id");
    ValueList nodes;
    for (const auto &deployment : deployments) {
        const auto describe = [&] { return describeNodes(context, request, *deployment); };
        const Value described = co_await context.withSecrets(describe);
        nodes += described.list();
    }
    co_return list(request, nodes);
}

} // namespace

RouteTable nodeRoutes()
{
    return {{"GET nodes", listNodes, Route::HostsToo}};
}

} // namespace cyano::rest
