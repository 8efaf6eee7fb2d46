#include "core/blueprint/edit/uses.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/reporter.h"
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
    case DataType:
        break;
    }
    return "data_types";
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
        const dsl::NodeType *type = blueprint.nodeTypes.find(name);
        const dsl::PropertyDefinition *found = section == u"inputs" ? blueprint.inputs.find(name)
                                               : type ? type->properties.find(definition.last().string())
                                                      : nullptr;
        return found ? found->origin.range : SourceRange();
    }
    // A template without a type only adds relationships to another.
    if (const dsl::Node *node = blueprint.nodes.find(name); section == u"node_templates")
        return node && !node->type.isEmpty() ? node->range : SourceRange();
    return section == u"groups"          ? in(blueprint.groups)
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
            for (const dsl::PropertyDefinition &property : type.properties) {
                if (property.origin.type == type.name && type.hierarchy.size() > 1)
                    addProperty(type.hierarchy.first(type.hierarchy.size() - 1), property.name,
                                property.origin.range);
            }
        }
        for (const dsl::Node &node : blueprint.nodes) {
            addOperations(node.operations);
            for (const Entry &property : node.definition["properties"].map())
                addProperty(node.typeHierarchy, property.name, property.keyRange);
            for (const dsl::Relationship &relationship : node.relationships) {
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
            const QString name =
                reference.name.startsWith(u"cloudify.") ? reference.name : file.prefix + reference.name;
            add({sectionOf(m_blueprint, reference.kind, name), name},
                file.document->rangeOf(*reference.node));
        }
        // A second template of a node adds relationships to the first.
        const Value root = file.document->value();
        for (const Entry &node : root["node_templates"].map()) {
            if (file.importer >= 0
                && m_blueprint.document().value()["node_templates"].contains(file.prefix + node.name))
                add({"node_templates", QString(file.prefix + node.name)}, node.keyRange);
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
    void addProperty(const QStringList &hierarchy, const QString &name, const SourceRange &range)
    {
        for (const QString &ancestor : hierarchy) {
            if (const dsl::NodeType *type = m_blueprint.nodeTypes.find(ancestor);
                type && type->properties.contains(name))
                return add({"node_types", ancestor, "properties", name}, range);
        }
    }

    void addPropertyReads()
    {
        dsl::visitSites(m_blueprint, [this](const Value &value, const dsl::Site &site) {
            dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
                const ValueList &arguments = call.arguments.list();
                const dsl::Node *node = m_blueprint.nodes.find(site.nodeNamed(arguments.value(0).string()));
                if (node && dsl::takesNode(call.function) && arguments.value(1).isString())
                    addProperty(node->typeHierarchy, arguments[1].string(), arguments[1].range());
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
        uses.removeIf([&](const Use &use) { return use.definition != path; });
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

Result<> checkUnusedByImports(const dsl::Blueprint &blueprint, const yaml::Path &definition)
{
    if (const Result<> readable = checkImportsReadable(blueprint); !readable)
        return readable;
    if (std::ranges::all_of(blueprint.files.mid(1), &dsl::BlueprintFile::builtIn))
        return {};
    for (const Use &use : usesOf(blueprint, definition)) {
        if (!isInMainFile(blueprint, use.range))
            return stillUsed(use);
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
    for (const Use &use : findUses(before)) {
        const SourceRange defined = rangeOf(before, use.definition);
        if (isInMainFile(before, use.range) || !defined.isValid() || rangeOf(after, use.definition).isValid()
            || (lacksImport && !isInMainFile(before, defined)))
            continue;
        const auto holdsUse = [&](const dsl::BlueprintFile &file) {
            return file.document->file()->path() == use.range.path();
        };
        if (std::ranges::any_of(after.files, holdsUse))
            return stillUsed(use);
    }
    return {};
}

} // namespace cyano::edit
