#include "core/blueprint/edit/uses.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/reporter.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/references.h"

#include <algorithm>

namespace cyano::edit {

namespace {

const char *sectionOf(const dsl::Blueprint &blueprint, Reference::Kind kind, const QString &name)
{
    using enum Reference::Kind;
    switch (kind) {
    case Target:
    case NodeFunction:
        return "node_templates";
    case Member:
        return blueprint.groups.contains(name) ? "groups" : "node_templates";
    case PolicyTarget:
        return "groups";
    case Input:
        return "inputs";
    case NodeType:
        return "node_types";
    case RelationshipType:
        return "relationships";
    case InputGroup:
        return "input_groups";
    case DataType:
        break;
    }
    return "data_types";
}

const dsl::Type *typeIn(const dsl::Blueprint &blueprint, const QString &section, const QString &name)
{
    if (section == u"node_types")
        return blueprint.nodeTypes.find(name);
    if (section == u"relationships")
        return blueprint.relationshipTypes.find(name);
    return blueprint.dataTypes.find(name);
}

/// Invalid if the blueprint has no such definition.
SourceRange rangeOf(const dsl::Blueprint &blueprint, const yaml::Path &definition)
{
    const QString section = definition.value(0).string();
    const QString name = definition.value(1).string();
    const auto in = [&](const auto &definitions) {
        const auto *found = definitions.find(name);
        return found ? found->range : SourceRange();
    };
    if (section == u"inputs" || definition.size() > 2) {
        const dsl::Type *type = typeIn(blueprint, section, name);
        const dsl::PropertyDefinition *found = section == u"inputs" ? blueprint.inputs.find(name)
                                               : type ? type->properties.find(definition.last().string())
                                                      : nullptr;
        return found ? found->origin.range : SourceRange();
    }
    // A template without a type only adds relationships to another.
    if (const dsl::Node *node = blueprint.nodes.find(name); section == u"node_templates")
        return node && !node->type.isEmpty() ? node->range : SourceRange();
    return section == u"input_groups"    ? in(blueprint.inputGroups)
           : section == u"groups"        ? in(blueprint.groups)
           : section == u"plugins"       ? in(blueprint.plugins)
           : section == u"node_types"    ? in(blueprint.nodeTypes)
           : section == u"relationships" ? in(blueprint.relationshipTypes)
                                         : in(blueprint.dataTypes);
}

class UseFinder
{
public:
    explicit UseFinder(const dsl::Blueprint &blueprint) : m_blueprint(blueprint)
    {
        for (const dsl::BlueprintFile &file : blueprint.files) {
            if (!file.builtIn)
                addNames(file);
        }
        for (const dsl::NodeType &type : blueprint.nodeTypes) {
            addOperations(type.operations);
            addDeclarations("node_types", type);
        }
        for (const dsl::RelationshipType &type : blueprint.relationshipTypes)
            addDeclarations("relationships", type);
        for (const dsl::DataType &type : blueprint.dataTypes)
            addDeclarations("data_types", type);
        for (const dsl::PropertyDefinition &input : blueprint.inputs)
            addFields(input, input.declaration["default"]);
        for (const dsl::Node &node : blueprint.nodes) {
            addOperations(node.operations);
            addProperties("node_types", node.type, node.definition["properties"]);
            for (const dsl::Relationship &relationship : node.relationships) {
                addProperties("relationships", relationship.type, relationship.definition["properties"]);
                addOperations(relationship.sourceOperations);
                addOperations(relationship.targetOperations);
            }
        }
        addPropertyReads();
    }

    QList<Use> uses;

private:
    void add(const yaml::Path &definition, const SourceRange &range)
    {
        const dsl::BlueprintFile *file = m_blueprint.fileOf(range);
        const QString key = yaml::pathToString(definition) + range.path() + QString::number(range.begin);
        if (!file || file->builtIn || m_seen.contains(key))
            return;
        m_seen.insert(key);
        uses.append({definition, range});
    }

    void addNames(const dsl::BlueprintFile &file)
    {
        for (const Reference &reference : findReferences(*file.document)) {
            const QString name = dsl::isReservedName(m_blueprint.dialect, reference.name)
                                     ? reference.name
                                     : file.prefix + reference.name;
            add({sectionOf(m_blueprint, reference.kind, name), name},
                file.document->rangeOf(*reference.node));
        }
        // A second template of a node adds relationships to the first.
        const Value root = file.document->value();
        for (const Entry &node : root["node_templates"].map()) {
            const yaml::Path path{"node_templates", nameInBlueprint(file, node.name)};
            if (!node.value.contains("type") && homeOf(m_blueprint, path).file != &file)
                add(path, node.keyRange);
        }
    }

    void addOperations(const dsl::Operations &operations)
    {
        for (const dsl::Operation &operation : operations) {
            if (operation.isImplemented())
                add({"plugins", operation.plugin}, operation.mapping.range());
        }
    }

    /// The use is of the first type that declares the property, since later ones only override it.
    void addProperty(const QString &section, const QStringList &hierarchy, const QString &name,
                     const SourceRange &range)
    {
        for (const QString &ancestor : hierarchy) {
            if (const dsl::Type *type = typeIn(m_blueprint, section, ancestor);
                type && type->properties.contains(name))
                return add({section, ancestor, "properties", name}, range);
        }
    }

    /// A type's overrides, and the fields in its defaults.
    void addDeclarations(const QString &section, const dsl::Type &type)
    {
        for (const dsl::PropertyDefinition &property : type.properties) {
            if (property.origin.type != type.name)
                continue;
            addProperty(section, type.hierarchy.mid(0, type.hierarchy.size() - 1), property.name,
                        property.origin.range);
            addFields(property, property.declaration["default"]);
        }
    }

    void addProperties(const QString &section, const QString &typeName, const Value &given)
    {
        const dsl::Type *type = typeIn(m_blueprint, section, typeName);
        for (const Entry &entry : type ? given.map() : ValueMap()) {
            if (const dsl::PropertyDefinition *property = type->properties.find(entry.name)) {
                addProperty(section, type->hierarchy, entry.name, entry.keyRange);
                addFields(*property, entry.value);
            }
        }
    }

    /// The keys of a value that has a data type.
    void addFields(const dsl::PropertyDefinition &property, const Value &value)
    {
        addProperties("data_types", property.type, value);
        for (const Value &item : value.list())
            addProperties("data_types", property.itemType, item);
    }

    /// The steps of a function's path, from a type down through data types.
    void addSteps(const QString &section, const QString &typeName, const ValueList &steps)
    {
        const dsl::Type *type = typeIn(m_blueprint, section, typeName);
        if (const dsl::PropertyDefinition *property =
                type ? type->properties.find(steps.value(0).string()) : nullptr) {
            addProperty(section, type->hierarchy, property->name, steps.first().range());
            addStepsInto(*property, steps.mid(1));
        }
    }

    void addStepsInto(const dsl::PropertyDefinition &property, const ValueList &steps)
    {
        const bool isItem = steps.value(0).isInteger();
        addSteps("data_types", isItem ? property.itemType : property.type, steps.mid(isItem ? 1 : 0));
    }

    void addPropertyReads()
    {
        dsl::visitSites(m_blueprint, [this](const Value &value, const dsl::Site &site) {
            dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
                const ValueList &arguments = call.arguments.list();
                const QString first = arguments.value(0).string();
                if (const dsl::Node *node = m_blueprint.nodes.find(site.nodeNamed(first));
                    node && dsl::takesNode(call.function))
                    addSteps("node_types", node->type, arguments.mid(1));
                else if (const dsl::PropertyDefinition *input = m_blueprint.inputs.find(first);
                         input && call.function == dsl::Function::GetInput)
                    addStepsInto(*input, arguments.mid(1));
            });
        });
    }

    const dsl::Blueprint &m_blueprint;
    QSet<QString> m_seen;
};

bool isInMainFile(const dsl::Blueprint &blueprint, const SourceRange &range)
{
    return range.path() == blueprint.document().file()->path();
}

/// Whether the range is in a file that this line of the main file brings in.
bool comesWith(const dsl::Blueprint &blueprint, const SourceRange &range, const SourceRange &importLine)
{
    const dsl::BlueprintFile *file = blueprint.fileOf(range);
    while (file && file->importer > 0)
        file = &blueprint.files.at(file->importer);
    return file && file->importer == 0 && importLine.contains(file->importRange);
}

/// Whether a use of something that is gone has outlived the edit. `remaining` are the uses after it.
bool isStillThere(const Use &use, const dsl::Blueprint &after, const QList<Use> &remaining)
{
    const auto file = std::ranges::find(after.files, use.range.path(), [](const dsl::BlueprintFile &each) {
        return each.document->file()->path();
    });
    if (file == after.files.end())
        return false;
    const auto isSameUse = [&](const Use &other) {
        return other.definition == use.definition && other.range.path() == use.range.path();
    };
    // What uses a property or a plugin that is gone is known only by its error.
    const auto complains = [&](const Diagnostic &problem) {
        return problem.severity == Severity::Error && problem.range.path() == use.range.path()
               && problem.summary.contains(u'\'' + use.definition.last().string() + u'\'');
    };
    return file->document->file()->text() == use.range.file->text()
           || std::ranges::any_of(remaining, isSameUse) || std::ranges::any_of(after.diagnostics, complains);
}

Failure<QString> stillUsed(const Use &use)
{
    return fail(Tr::tr("%1 also uses '%2', so changing it only here would break the blueprint.")
                    .arg(use.place(), use.definition.last().string()));
}

} // namespace

QString Use::place() const
{
    return dsl::placeOf(range);
}

QList<Use> findUses(const dsl::Blueprint &blueprint)
{
    return UseFinder(blueprint).uses;
}

std::optional<Use> namingAt(const dsl::Blueprint &blueprint, const QString &filePath, int offset)
{
    const auto holds = [&](const SourceRange &range) {
        return range.path() == filePath && range.begin <= offset && offset <= range.end;
    };
    for (const Use &use : findUses(blueprint)) {
        if (holds(use.range))
            return use;
    }
    static const QStringList types{"node_types", "relationships", "data_types"};
    static const QStringList others{"node_templates", "inputs",       "groups",      "plugins",
                                    "outputs",        "capabilities", "input_groups"};
    for (const dsl::BlueprintFile &file : blueprint.files) {
        const Value root = file.document->file()->path() == filePath ? file.document->value() : Value();
        for (const QString &section : types + others) {
            for (const Entry &entry : root[section].map()) {
                const yaml::Path path{section, nameInBlueprint(file, entry.name)};
                if (holds(entry.keyRange))
                    return Use{path, entry.keyRange};
                for (const Entry &property : entry.value["properties"].map()) {
                    if (holds(property.keyRange) && types.contains(section))
                        return Use{path + yaml::Path{"properties", property.name}, property.keyRange};
                }
            }
        }
    }
    return {};
}

QList<Use> usesOf(const dsl::Blueprint &blueprint, const yaml::Path &path)
{
    QList<Use> uses = findUses(blueprint);
    const Value root = blueprint.document().value();
    if (const Value *import = path.value(0) == "imports" ? yaml::valueAt(root, path) : nullptr) {
        uses.removeIf([&](const Use &use) {
            return comesWith(blueprint, use.range, import->range())
                   || !comesWith(blueprint, rangeOf(blueprint, use.definition), import->range());
        });
    } else {
        // Removing it from a file that is imported twice removes it under both names.
        QList<yaml::Path> paths{path};
        for (const QString &twin : path.value(1).isString() ? twinsOf(blueprint, path) : QStringList())
            paths.append(yaml::Path{path.first(), twin} + path.mid(2));
        uses.removeIf([&](const Use &use) { return !paths.contains(use.definition); });
    }
    return uses;
}

Result<> checkImportsReadable(const dsl::Blueprint &blueprint)
{
    for (const Diagnostic &problem : blueprint.diagnostics) {
        // A file that is not YAML is left out of the blueprint, but for its errors.
        const bool isLeftOut =
            problem.range.isValid() && !blueprint.fileOf(problem.range) && !problem.related.isEmpty();
        if (problem.severity != Severity::Error || (!isLeftOut && problem.code != u"import-unreadable"))
            continue;
        // A plugin or a download is not the author's to mend, and knows nothing of this blueprint.
        const SourceRange &line = isLeftOut ? problem.related.last() : problem.range;
        const dsl::BlueprintFile *importer = blueprint.fileOf(line);
        if (importer && importer->isOwn && !line.text().contains(u':')) {
            return fail(Tr::tr("An import cannot be read, so what it uses is not known. Mend %1 first.")
                            .arg(dsl::placeOf(problem.range)));
        }
    }
    return {};
}

Failure<QString> usedByReadOnlyFile(const Use &use)
{
    return fail(Tr::tr("%1 also uses '%2' and is read-only, so this change would break the blueprint.")
                    .arg(use.place(), use.definition.last().string()));
}

Result<> checkUsesEditable(const dsl::Blueprint &blueprint, const yaml::Path &definition)
{
    if (const Result<> readable = checkImportsReadable(blueprint); !readable)
        return readable;
    for (const Use &use : usesOf(blueprint, definition)) {
        if (!checkFileEditable(*blueprint.fileOf(use.range)))
            return usedByReadOnlyFile(use);
    }
    return {};
}

Result<> checkImportsStillServed(const dsl::Blueprint &before, const dsl::Blueprint &after)
{
    if (const Result<> readable = checkImportsReadable(after); !readable)
        return readable;
    // An import that cannot be had just now may well define what seems to be missing.
    const bool lacksImport = std::ranges::any_of(after.diagnostics, [](const Diagnostic &problem) {
        return problem.severity == Severity::Error
               && (problem.code.startsWith(u"import-") || problem.code.endsWith(u"-unavailable"));
    });
    const QList<Use> remaining = findUses(after);
    for (const Use &use : findUses(before)) {
        const SourceRange defined = rangeOf(before, use.definition);
        if (isInMainFile(before, use.range) || !defined.isValid() || rangeOf(after, use.definition).isValid()
            || (lacksImport && !isInMainFile(before, defined)))
            continue;
        if (isStillThere(use, after, remaining))
            return stillUsed(use);
    }
    return {};
}

} // namespace cyano::edit
