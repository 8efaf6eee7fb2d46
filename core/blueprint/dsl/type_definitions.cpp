#include "core/base/tr.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/fields.h"
#include "core/blueprint/dsl/operations.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/schemas.h"
#include "core/blueprint/dsl/unknown_names.h"

namespace cyano::dsl {

namespace {

/// Reads the types of one section, each after those that it needs.
template <typename T>
class TypeReader
{
public:
    /// Fills in a type that starts as a copy of its parent.
    using Read = std::function<void(T &type, const Entry &definition)>;

    TypeReader(Context &context, const Entry &section, TypeKind kind, OrderedMap<T> &types, Read read)
        : m_context(context),
          m_definitions(namedEntries(context, section)),
          m_kind(kind),
          m_types(types),
          m_read(std::move(read))
    {
    }

    void readAll()
    {
        m_types.reserve(m_definitions.size());
        for (const Entry &definition : m_definitions)
            read(definition, definition.keyRange);
    }

private:
    void read(const Entry &definition, const SourceRange &use)
    {
        if (m_types.contains(definition.name) || !canEnter(definition.name, use))
            return;
        m_reading.append(definition.name);
        T type = inherit(definition);
        if (m_kind == TypeKind::Value)
            readParts(definition);
        m_reading.removeLast();

        type.name = definition.name;
        type.hierarchy.append(definition.name);
        type.range = definition.keyRange;
        type.description = definition.value["description"].string();
        m_read(type, definition);
        m_types.insert(std::move(type));
    }

    bool canEnter(const QString &name, const SourceRange &use)
    {
        if (const qsizetype start = m_reading.indexOf(name); start >= 0) {
            m_context.reporter.error("type-cycle", use,
                                     Tr::tr("The type '%1' is defined in terms of itself.").arg(name),
                                     (m_reading.mid(start) + QStringList{name}).join(u" → "));
            return false;
        }
        if (m_reading.size() >= yaml::maxDepth)
            reportDepth(use);
        return m_reading.size() < yaml::maxDepth && m_context.reporter.spend(cost::definition, use);
    }

    T inherit(const Entry &definition)
    {
        const Value &parentName = definition.value["derived_from"];
        if (!parentName.isTruthy())
            return {};
        if (const Entry *written = m_definitions.find(parentName.string()))
            read(*written, parentName.range());
        else if (parentName.isString())
            reportUnknownType(m_context, parentName, m_kind, [this] { return m_definitions.names(); });

        const T *parent = m_types.find(parentName.string());
        if (!parent || m_context.incompleteTypes.contains(parent->name))
            m_context.incompleteTypes.insert(definition.name);
        return parent && nestUnder(definition.name, parent->name, parentName.range()) ? *parent : T();
    }

    /// The data types that a data type's properties have.
    void readParts(const Entry &definition)
    {
        for (const Entry &property : definition.value["properties"].map()) {
            const bool hasItems =
                m_context.blueprint.dialect != Dialect::Cloudify && property.value.contains("item_type");
            const Value &name = property.value[hasItems ? u"item_type"_qs : u"type"_qs];
            if (const Entry *part = m_definitions.find(name.string()); part && !isPrimitiveType(part->name)) {
                read(*part, name.range());
                nestUnder(definition.name, part->name, name.range());
            }
        }
    }

    bool nestUnder(const QString &name, const QString &needed, const SourceRange &use)
    {
        const int depth = std::max(m_depths.value(name), m_depths.value(needed) + 1);
        m_depths.insert(name, depth);
        if (depth >= yaml::maxDepth)
            reportDepth(use);
        return depth < yaml::maxDepth;
    }

    void reportDepth(const SourceRange &use)
    {
        m_context.reporter.abandon(
            use, Tr::tr("Types build on one another more deeply than the limit of %1.").arg(yaml::maxDepth));
    }

    Context &m_context;
    ValueMap m_definitions;
    TypeKind m_kind;
    OrderedMap<T> &m_types;
    Read m_read;
    QStringList m_reading;
    QHash<QString, int> m_depths;
};

void readCommonFields(Context &context, Type &type, const Fields &fields)
{
    fields.string("derived_from");
    type.properties =
        inheritSchema(context, type.properties,
                      readSchema(context, fields.entry("properties"), Declares::Properties, type.name));
}

} // namespace

void readDataTypes(Context &context, const Entry &section)
{
    const auto read = [&](DataType &type, const Entry &definition) {
        if (isPrimitiveType(type.name)) {
            context.reporter.error(
                "invalid-declaration", type.range,
                Tr::tr("'%1' is a primitive type, and cannot be redefined.").arg(type.name));
        }
        const Fields fields(context, definition, {"derived_from", "description", "version", "properties"});
        fields.string("description");
        fields.string("version");
        readCommonFields(context, type, fields);
    };
    TypeReader<DataType>(context, section, TypeKind::Value, context.blueprint.dataTypes, read).readAll();
    // With some of its properties unknown, a type can judge no value.
    for (const QString &name : std::as_const(context.incompleteTypes))
        context.blueprint.dataTypes.remove(name);
}

void readNodeTypes(Context &context, const Entry &section)
{
    const auto read = [&](NodeType &type, const Entry &definition) {
        const Fields fields(context, definition,
                            {"derived_from", "properties", "interfaces", "runtime_properties"},
                            allowBuiltInDescription(context));
        readCommonFields(context, type, fields);
        type.runtimeProperties = inheritSchema(
            context, type.runtimeProperties,
            readSchema(context, fields.entry("runtime_properties"), Declares::Properties, type.name));
        type.operations = declareOperations(context, type.operations, fields.entry("interfaces"), type.name);
    };
    TypeReader<NodeType>(context, section, TypeKind::Node, context.blueprint.nodeTypes, read).readAll();
}

void readRelationshipTypes(Context &context, const Entry &section)
{
    const auto read = [&](RelationshipType &type, const Entry &definition) {
        const Fields fields(context, definition,
                            {"derived_from", "properties", "source_interfaces", "target_interfaces"},
                            allowBuiltInDescription(context));
        readCommonFields(context, type, fields);
        type.sourceOperations =
            declareOperations(context, type.sourceOperations, fields.entry("source_interfaces"), type.name);
        type.targetOperations =
            declareOperations(context, type.targetOperations, fields.entry("target_interfaces"), type.name);
        // Unlike a node type's, these mappings must hold even if nothing uses the type.
        checkMappings(context, type.sourceOperations);
        checkMappings(context, type.targetOperations);
    };
    TypeReader<RelationshipType>(context, section, TypeKind::Relationship,
                                 context.blueprint.relationshipTypes, read)
        .readAll();
}

} // namespace cyano::dsl
