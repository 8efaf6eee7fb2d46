#include "core/blueprint/diff/outline.h"

#include "core/blueprint/dsl/dialect.h"

namespace cyano::diff {

namespace {

template <typename T>
Value valueOrNull(const std::optional<T> &value)
{
    return value ? Value(*value) : Value();
}

/// A field that is null was not written.
Value withoutNulls(const ValueMap &fields, const SourceRange &range)
{
    ValueMap written;
    for (const Entry &field : fields) {
        if (!field.value.isNull())
            written.insert(field);
    }
    return {written, range};
}

template <typename Item, typename Outline>
ValueMap outlineEach(const OrderedMap<Item> &items, Outline outline)
{
    ValueMap outlines;
    for (const Item &item : items)
        outlines.insert({item.name, outline(item)});
    return outlines;
}

Value outlineOperations(const dsl::Operations &operations)
{
    ValueMap outlines;
    for (const dsl::Operation &operation : operations) {
        if (!operation.isImplemented())
            continue;
        const SourceRange &range = operation.mapping.range();
        ValueMap inputs = operation.inputs.map();
        Value implementation(operation.plugin + u'.' + operation.implementation, range);
        if (operation.implementation == dsl::names::runScript && inputs.contains("script_path")) {
            const Value &script = operation.inputs["script_path"];
            implementation = script.range().isValid() ? script : script.withRange(range);
            inputs.remove("script_path");
        }
        const ValueMap fields{{"implementation", implementation},
                              {"executor", operation.executor},
                              {"inputs", inputs},
                              {"max_retries", valueOrNull(operation.maxRetries)},
                              {"retry_interval", valueOrNull(operation.retryInterval)},
                              {"timeout", valueOrNull(operation.timeout)},
                              {"timeout_recoverable", valueOrNull(operation.timeoutRecoverable)}};
        outlines.insert({operation.name, withoutNulls(fields, range)});
    }
    return outlines;
}

Value outlineCounts(const dsl::InstanceCounts &counts)
{
    const bool isBounded = counts.max != dsl::InstanceCounts::unbounded;
    ValueMap fields{{"default", counts.initial},
                    {"min", counts.min},
                    {"max", isBounded ? Value(counts.max) : Value("UNBOUNDED")}};
    for (const Entry &function : counts.functions)
        fields.insert(function);
    return fields;
}

Value outlineDeclaration(const dsl::PropertyDefinition &definition)
{
    const Value declaration(definition.declaration.map(), definition.origin.range);
    return definition.defaultValue ? declaration.with("default", *definition.defaultValue) : declaration;
}

Value outlineOutput(const dsl::Output &output)
{
    return {ValueMap{{"value", output.value}, {"description", output.description}}, output.range};
}

Value outlinePolicy(const dsl::GroupPolicy &policy)
{
    const auto outlineTrigger = [](const dsl::PolicyTrigger &trigger) {
        return Value(ValueMap{{"type", trigger.type}, {"parameters", trigger.parameters}});
    };
    return ValueMap{{"type", policy.type},
                    {"properties", policy.properties},
                    {"triggers", outlineEach(policy.triggers, outlineTrigger)}};
}

bool isSameOperation(const dsl::Operation &before, const dsl::Operation &after)
{
    if (!before.isImplemented() && !after.isImplemented())
        return true;
    const auto fields = [](const dsl::Operation &operation) {
        return std::tie(operation.name, operation.plugin, operation.implementation, operation.executor,
                        operation.maxRetries, operation.retryInterval, operation.timeout,
                        operation.timeoutRecoverable);
    };
    return fields(before) == fields(after) && isSame(before.inputs, after.inputs);
}

bool areSameOperations(const dsl::Operations &before, const dsl::Operations &after)
{
    return std::equal(before.begin(), before.end(), after.begin(), after.end(), isSameOperation);
}

} // namespace

bool isSame(const Value &before, const Value &after)
{
    if (before.isSharedWith(after))
        return true;
    if (before.kind() != after.kind())
        return false;
    if (before.isList())
        return std::ranges::equal(before.list(), after.list(), isSame);
    if (before.isString())
        return before.string() == after.string();
    if (!before.isMap())
        return before.toPythonString() == after.toPythonString();
    return before.map().size() == after.map().size()
           && std::ranges::all_of(before.map(), [&](const Entry &entry) {
                  const Entry *other = after.map().find(entry.name);
                  return other && isSame(entry.value, other->value);
              });
}

bool isPlainlySame(const dsl::Relationship &before, const dsl::Relationship &after)
{
    return before.key == after.key && before.type == after.type && before.target == after.target
           && isSame(before.properties, after.properties)
           && areSameOperations(before.sourceOperations, after.sourceOperations)
           && areSameOperations(before.targetOperations, after.targetOperations);
}

bool isPlainlySame(const dsl::Node &before, const dsl::Node &after)
{
    const auto fields = [](const dsl::Node &node) {
        return std::tie(node.type, node.container, node.instances.initial, node.instances.min,
                        node.instances.max);
    };
    return fields(before) == fields(after) && before.instances.functions.isEmpty()
           && after.instances.functions.isEmpty() && isSame(before.properties, after.properties)
           && areSameOperations(before.operations, after.operations)
           && std::ranges::equal(before.relationships, after.relationships,
                                 [](const dsl::Relationship &one, const dsl::Relationship &other) {
                                     return isPlainlySame(one, other);
                                 });
}

Value outlineOf(const dsl::Node &node)
{
    const ValueMap fields{{"type", Value(node.type, node.definition["type"].range())},
                          {"container", node.container.isEmpty() ? Value() : Value(node.container)},
                          {"instances", outlineCounts(node.instances)},
                          {"properties", node.properties.map()},
                          {"operations", outlineOperations(node.operations)}};
    return withoutNulls(fields, node.nameRange);
}

Value outlineOf(const dsl::Relationship &relationship)
{
    return {ValueMap{{"properties", relationship.properties.map()},
                     {"source_operations", outlineOperations(relationship.sourceOperations)},
                     {"target_operations", outlineOperations(relationship.targetOperations)}},
            relationship.definition.range()};
}

ValueMap inputsOf(const dsl::Blueprint &blueprint)
{
    return outlineEach(blueprint.inputs, outlineDeclaration);
}

ValueMap outputsOf(const dsl::Blueprint &blueprint)
{
    return outlineEach(blueprint.outputs, outlineOutput);
}

ValueMap capabilitiesOf(const dsl::Blueprint &blueprint)
{
    return outlineEach(blueprint.capabilities, outlineOutput);
}

ValueMap groupsOf(const dsl::Blueprint &blueprint)
{
    return outlineEach(blueprint.groups, [&](const dsl::Group &group) {
        QStringList members = group.members;
        members.sort();
        const dsl::ScalingGroup *scaled = blueprint.scalingGroups.find(group.name);
        return withoutNulls({{"members", Value::fromStrings(members)},
                             {"policies", outlineEach(group.policies, outlinePolicy)},
                             {"instances", scaled ? outlineCounts(scaled->instances) : Value()}},
                            group.range);
    });
}

ValueMap workflowsOf(const dsl::Blueprint &blueprint)
{
    ValueMap outlines;
    for (const dsl::Workflow &workflow : blueprint.workflows) {
        // Those of the base types come with the program, and say nothing of this blueprint.
        const dsl::BlueprintFile *file = blueprint.fileOf(workflow.range);
        if (!file || file->isBaseTypes)
            continue;
        const ValueMap fields{{"mapping", QString(workflow.plugin + u'.' + workflow.implementation)},
                              {"parameters", outlineEach(workflow.parameters, outlineDeclaration)},
                              {"is_cascading", workflow.isCascading},
                              {"availability_rules", workflow.availabilityRules}};
        outlines.insert({workflow.name, withoutNulls(fields, workflow.range)});
    }
    return outlines;
}

ValueMap pluginsOf(const dsl::Blueprint &blueprint)
{
    return outlineEach(blueprint.plugins, [](const dsl::Plugin &plugin) {
        return Value(ValueMap{{"executor", plugin.executor},
                              {"package_name", plugin.packageName},
                              {"package_version", plugin.packageVersion},
                              {"source", plugin.source},
                              {"properties", plugin.properties.map()}},
                     plugin.range);
    });
}

ValueMap settingsOf(const dsl::Blueprint &blueprint)
{
    return {{"dialect", dsl::dialectInfo(blueprint.dialect).prefix.chopped(1)},
            {"description", blueprint.description},
            {"labels", blueprint.labels.map()},
            {"blueprint_labels", blueprint.blueprintLabels.map()},
            {"resource_tags", blueprint.resourceTags.map()},
            {"deployment_settings", blueprint.deploymentSettings.map()}};
}

} // namespace cyano::diff
