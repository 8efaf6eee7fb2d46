#include "core/blueprint/edit/operations.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/edit/extraction.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"

#include <algorithm>

namespace cyano::edit {

namespace {

/// One compile serves until a command changes the imports.
class Imports
{
public:
    explicit Imports(dsl::ImportResolver &resolver) : m_resolver(resolver) {}

    const dsl::Blueprint &of(const yaml::Document &document)
    {
        if (!m_compiled || m_compiled->document().value()["imports"] != document.value()["imports"])
            m_compiled = dsl::compile(document.file(), m_resolver);
        return *m_compiled;
    }

    dsl::ImportResolver &resolver() const { return m_resolver; }

    bool defineNode(const yaml::Document &document, const QString &name)
    {
        return of(document).nodes.contains(name) && !hasTemplate(of(document).document(), name);
    }

private:
    dsl::ImportResolver &m_resolver;
    dsl::BlueprintPtr m_compiled;
};

struct Request
{
    const yaml::Document &document;
    const Value &fields;
    Imports &imports;
    QList<SourceFilePtr> *newFiles;

    const QString &text(const char *field) const { return fields[QLatin1StringView(field)].string(); }
    bool knows(const QString &node) const
    {
        return hasTemplate(document, node) || imports.defineNode(document, node);
    }
};

Failure<QString> unknownNode(const Request &request, const QString &name)
{
    return fail(withSuggestion(Tr::tr("This file has no node called '%1'.").arg(name), name,
                               request.document.value()["node_templates"].map().names()));
}

Failure<QString> nameTaken(const QString &name)
{
    return fail(Tr::tr("There is already a node called '%1'.").arg(name));
}

Result<TextEdits> addNode(const Request &request)
{
    const QString &name = request.text("name");
    if (request.knows(name))
        return nameTaken(name);
    const auto node = yaml::Fragment::map().with("type", request.text("type"));
    return addTemplates(request.document, yaml::Fragment::map().with(name, node));
}

Result<TextEdits> removeNode(const Request &request)
{
    const QString &name = request.text("name");
    if (!hasTemplate(request.document, name))
        return unknownNode(request, name);
    return removeTemplates(request.document, {name});
}

Result<TextEdits> renameNode(const Request &request)
{
    const QString &name = request.text("name");
    const QString &to = request.text("to");
    if (!hasTemplate(request.document, name))
        return unknownNode(request, name);
    if (to != name && request.knows(to))
        return nameTaken(to);
    if (const Result<> allowed = checkUnusedByImports(request.imports.of(request.document), nodePath(name));
        to != name && !allowed)
        return allowed.failure();
    return renameTemplates(request.document, {{name, to}});
}

Result<TextEdits> set(const Request &request)
{
    return putValue(request.document, request.fields["path"].list(), request.fields["value"]);
}

Result<TextEdits> unset(const Request &request)
{
    return yaml::removeValue(request.document, request.fields["path"].list());
}

Result<TextEdits> addRelationship(const Request &request)
{
    const QString &source = request.text("source");
    const QString &target = request.text("target");
    if (!hasTemplate(request.document, source))
        return unknownNode(request, source);
    if (!request.knows(target))
        return unknownNode(request, target);
    return appendRelationship(request.document, source, request.text("type"), target);
}

Result<TextEdits> removeRelationship(const Request &request)
{
    const QString &source = request.text("source");
    if (!hasTemplate(request.document, source))
        return unknownNode(request, source);
    // The last of equal ones, so that removing undoes adding.
    const ValueList items = request.document.value()["node_templates"][source]["relationships"].list();
    for (qint64 i = items.size() - 1; i >= 0; --i) {
        if (items[i]["type"] == request.fields["type"] && items[i]["target"] == request.fields["target"])
            return removeRelationshipItems(request.document, {relationshipsPath(source) << i});
    }
    return fail(Tr::tr("'%1' has no %2 relationship to '%3'.")
                    .arg(source, request.text("type"), request.text("target")));
}

Result<TextEdits> extract(const Request &request)
{
    if (!request.newFiles)
        return fail(Tr::tr("No file can be made here."));
    QStringList nodes;
    for (const Value &node : request.fields["nodes"].list()) {
        if (!request.knows(node.string()))
            return unknownNode(request, node.toPythonString());
        nodes.append(node.string());
    }
    dsl::ImportResolver &resolver = request.imports.resolver();
    const Result<Extraction> extraction = extractComponent(*dsl::compile(request.document.file(), resolver),
                                                           nodes, request.text("name"), resolver);
    if (!extraction)
        return extraction.failure();
    request.newFiles->append(extraction->child);
    return extraction->edits;
}

struct Operation
{
    QString name;
    QStringList fields;
    Result<TextEdits> (*run)(const Request &);
};

Result<> checkFields(const Operation &operation, const Value &fields)
{
    const auto isStep = [](const Value &step) { return step.isString() || step.isInteger(); };
    for (const QString &name : operation.fields) {
        const Value &field = fields[name];
        if (!fields.contains(name))
            return fail(Tr::tr("'%1' is missing.").arg(name));
        if (name == u"path" && (field.list().isEmpty() || !std::ranges::all_of(field.list(), isStep)))
            return fail(Tr::tr("'path' must be a list of keys and indices."));
        if (name == u"nodes" && field.list().isEmpty())
            return fail(Tr::tr("'nodes' must be a list of names."));
        if (name != u"path" && name != u"value" && name != u"nodes" && field.string().isEmpty())
            return fail(Tr::tr("'%1' must be a string that is not empty.").arg(name));
    }
    for (const Entry &field : fields.map()) {
        if (field.name != u"op" && !operation.fields.contains(field.name))
            return fail(Tr::tr("%1 has no field '%2'.").arg(operation.name, field.name));
    }
    return {};
}

Result<TextEdits> run(const Request &request)
{
    static const OrderedMap<Operation> operations = {
        {"add_node", {"name", "type"}, addNode},
        {"remove_node", {"name"}, removeNode},
        {"rename_node", {"name", "to"}, renameNode},
        {"set", {"path", "value"}, set},
        {"unset", {"path"}, unset},
        {"add_relationship", {"source", "type", "target"}, addRelationship},
        {"remove_relationship", {"source", "type", "target"}, removeRelationship},
        {"extract_component", {"name", "nodes"}, extract},
    };
    const Operation *operation = operations.find(request.text("op"));
    if (!operation) {
        return fail(withSuggestion(Tr::tr("'op' must be one of %1.").arg(operations.names().join(u", ")),
                                   request.text("op"), operations.names()));
    }
    if (const Result<> checked = checkFields(*operation, request.fields); !checked)
        return checked.failure();
    return operation->run(request);
}

/// Whether the edit may have taken away something that other files can name.
bool losesDefinitions(const Value &before, const Value &after)
{
    const auto differ = [&](const QString &section) { return before[section] != after[section]; };
    const auto losesName = [&](const QString &section) {
        return std::ranges::any_of(before[section].map(),
                                   [&](const Entry &each) { return !after[section].contains(each.name); });
    };
    return differ("imports") || differ("node_types")
           || std::ranges::any_of(
               QStringList{"inputs", "node_templates", "groups", "plugins", "relationships", "data_types"},
               losesName);
}

} // namespace

Result<SourceFilePtr> applyOperations(const SourceFilePtr &file, const Value &operations,
                                      dsl::ImportResolver &resolver, QList<SourceFilePtr> *newFiles)
{
    if (!operations.isList())
        return fail(Tr::tr("The commands must be a JSON list."));
    if (operations.list().isEmpty())
        return file;
    const yaml::DocumentPtr document = yaml::Document::parse(file);
    for (const Diagnostic &diagnostic : document->diagnostics()) {
        if (diagnostic.severity == Severity::Error) {
            const Position at = diagnostic.range.start();
            return fail(QString("%1:%2:%3: %4")
                            .arg(file->path(), QString::number(at.line), QString::number(at.column),
                                 diagnostic.message()));
        }
    }

    Imports imports(resolver);
    yaml::Draft draft(*document);
    for (qsizetype i = 0; i < operations.list().size(); ++i) {
        draft.apply(run({draft.document(), operations.list().at(i), imports, newFiles}));
        if (draft.hasFailed())
            return fail(Tr::tr("Command %1: %2").arg(QString::number(i + 1), draft.edits().error()));
    }
    const SourceFilePtr edited = draft.document().file();
    if (losesDefinitions(document->value(), draft.document().value())) {
        if (const Result<> served =
                checkImportsStillServed(*dsl::compile(file, resolver), *dsl::compile(edited, resolver));
            !served)
            return served.failure();
    }
    return edited;
}

} // namespace cyano::edit
