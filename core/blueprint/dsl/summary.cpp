#include "core/blueprint/dsl/summary.h"

#include "core/blueprint/dsl/transform.h"

#include <QMap>
#include <QSet>

namespace cyano::dsl {

namespace {

bool isBlank(const Value &value)
{
    return value.isNull() || (!value.isScalar() && !value.isTruthy());
}

/// A mapping without the fields that are null or empty.
Value record(std::initializer_list<std::pair<const char *, Value>> fields)
{
    ValueMap entries;
    for (const auto &[name, value] : fields) {
        if (!isBlank(value))
            entries.insert({QLatin1StringView(name), value});
    }
    return entries;
}

Value withoutBlanks(const Value &mapping)
{
    ValueMap entries;
    for (const Entry &entry : mapping.map()) {
        if (!isBlank(entry.value))
            entries.insert(entry);
    }
    return entries;
}

Value unlessEmpty(const QString &text)
{
    return text.isEmpty() ? Value() : Value(text);
}

template <typename T>
Value ifSet(const std::optional<T> &value)
{
    return value ? Value(*value) : Value();
}

template <typename T, typename Describe>
Value byName(const OrderedMap<T> &items, Describe describe)
{
    ValueMap entries;
    for (const T &item : items)
        entries.insert({item.name, describe(item)});
    return entries;
}

Value sorted(QStringList names)
{
    names.sort();
    return Value::fromStrings(names);
}

Value describeDeclaration(const PropertyDefinition &definition)
{
    ValueMap fields;
    for (const Entry &field : definition.declaration.map()) {
        if (field.name != u"description" && !field.value.isNull())
            fields.insert(field);
    }
    if (definition.defaultValue)
        fields.insert({"default", *definition.defaultValue});
    return fields;
}

/// Cloudify's plan loses a constraint's `error_message` when it checks the input's default against it.
Value describeInput(const PropertyDefinition &input)
{
    Value declaration = describeDeclaration(input);
    if (!input.defaultValue || !declaration.contains("constraints"))
        return declaration;
    return declaration.with("constraints",
                            transformChildren(declaration["constraints"], [](const Value &constraint) {
                                ValueMap fields = constraint.map();
                                fields.remove("error_message");
                                return Value(fields);
                            }));
}

Value describeCounts(const InstanceCounts &counts)
{
    ValueMap fields{{"default", counts.initial}, {"min", counts.min}, {"max", counts.max}};
    for (const Entry &function : counts.functions)
        fields.insert(function);
    return fields;
}

Value describeGroup(const Group &group)
{
    const auto trigger = [](const PolicyTrigger &each) {
        return record({{"type", each.type}, {"parameters", each.parameters}});
    };
    const auto policy = [&](const GroupPolicy &each) {
        return record({{"type", each.type},
                       {"properties", each.properties},
                       {"triggers", byName(each.triggers, trigger)}});
    };
    return record({{"members", sorted(group.members)}, {"policies", byName(group.policies, policy)}});
}

class Summarizer
{
public:
    Value describe(const Blueprint &blueprint)
    {
        const Value nodes = byName(blueprint.nodes, [this](const Node &node) { return describeNode(node); });
        const Value workflows = byName(
            blueprint.workflows, [this](const Workflow &workflow) { return describeWorkflow(workflow); });
        const auto output = [](const Output &each) { return each.value; };
        const auto scalingGroup = [](const ScalingGroup &group) -> Value {
            return ValueMap{{"members", sorted(group.members)},
                            {"instances", describeCounts(group.instances)}};
        };
        return record({{"dsl_version", blueprint.language},
                       {"inputs", byName(blueprint.inputs, describeInput)},
                       {"nodes", nodes},
                       {"plugins", describePlugins(blueprint)},
                       {"outputs", byName(blueprint.outputs, output)},
                       {"capabilities", byName(blueprint.capabilities, output)},
                       {"workflows", workflows},
                       {"groups", byName(blueprint.groups, describeGroup)},
                       {"scaling_groups", byName(blueprint.scalingGroups, scalingGroup)},
                       {"labels", blueprint.labels},
                       {"blueprint_labels", blueprint.blueprintLabels},
                       {"resource_tags", blueprint.resourceTags},
                       {"deployment_settings", withoutBlanks(blueprint.deploymentSettings)}});
    }

private:
    Value describeNode(const Node &node)
    {
        ValueList relationships;
        for (const Relationship &relationship : node.relationships) {
            relationships.append(
                record({{"type", relationship.type},
                        {"type_hierarchy", Value::fromStrings(relationship.typeHierarchy)},
                        {"target", relationship.target},
                        {"properties", relationship.properties},
                        {"source_operations", describeOperations(relationship.sourceOperations)},
                        {"target_operations", describeOperations(relationship.targetOperations)}}));
        }
        return record({{"type", node.type},
                       {"type_hierarchy", Value::fromStrings(node.typeHierarchy)},
                       {"properties", node.properties},
                       {"host_id", unlessEmpty(node.host)},
                       {"instances", describeCounts(node.instances)},
                       {"operations", describeOperations(node.operations)},
                       {"relationships", relationships}});
    }

    Value describeOperations(const Operations &operations)
    {
        ValueMap entries;
        for (const Operation &operation : operations) {
            if (!operation.isImplemented())
                continue;
            m_usedPlugins.insert(operation.plugin);
            entries.insert(
                {operation.name, record({{"plugin", operation.plugin},
                                         {"implementation", operation.implementation},
                                         {"executor", operation.executor},
                                         {"inputs", operation.inputs},
                                         {"max_retries", ifSet(operation.maxRetries)},
                                         {"retry_interval", ifSet(operation.retryInterval)},
                                         {"timeout", ifSet(operation.timeout)},
                                         {"timeout_recoverable", ifSet(operation.timeoutRecoverable)}})});
        }
        return entries;
    }

    Value describeWorkflow(const Workflow &workflow)
    {
        m_usedPlugins.insert(workflow.plugin);
        return record({{"plugin", workflow.plugin},
                       {"implementation", workflow.implementation},
                       {"parameters", byName(workflow.parameters, describeDeclaration)},
                       {"is_cascading", workflow.isCascading ? Value(true) : Value()},
                       {"availability_rules", withoutBlanks(workflow.availabilityRules)}});
    }

    Value describePlugins(const Blueprint &blueprint) const
    {
        ValueMap entries;
        for (const Plugin &plugin : blueprint.plugins) {
            if (m_usedPlugins.contains(plugin.name)) {
                entries.insert({plugin.name, record({{"package_name", unlessEmpty(plugin.packageName)},
                                                     {"package_version", unlessEmpty(plugin.packageVersion)},
                                                     {"source", unlessEmpty(plugin.source)},
                                                     {"properties", plugin.properties}})});
            }
        }
        return entries;
    }

    QSet<QString> m_usedPlugins;
};

Value describeInstances(const Node &node, const QList<const NodeInstance *> &instances)
{
    QSet<QString> hosts;
    QMap<QString, QSet<QString>> groups;
    QList<qint64> links(node.relationships.size());
    QList<QSet<QString>> targets(node.relationships.size());
    for (const NodeInstance *instance : instances) {
        if (!instance->hostId.isEmpty())
            hosts.insert(instance->hostId);
        for (const GroupMembership &membership : instance->scalingGroups)
            groups[membership.group].insert(membership.id);
        for (const InstanceLink &link : instance->links) {
            const int index = node.indexOf(link.relationship);
            ++links[index];
            targets[index].insert(link.targetId);
        }
    }
    ValueMap groupCounts;
    for (const auto &[name, ids] : groups.asKeyValueRange())
        groupCounts.insert({name, qint64(ids.size())});
    ValueList relationships;
    for (qsizetype i = 0; i < links.size(); ++i) {
        if (links[i] > 0) {
            relationships.append(record({{"type", node.relationships[i].type},
                                         {"target", node.relationships[i].target},
                                         {"links", links[i]},
                                         {"targets", qint64(targets[i].size())}}));
        }
    }
    return record({{"count", qint64(instances.size())},
                   {"hosts", hosts.isEmpty() ? Value() : Value(qint64(hosts.size()))},
                   {"scaling_groups", groupCounts},
                   {"relationships", relationships}});
}

} // namespace

Value summarize(const Blueprint &blueprint)
{
    return Summarizer().describe(blueprint);
}

Value summarize(const Plan &plan)
{
    QHash<QString, QList<const NodeInstance *>> byNode;
    for (const NodeInstance &instance : plan.instances)
        byNode[instance.node].append(&instance);
    Value summary = summarize(plan.blueprint);
    if (!plan.inputs.isEmpty())
        summary = summary.with("inputs", plan.inputs);
    if (plan.blueprint.nodes.isEmpty())
        return summary;
    return summary.with("instances", byName(plan.blueprint.nodes, [&](const Node &node) {
                            return describeInstances(node, byNode.value(node.name));
                        }));
}

} // namespace cyano::dsl
