#pragma once

#include "core/blueprint/dsl/blueprint.h"

#include <tuple>

// The fields of each record of a stored plan, in the order that they are stored. A field that is added to one
// of these structs stops this file from compiling. Add it at the struct's end and raise `planVersion`: a plan
// that was stored without it then reads it as its default. Never reorder or remove a field without converting
// old plans.

namespace cyano::store {

// NOLINTBEGIN(bugprone-macro-parentheses)
#define CYANO_STORED_FIELDS(Record, ...)                                                                     \
    inline auto fieldsOf(Record &record)                                                                     \
    {                                                                                                        \
        auto &[__VA_ARGS__] = record;                                                                        \
        return std::tie(__VA_ARGS__);                                                                        \
    }
// NOLINTEND(bugprone-macro-parentheses)

CYANO_STORED_FIELDS(TextEdit, begin, end, replacement)
CYANO_STORED_FIELDS(QuickFix, title, file, edits, safe)
CYANO_STORED_FIELDS(Diagnostic, severity, code, range, summary, detail, related, fixes, subject,
                    refusesDeployment)
CYANO_STORED_FIELDS(dsl::Origin, type, range)
CYANO_STORED_FIELDS(dsl::PropertyDefinition, name, type, itemType, description, defaultValue, required,
                    declaration, origin)
CYANO_STORED_FIELDS(dsl::Operation, name, plugin, implementation, executor, inputs, inputSchema, maxRetries,
                    retryInterval, timeout, timeoutRecoverable, mapping, origin)
CYANO_STORED_FIELDS(dsl::Type, name, hierarchy, description, properties, range)
CYANO_STORED_FIELDS(dsl::BlueprintFile, document, address, prefix, importer, importRange, builtIn,
                    isBaseTypes, isOwn)
CYANO_STORED_FIELDS(dsl::Plugin, name, executor, packageName, packageVersion, source, properties, range)
CYANO_STORED_FIELDS(dsl::InstanceCounts, initial, min, max, functions)
CYANO_STORED_FIELDS(dsl::Relationship, type, typeHierarchy, target, properties, sourceOperations,
                    targetOperations, definition, key)
CYANO_STORED_FIELDS(dsl::Node, name, type, typeHierarchy, properties, operations, relationships, container,
                    host, instances, definition, nameRange, range)
CYANO_STORED_FIELDS(dsl::Output, name, description, value, range)
CYANO_STORED_FIELDS(dsl::Workflow, name, plugin, implementation, parameters, isCascading, availabilityRules,
                    range, description)
CYANO_STORED_FIELDS(dsl::PolicyTrigger, name, type, parameters)
CYANO_STORED_FIELDS(dsl::GroupPolicy, name, type, properties, triggers)
CYANO_STORED_FIELDS(dsl::Group, name, members, policies, range)
CYANO_STORED_FIELDS(dsl::InputGroup, name, label, isCollapsible, index, inputs, range)
CYANO_STORED_FIELDS(dsl::ScalingGroup, name, members, instances, range)

#undef CYANO_STORED_FIELDS

/// Its `children` are left out, since each child's deployment stores its own plan.
inline auto fieldsOf(dsl::Blueprint &blueprint)
{
    auto &[files, diagnostics, version, description, inputs, plugins, dataTypes, nodeTypes, relationshipTypes,
           nodes, outputs, capabilities, workflows, groups, scalingGroups, labels, blueprintLabels,
           resourceTags, deploymentSettings, dialect, language, inputGroups, children] = blueprint;
    return std::tie(files, diagnostics, version, description, inputs, plugins, dataTypes, nodeTypes,
                    relationshipTypes, nodes, outputs, capabilities, workflows, groups, scalingGroups, labels,
                    blueprintLabels, resourceTags, deploymentSettings, dialect, language, inputGroups);
}

// A struct with a base cannot be taken apart in that way, so its size is watched.
static_assert(sizeof(dsl::DataType) == sizeof(dsl::Type));
static_assert(sizeof(dsl::NodeType) == sizeof(dsl::Type) + sizeof(dsl::Schema) + sizeof(dsl::Operations));
static_assert(sizeof(dsl::RelationshipType) == sizeof(dsl::Type) + 2 * sizeof(dsl::Operations));

inline auto fieldsOf(dsl::NodeType &type)
{
    return std::tie(static_cast<dsl::Type &>(type), type.runtimeProperties, type.operations);
}

inline auto fieldsOf(dsl::RelationshipType &type)
{
    return std::tie(static_cast<dsl::Type &>(type), type.sourceOperations, type.targetOperations);
}

template <typename T>
concept StoredRecord = requires(T record) { fieldsOf(record); };

} // namespace cyano::store
