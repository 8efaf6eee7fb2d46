#include "core/blueprint/edit/operations.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/edit/extraction.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/node_retyping.h"
#include "core/blueprint/edit/nodes.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/sharers.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/last_parse.h"

#include <algorithm>

namespace cyano::edit {

namespace {

/// A blueprint's files as the commands so far have left them.
class EditedBlueprint
{
public:
    EditedBlueprint(const yaml::Document &main, dsl::ImportResolver &resolver)
        : m_main(main), m_resolver(resolver)
    {
    }

    const yaml::Draft &main() const { return m_main; }
    EditedImports &resolver() { return m_resolver; }

    /// Holds only the files. One compile finds them, until a command changes the imports.
    const dsl::Blueprint &files()
    {
        if (!m_compiled) {
            m_compiled = dsl::compile(m_main.document().file(), m_resolver);
            m_files.files = m_compiled->files;
        }
        return m_files;
    }

    Result<> checkReadable()
    {
        files();
        return checkImportsReadable(*m_compiled);
    }

    Result<> apply(const EditResult &edits)
    {
        if (!edits)
            return edits.failure();
        const Value imports = m_main.document().value()["imports"];
        m_main.apply(edits->main);
        if (m_main.hasFailed())
            return m_main.edits().failure();
        if (imports != m_main.document().value()["imports"])
            m_compiled.reset();
        else if (m_compiled && !edits->main.isEmpty())
            m_files.files.first().document = yaml::parseOrReuseLast(m_main.document().file());
        for (const FileEdits &other : edits->imported) {
            if (const Result<> applied = applyToImport(other); !applied)
                return applied;
        }
        return {};
    }

    /// Each imported file that has changed, as it was, and its draft.
    std::map<QString, std::pair<yaml::DocumentPtr, yaml::Draft>> imported;

private:
    Result<> applyToImport(const FileEdits &edits)
    {
        files();
        const QString path = edits.file->path();
        const auto pathOf = [](const dsl::BlueprintFile &file) { return file.document->file()->path(); };
        const dsl::BlueprintFile old = *std::ranges::find(m_files.files, path, pathOf);
        yaml::Draft &draft = imported.try_emplace(path, old.document, *old.document).first->second.second;
        draft.apply(edits.edits);
        if (draft.hasFailed())
            return draft.edits().failure();
        m_resolver.files.removeIf([&](const SourceFilePtr &file) { return file->path() == path; });
        m_resolver.files.append(draft.document().file());
        for (dsl::BlueprintFile &file : m_files.files) {
            if (isSameFile(file, old))
                file.document = yaml::parseOrReuseLast(m_resolver.edited(file.document->file()));
        }
        return {};
    }

    yaml::Draft m_main;
    EditedImports m_resolver;
    dsl::BlueprintPtr m_compiled;
    dsl::Blueprint m_files;
};

struct Request
{
    const yaml::Document &document;
    const Value &fields;
    EditedBlueprint &blueprint;
    QList<SourceFilePtr> *newFiles;
    QStringList *notes;

    const QString &text(const char *field) const { return fields[QLatin1StringView(field)].string(); }
    bool knows(const QString &node) const
    {
        return hasTemplate(document, node) || !homesOf(blueprint.files(), nodePath(node)).isEmpty();
    }
};

Failure<QString> unknownNode(const Request &request, const QString &name)
{
    QStringList names;
    for (const dsl::BlueprintFile &file : request.blueprint.files().files) {
        const Value root = file.document->value();
        for (const QString &written : root["node_templates"].map().names())
            names.append(nameInBlueprint(file, written));
    }
    return fail(withSuggestion(Tr::tr("The blueprint has no node called '%1'.").arg(name), name, names));
}

Result<> checkChangeable(const Request &request, const QString &node)
{
    if (!request.knows(node))
        return unknownNode(request, node);
    return checkEditable(request.blueprint.files(), node);
}

Failure<QString> nameTaken(const QString &name)
{
    return fail(Tr::tr("There is already a node called '%1'.").arg(name));
}

EditResult addNode(const Request &request)
{
    const QString &name = request.text("name");
    if (request.knows(name))
        return nameTaken(name);
    const auto node = yaml::Fragment::map().with("type", request.text("type"));
    return addTemplates(request.document, yaml::Fragment::map().with(name, node));
}

EditResult removeNode(const Request &request)
{
    const QString &name = request.text("name");
    if (const Result<> allowed = checkChangeable(request, name); !allowed)
        return allowed.failure();
    Drafts drafts(request.blueprint.files());
    draftRemoval(drafts, request.blueprint.files(), {name});
    return drafts.edits();
}

EditResult renameNode(const Request &request)
{
    const QString &name = request.text("name");
    const QString &to = request.text("to");
    if (const Result<> allowed = checkChangeable(request, name); !allowed)
        return allowed.failure();
    if (const Result<> readable = request.blueprint.checkReadable(); !readable && to != name)
        return readable.failure();
    return renameDefinition(request.blueprint.files(), nodePath(name), to);
}

EditResult renameAny(const Request &request)
{
    const yaml::Path &path = request.fields["path"].list();
    const bool isProperty = path.size() == 4 && path[2] == "properties" && path[0] != "node_templates";
    if ((path.size() != 2 && !isProperty) || !std::ranges::all_of(path, &Value::isString))
        return fail(
            Tr::tr("'path' must lead to a definition, such as an input or a type, or to a type's property."));
    return renameDefinition(*dsl::compile(request.document.file(), request.blueprint.resolver()), path,
                            request.text("to"));
}

EditResult changeType(const Request &request)
{
    const QString &name = request.text("name");
    if (const Result<> allowed = checkChangeable(request, name); !allowed)
        return allowed.failure();
    dsl::ImportResolver &resolver = request.blueprint.resolver();
    const Result<TypeChange> change = changeNodeType(*dsl::compile(request.document.file(), resolver), name,
                                                     request.text("type"), {}, resolver);
    if (!change)
        return change.failure();
    for (const Consequence &consequence :
         request.notes ? change->dropped + change->effects : QList<Consequence>())
        request.notes->append(name + ": " + consequence.text);
    return change->edits;
}

/// Whether a path may lead into a definition that an import holds.
bool mayLeadElsewhere(const yaml::Document &main, const yaml::Path &path)
{
    // Of the other sections, the main file may repeat an import's entry in order to override it.
    static const QStringList sections = {"inputs",        "node_templates", "node_types",
                                         "relationships", "data_types",     "groups",
                                         "policies",      "outputs",        "capabilities"};
    if (!sections.contains(path.first().string()) || !path.value(1).isString())
        return false;
    const Value root = main.value();
    const Value *own = yaml::valueAt(root, path.first(2));
    const bool onlyRelates =
        own && path.first() == "node_templates" && own->map().names() == QStringList("relationships");
    return !own || (onlyRelates && path.size() > 2 && path[2] != "relationships");
}

EditResult editPath(const Request &request, const PathEdit &edit)
{
    const yaml::Path &path = request.fields["path"].list();
    if (!mayLeadElsewhere(request.document, path))
        return edit(request.document, path);
    return editAtHome(request.blueprint.files(), path,
                      [&](const Home &home) { return edit(home.document(), home.path); });
}

EditResult set(const Request &request)
{
    return editPath(request, [&](const yaml::Document &document, const yaml::Path &path) {
        return putValue(document, path, request.fields["value"]);
    });
}

EditResult unset(const Request &request)
{
    return editPath(request, yaml::removeValue);
}

EditResult addRelationship(const Request &request)
{
    const QString &source = request.text("source");
    const QString &target = request.text("target");
    if (!request.knows(target))
        return unknownNode(request, request.knows(source) ? target : source);
    if (hasTemplate(request.document, source))
        return appendRelationship(request.document, source, request.text("type"), target);
    if (const Result<> allowed = checkChangeable(request, source); !allowed)
        return allowed.failure();
    Drafts drafts(request.blueprint.files());
    draftRelationship(drafts, request.blueprint.files(), source, request.text("type"), target);
    return drafts.edits();
}

EditResult removeRelationship(const Request &request)
{
    const QString &source = request.text("source");
    if (!request.knows(source))
        return unknownNode(request, source);
    const dsl::Blueprint &files = request.blueprint.files();
    // The last of equal ones, so that removing undoes adding.
    qint64 found = -1;
    qint64 index = 0;
    for (const Home &home : homesOf(files, nodePath(source))) {
        for (const Value &item : (*home.value())["relationships"].list()) {
            if (nameInBlueprint(*home.file, item["type"].string()) == request.text("type")
                && nameInBlueprint(*home.file, item["target"].string()) == request.text("target"))
                found = index;
            ++index;
        }
    }
    if (found < 0) {
        return fail(Tr::tr("'%1' has no %2 relationship to '%3'.")
                        .arg(source, request.text("type"), request.text("target")));
    }
    Drafts drafts(files);
    draftDisconnection(drafts, files, {relationshipsPath(source) << found});
    return drafts.edits();
}

EditResult extract(const Request &request)
{
    if (!request.newFiles)
        return fail(Tr::tr("Nodes cannot be extracted here, because no new file can be written."));
    QStringList nodes;
    for (const Value &node : request.fields["nodes"].list()) {
        if (!request.knows(node.string()))
            return unknownNode(request, node.toPythonString());
        nodes.append(node.string());
    }
    dsl::ImportResolver &resolver = request.blueprint.resolver();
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
    EditResult (*run)(const Request &);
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

EditResult run(const Request &request)
{
    static const OrderedMap<Operation> operations = {
        {"add_node", {"name", "type"}, addNode},
        {"remove_node", {"name"}, removeNode},
        {"rename_node", {"name", "to"}, renameNode},
        {"rename", {"path", "to"}, renameAny},
        {"change_type", {"name", "type"}, changeType},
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
                                      dsl::ImportResolver &resolver, QList<SourceFilePtr> *newFiles,
                                      QList<FileEdits> *imported, QStringList *notes)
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

    EditedBlueprint blueprint(*document, resolver);
    for (qsizetype i = 0; i < operations.list().size(); ++i) {
        const Request request{blueprint.main().document(), operations.list().at(i), blueprint, newFiles,
                              notes};
        if (const Result<> applied = blueprint.apply(run(request)); !applied)
            return fail(Tr::tr("Command %1: %2").arg(QString::number(i + 1), applied.error()));
    }
    const SourceFilePtr edited = blueprint.main().document().file();
    bool loses = losesDefinitions(document->value(), blueprint.main().document().value());
    for (const auto &[path, change] : blueprint.imported) {
        const auto &[original, draft] = change;
        if (draft.document().file()->text() == original->file()->text())
            continue;
        if (!imported) {
            return fail(
                Tr::tr(
                    "The commands would also change %1, so the result cannot go to another file. Edit the blueprint in place, or edit a copy of its folder.")
                    .arg(path));
        }
        imported->append({original->file(), *draft.edits()});
        loses = loses || losesDefinitions(original->value(), draft.document().value());
    }
    if (loses) {
        if (const Result<> served = checkImportsStillServed(*dsl::compile(file, resolver),
                                                            *dsl::compile(edited, blueprint.resolver()));
            !served)
            return served.failure();
    }
    return edited;
}

} // namespace cyano::edit
