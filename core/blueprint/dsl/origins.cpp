#include "core/blueprint/dsl/origins.h"

#include "core/base/tr.h"

#include <QSet>

namespace cyano::dsl {

namespace {

class Explainer
{
public:
    Explainer(const Blueprint &blueprint, QString name) : m_blueprint(blueprint), m_name(std::move(name))
    {
        explainDefinitions();
        if (results.isEmpty())
            explainMembers();
        if (results.isEmpty())
            explainImplementation();
    }

    QList<Explanation> results;

private:
    void explainDefinitions()
    {
        if (const Node *node = m_blueprint.nodes.find(m_name)) {
            begin("node", m_name, Tr::tr("The node %1 has the type %2").arg(m_name, node->type),
                  node->nameRange);
            addAncestors(m_blueprint.nodeTypes, node->typeHierarchy);
        }
        explainType("node_type", m_blueprint.nodeTypes);
        explainType("relationship_type", m_blueprint.relationshipTypes);
        explainType("data_type", m_blueprint.dataTypes);
        if (const Plugin *plugin = m_blueprint.plugins.find(m_name))
            begin("plugin", m_name, describePlugin(*plugin), plugin->range);
        if (const PropertyDefinition *input = m_blueprint.inputs.find(m_name))
            begin("input", m_name, Tr::tr("The input %1 is declared").arg(m_name), input->origin.range);
        if (const Workflow *workflow = m_blueprint.workflows.find(m_name)) {
            begin("workflow", m_name,
                  Tr::tr("The workflow %1 is mapped to %2").arg(m_name, workflow->implementation),
                  workflow->range);
            addPlugin(workflow->plugin);
        }
    }

    template <typename T>
    void explainType(const char *kind, const OrderedMap<T> &types)
    {
        if (const T *type = types.find(m_name)) {
            begin(kind, m_name, Tr::tr("The type %1 is defined").arg(m_name), type->range);
            addAncestors(types, type->hierarchy.first(type->hierarchy.size() - 1));
        }
    }

    /// What the blueprint's own nodes have is the likelier meaning; unused types answer only if nothing else
    /// does.
    void explainMembers()
    {
        for (const Node &node : m_blueprint.nodes) {
            if (const NodeType *type = m_blueprint.nodeTypes.find(node.type))
                explainProperties(node.name, type->properties, node.definition["properties"]);
            explainOperations(node.name, node.operations);
            for (const Relationship &relationship : node.relationships) {
                explainOperations(node.name, relationship.sourceOperations);
                explainOperations(node.name, relationship.targetOperations);
            }
        }
        if (!results.isEmpty())
            return;
        for (const NodeType &type : m_blueprint.nodeTypes) {
            explainProperties(type.name, type.properties, {});
            explainOperations(type.name, type.operations);
        }
        for (const RelationshipType &type : m_blueprint.relationshipTypes) {
            explainProperties(type.name, type.properties, {});
            explainOperations(type.name, type.sourceOperations);
            explainOperations(type.name, type.targetOperations);
        }
        for (const DataType &type : m_blueprint.dataTypes)
            explainProperties(type.name, type.properties, {});
    }

    /// The name without `owner.` in front.
    QString memberOf(const QString &owner) const
    {
        return m_name.startsWith(owner + u'.') ? m_name.mid(owner.size() + 1) : m_name;
    }

    void explainProperties(const QString &owner, const Schema &schema, const Value &written)
    {
        const QStringList path = memberOf(owner).split(u'.');
        const PropertyDefinition *definition = schema.find(path.first());
        const Entry *given = written.map().find(path.first());
        for (const QString &part : path.mid(1)) {
            const DataType *type = definition ? m_blueprint.dataTypes.find(definition->type) : nullptr;
            definition = type ? type->properties.find(part) : nullptr;
            given = given ? given->value.map().find(part) : nullptr;
        }
        if (!definition || !isNew(definition->origin.range))
            return;
        const QString name = owner + u'.' + path.join(u'.');
        begin("property", name,
              Tr::tr("The property %1 is declared by %2").arg(name, definition->origin.type),
              definition->origin.range);
        if (given)
            add(Tr::tr("%1 gives it a value").arg(owner), given->keyRange);
    }

    void explainOperations(const QString &owner, const Operations &operations)
    {
        const QString wanted = memberOf(owner);
        for (const Operation &operation : operations) {
            const QString &mapping = operation.mapping.string();
            const bool matches =
                operation.name == wanted || operation.name.endsWith(u'.' + wanted) || mapping == m_name;
            if (!matches || !isNew(operation.origin.range))
                continue;
            const QString name = owner + u'.' + operation.name;
            const QString by = operation.origin.type.isEmpty() ? owner : operation.origin.type;
            const QString target = mapping.trimmed().contains(u'\n') ? Tr::tr("an inline script") : mapping;
            begin("operation", name,
                  mapping.isEmpty()
                      ? Tr::tr("The operation %1 is declared by %2, and does nothing").arg(name, by)
                      : Tr::tr("The operation %1 is mapped to %3 by %2").arg(name, by, target),
                  operation.origin.range);
            addPlugin(operation.plugin);
        }
    }

    void explainImplementation()
    {
        for (const Plugin &plugin : m_blueprint.plugins) {
            if (m_name.startsWith(plugin.name + u'.')) {
                begin("plugin", plugin.name, describePlugin(plugin), plugin.range);
                add(Tr::tr("So %1 is its task %2; no operation here is mapped to it")
                        .arg(m_name, memberOf(plugin.name)),
                    {});
            }
        }
    }

    static QString describePlugin(const Plugin &plugin)
    {
        return Tr::tr("The plugin %1 is declared, with the executor %2").arg(plugin.name, plugin.executor);
    }

    void addPlugin(const QString &name)
    {
        if (const Plugin *plugin = m_blueprint.plugins.find(name))
            add(describePlugin(*plugin), plugin->range);
    }

    template <typename T>
    void addAncestors(const OrderedMap<T> &types, const QStringList &hierarchy)
    {
        for (auto name = hierarchy.rbegin(); name != hierarchy.rend(); ++name) {
            if (const T *type = types.find(*name))
                add(Tr::tr("It inherits from %1").arg(*name), type->range);
        }
    }

    void begin(const char *kind, const QString &name, const QString &text, const SourceRange &range)
    {
        results.append({QLatin1StringView(kind), name, {}});
        m_filesTold.clear();
        add(text, range);
    }

    /// Also adds the imports that lead to the range's file, unless they have been told.
    void add(const QString &text, const SourceRange &range)
    {
        results.last().steps.append({text, range});
        const BlueprintFile *file = m_blueprint.fileOf(range);
        if (!file || file->importer < 0 || m_filesTold.contains(file))
            return;
        m_filesTold.insert(file);
        add((file->builtIn ? Tr::tr("That file is built in, and is imported as %1")
                           : Tr::tr("That file is imported as %1"))
                .arg(file->address),
            file->importRange);
    }

    bool isNew(const SourceRange &range)
    {
        const qsizetype before = m_explained.size();
        m_explained.insert(range.path() + QString::number(range.begin));
        return m_explained.size() > before;
    }

    const Blueprint &m_blueprint;
    QString m_name;
    QSet<const BlueprintFile *> m_filesTold;
    QSet<QString> m_explained;
};

} // namespace

QList<Explanation> explain(const Blueprint &blueprint, const QString &name)
{
    return Explainer(blueprint, name).results;
}

QStringList explainableNames(const Blueprint &blueprint)
{
    QStringList names = blueprint.nodes.names() + blueprint.nodeTypes.names()
                        + blueprint.relationshipTypes.names() + blueprint.dataTypes.names()
                        + blueprint.plugins.names() + blueprint.inputs.names() + blueprint.workflows.names();
    for (const NodeType &type : blueprint.nodeTypes)
        names += type.properties.names() + type.operations.names();
    return names;
}

} // namespace cyano::dsl
