#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/instance_counts.h"
#include "core/blueprint/dsl/operations.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/unknown_names.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

/// Moves the lines of an entry so that its key is in the same column as another.
TextEdits alignWith(const Entry &entry, const SourceRange &other)
{
    const SourceFile &file = *entry.keyRange.file;
    const int surplus = entry.keyRange.start().column - other.start().column;
    TextEdits edits;
    for (int line = entry.keyRange.start().line; line <= file.positionAt(entry.range().end).line; ++line) {
        if (surplus > 0 && file.lineText(line).startsWith(QString(surplus, u' ')))
            edits.append({file.lineStart(line), file.lineStart(line) + surplus, {}});
    }
    return edits;
}

class NodeReader
{
public:
    NodeReader(Context &context, const Entry &section)
        : m_context(context), m_blueprint(context.blueprint), m_templates(namedEntries(context, section))
    {
    }

    void readAll()
    {
        for (const Entry &entry : m_templates) {
            for (const Entry &field : entry.value.map()) {
                if (looksLikeNode(field))
                    m_context.misplacedNames.insert(field.name);
            }
        }
        m_blueprint.nodes.reserve(m_templates.size());
        for (const Entry &entry : m_templates) {
            if (m_context.reporter.spend(cost::definition, entry.keyRange))
                m_blueprint.nodes.insert(read(entry));
        }
    }

private:
    bool looksLikeNode(const Entry &field) const
    {
        return field.name != u"properties" && m_blueprint.nodeTypes.contains(field.value["type"].string());
    }

    Node read(const Entry &entry)
    {
        const Fields fields(
            m_context, entry,
            {"type", "properties", "interfaces", "relationships", "capabilities", "instances"},
            [&](const Entry &field) { return explainUnknownKey(entry, field); });
        Node node{.name = entry.name,
                  .definition = entry.value,
                  .nameRange = entry.keyRange,
                  .range = entry.range()};
        if (Diagnostic *error = fields.require("type"))
            offerFittingTypes(*error, entry);

        const Value typeName = fields.string("type");
        node.type = typeName.string();
        const NodeType *type = m_blueprint.nodeTypes.find(node.type);
        if (type)
            node.typeHierarchy = type->hierarchy;
        else if (typeName.isString())
            reportUnknownType(m_context, typeName, TypeKind::Node,
                              [&] { return m_blueprint.nodeTypes.names(); });
        node.properties =
            readProperties(fields, type, {node.name, node.nameRange}, hasStrayProperty(entry, type));
        node.operations = bindOperations(m_context, type ? type->operations : Operations(),
                                         fields.entry("interfaces"), typeName.range());
        node.instances = readCounts(fields);

        const Value relationships = fields.get("relationships", Value::Kind::List);
        node.relationships.reserve(relationships.list().size());
        for (const Value &item : relationships.list())
            node.relationships.append(readRelationship(node, item));
        assignKeys(node.relationships);
        return node;
    }

    bool explainUnknownKey(const Entry &node, const Entry &field)
    {
        Reporter &reporter = m_context.reporter;
        if (looksLikeNode(field)) {
            Diagnostic &error = reporter.error(
                "misplaced-node", field.keyRange,
                Tr::tr("'%1' looks like a node, but sits inside '%2'.").arg(field.name, node.name),
                Tr::tr("Indent it like the other nodes. Containment is a relationship."));
            const TextEdits edits = alignWith(field, node.keyRange);
            if (!edits.isEmpty() && &field == &node.value.map().at(node.value.map().size() - 1))
                error.fixes = {{Tr::tr("Outdent '%1'").arg(field.name), field.keyRange.file, edits}};
            return true;
        }
        const NodeType *type = m_blueprint.nodeTypes.find(node.value["type"].string());
        if (!type || !type->properties.contains(field.name))
            return false;
        reporter.error("unknown-key", field.keyRange,
                       Tr::tr("'%1' is a property, and belongs under 'properties'.").arg(field.name));
        return true;
    }

    static bool hasStrayProperty(const Entry &node, const NodeType *type)
    {
        const auto isStray = [&](const Entry &field) {
            return field.name != u"type" && type->properties.contains(field.name);
        };
        return type && std::ranges::any_of(node.value.map(), isStray);
    }

    void offerFittingTypes(Diagnostic &error, const Entry &node)
    {
        constexpr qsizetype mostOffered = 5;
        const ValueMap &given = node.value["properties"].map();
        for (const NodeType &type : m_blueprint.nodeTypes) {
            if (given.isEmpty() || error.fixes.size() == mostOffered || !m_context.reporter.wantsFixes())
                return;
            if (std::ranges::all_of(given,
                                    [&](const Entry &property) { return fits(type.properties, property); }))
                offerEntry(m_context, error, Tr::tr("Use the type %1").arg(type.name), node.keyRange,
                           {"type"}, type.name);
        }
    }

    bool fits(const Schema &schema, const Entry &property) const
    {
        const PropertyDefinition *definition = schema.find(property.name);
        const DataType *parts = definition ? m_blueprint.dataTypes.find(definition->type) : nullptr;
        return definition && (!parts || std::ranges::all_of(property.value.map(), [&](const Entry &part) {
                   return fits(parts->properties, part);
               }));
    }

    Value readProperties(const Fields &fields, const Type *type, const Conformer::Owner &owner,
                         bool excuseMissing = false)
    {
        const Value given = fields.get("properties", Value::Kind::Map);
        if (!type || m_context.incompleteTypes.contains(type->name))
            return {given.map(), given.range()};
        excuseMissing = excuseMissing || (given.isNull() && fields.has("properties"));
        return Conformer(m_blueprint.dataTypes, m_context.reporter, owner,
                         excuseMissing ? Conformer::Missing::Allow : Conformer::Missing::Report)
            .properties(given, type->properties);
    }

    InstanceCounts readCounts(const Fields &node)
    {
        InstanceCounts counts;
        if (node.has("capabilities")) {
            node.since("capabilities", DslVersion::V1_3);
            const Fields capabilities(m_context, node.entry("capabilities"), {"scalable"});
            counts = readInstanceCounts(
                m_context,
                Fields(m_context, capabilities.entry("scalable"), {"properties"}).entry("properties"));
        }
        if (!node.has("instances"))
            return counts;
        const Fields instances(m_context, node.entry("instances"), {"deploy"});
        instances.require("deploy");
        const Value deploy = instances.get("deploy", Value::Kind::Integer);
        if (node.has("capabilities")) {
            m_context.reporter.error("invalid-instance-count", node.entry("instances").keyRange,
                                     Tr::tr("A node cannot have both 'instances' and 'capabilities'."),
                                     Tr::tr("'instances' is the older form; keep 'capabilities'."));
        } else if (deploy.toInteger() < 0) {
            m_context.reporter.error("invalid-instance-count", deploy.range(),
                                     Tr::tr("'deploy' cannot be negative."));
        } else {
            counts.initial = deploy.toInteger(1);
        }
        return counts;
    }

    Relationship readRelationship(const Node &source, const Value &item)
    {
        const Entry entry = itemEntry(QStringLiteral("relationships"), item);
        const Fields fields(m_context, entry,
                            {"type", "target", "properties", "source_interfaces", "target_interfaces"});
        fields.require("type");
        fields.require("target");
        const Value typeName = fields.string("type");
        const Value target = fields.string("target");
        Relationship relationship{.type = typeName.string(), .target = target.string(), .definition = item};

        if (target.isString() && !m_templates.contains(relationship.target))
            reportUnknownNode(m_context, target, [&] { return m_templates.names(); });
        const RelationshipType *type = m_blueprint.relationshipTypes.find(relationship.type);
        if (type)
            relationship.typeHierarchy = type->hierarchy;
        else if (typeName.isString())
            reportUnknownType(m_context, typeName, TypeKind::Relationship,
                              [&] { return m_blueprint.relationshipTypes.names(); });

        relationship.properties = readProperties(fields, type, {relationship.type, entry.keyRange});
        relationship.sourceOperations =
            bindOperations(m_context, type ? type->sourceOperations : Operations(),
                           fields.entry("source_interfaces"), typeName.range());
        relationship.targetOperations =
            bindOperations(m_context, type ? type->targetOperations : Operations(),
                           fields.entry("target_interfaces"), typeName.range());
        if (relationship.type == m_awaitingType)
            checkAwaitedOperation(source, relationship, entry.keyRange);
        return relationship;
    }

    void checkAwaitedOperation(const Node &source, const Relationship &relationship, const SourceRange &range)
    {
        const Value &operation = relationship.definition["properties"]["operation"];
        const Entry *target = m_templates.find(relationship.target);
        if (!operation.isTruthy()) {
            m_context.reporter.error("missing-property", range,
                                     Tr::tr("'%1' is missing the required property %2.")
                                         .arg(relationship.type, quotedList({"operation"})));
        } else if (target
                   && !target->value["interfaces"][m_blueprint.spelled("cloudify.interfaces.lifecycle")]
                           .contains(operation.string())) {
            m_context.reporter.error(
                "unknown-operation", operation.range(),
                Tr::tr("'%1' waits for '%2', which the template of '%3' does not define.")
                    .arg(source.name, operation.toPythonString(), relationship.target),
                Tr::tr("An operation that the target only inherits from its type does not count."));
        }
    }

    Context &m_context;
    Blueprint &m_blueprint;
    ValueMap m_templates;
    QString m_awaitingType = m_blueprint.spelled("cloudify.relationships.depends_on_lifecycle_operation");
};

} // namespace

void readNodes(Context &context, const Entry &section)
{
    NodeReader(context, section).readAll();
}

} // namespace cyano::dsl
