#include "core/blueprint/edit/needs.h"

#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/namespaces.h"
#include "core/blueprint/edit/homes.h"

namespace cyano::edit {

namespace {

ValueList operationsWrittenIn(const Value &definition)
{
    ValueList operations;
    for (const Value &holder : ValueList{definition} + definition["relationships"].list()) {
        for (const char *key : {"interfaces", "source_interfaces", "target_interfaces"}) {
            for (const Entry &interface : holder[QLatin1StringView(key)].map()) {
                for (const Entry &operation : interface.value.map())
                    operations.append(operation.value);
            }
        }
    }
    return operations;
}

const QString &mappingWrittenIn(const Value &operation)
{
    return operation.isString() ? operation.string() : operation["implementation"].string();
}

/// The paths among properties or inputs, at any depth. A type gives them as defaults.
QStringList pathsAmong(const Value &values)
{
    static const QStringList keys{"script_path",
                                  "playbook_path",
                                  "site_yaml_path",
                                  "playbook_source_path",
                                  "additional_playbook_files",
                                  "template_file",
                                  "resource_path"};
    QStringList paths;
    for (const Entry &entry : values.map()) {
        const Value &value = entry.value.contains("default") ? entry.value["default"] : entry.value;
        if (keys.contains(entry.name)) {
            for (const Value &path : ValueList{value} + value.list())
                paths.append(path.string());
        } else if (entry.name == u"resource_config") {
            paths << value["source"].string() << value["source"]["location"].string();
        }
        paths += pathsAmong(value);
    }
    return paths;
}

class NeedFinder
{
public:
    explicit NeedFinder(const Definitions &definitions) : m_definitions(definitions) {}

    void addTemplate(const Value &node)
    {
        add("node_types", node["type"].string());
        for (const Value &relationship : node["relationships"].list())
            add("relationships", relationship["type"].string());
        addCallsAndTasks(node);
    }

    QList<Need> needs;

private:
    void add(const QString &section, const QString &name)
    {
        const QString key = section + u' ' + name;
        if (name.isEmpty() || m_seen.contains(key) || m_depth >= yaml::maxDepth)
            return;
        m_seen.insert(key);
        if (const std::optional<Value> definition = m_definitions({section, name})) {
            ++m_depth;
            addDefinition(section, *definition);
            --m_depth;
        }
        needs.append({section, name});
    }

    void addDefinition(const QString &section, const Value &definition)
    {
        if (section == u"inputs") {
            addDeclaration(definition);
            for (const Value &condition : {definition["only_with"], definition["exclusive_with"]}) {
                for (const Value &name : ValueList{condition} + condition.list()
                                             + Value::fromStrings(condition.map().names()).list())
                    add(section, name.string());
            }
        }
        add(section, definition["derived_from"].string());
        ValueList schemas{definition["properties"], definition["runtime_properties"]};
        for (const Value &operation : operationsWrittenIn(definition))
            schemas.append(operation["inputs"]);
        for (const Value &schema : std::as_const(schemas)) {
            for (const Entry &property : schema.map())
                addDeclaration(property.value);
        }
        addCallsAndTasks(definition);
    }

    void addDeclaration(const Value &declaration)
    {
        for (const Value &type : {declaration["type"], declaration["item_type"]}) {
            if (!dsl::isPrimitiveType(type.string()))
                add("data_types", type.string());
        }
    }

    void addCallsAndTasks(const Value &definition)
    {
        dsl::forEachFunctionCall(definition, [this](const dsl::FunctionCall &call) {
            if (call.function == dsl::Function::GetInput)
                add("inputs", call.arguments.list().value(0, call.arguments).string());
        });
        for (const Value &operation : operationsWrittenIn(definition)) {
            const QString &mapping = mappingWrittenIn(operation);
            if (mapping.count(u'.') > 1 && !mapping.contains(u'/') && !mapping.contains(u'\n'))
                add("plugins", mapping.section(u'.', 0, 0));
        }
    }

    const Definitions &m_definitions;
    QSet<QString> m_seen;
    int m_depth = 0;
};

} // namespace

QList<Need> needsOf(const Value &templates, const Definitions &definitions)
{
    NeedFinder finder(definitions);
    for (const Entry &node : templates.map())
        finder.addTemplate(node.value);
    return finder.needs;
}

QStringList pathsNamedBy(const Value &definition)
{
    QStringList names = pathsAmong(definition["properties"]);
    for (const Value &operation : operationsWrittenIn(definition))
        names << mappingWrittenIn(operation) << pathsAmong(operation["inputs"]);
    names.removeIf([](const QString &name) {
        return name.isEmpty() || name.startsWith(u'/') || name.contains(u"://") || name.contains(u'\n');
    });
    return names;
}

std::optional<Value> definitionIn(const dsl::Blueprint &blueprint, const Need &need)
{
    const Home home = homeOf(blueprint, {need.section, need.name});
    const Value *written = home.value();
    if (!written)
        return {};
    if (home.file->prefix.isEmpty() || home.file->isBaseTypes)
        return *written;
    const Value sections = Value().with(need.section, Value().with(home.path.last().string(), *written));
    return dsl::applyNamespace(blueprint, sections, home.file->prefix)[need.section].map().at(0).value;
}

} // namespace cyano::edit
