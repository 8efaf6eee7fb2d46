#include "core/blueprint/edit/node_retyping.h"

#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/conform.h"
#include "core/blueprint/dsl/function_sites.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/edit/sharers.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"

namespace cyano::edit {

namespace {

Result<dsl::BlueprintPtr> compileRetyped(const dsl::Blueprint &blueprint, const EditResult &edits,
                                         dsl::ImportResolver &resolver)
{
    if (!edits)
        return edits.failure();
    EditedImports imports(resolver);
    for (const FileEdits &file : edits->byFile(blueprint)) {
        const Result<SourceFilePtr> edited = file.result();
        if (!edited)
            return edited.failure();
        imports.files.append(*edited);
    }
    return dsl::compile(imports.edited(blueprint.document().file()), imports);
}

struct Misfit
{
    /// Below the node.
    yaml::Path path;
    Consequence consequence;
};

void findMisfitProperties(const dsl::Blueprint &types, const dsl::Schema &schema, const Value &given,
                          const yaml::Path &path, QList<Misfit> &misfits)
{
    for (const Entry &entry : dsl::asFunctionCall(given) ? ValueMap() : given.map()) {
        const yaml::Path own = path + yaml::Path{entry.name};
        const QString name = yaml::pathToString(own.mid(1));
        const dsl::PropertyDefinition *property = schema.find(entry.name);
        const dsl::DataType *parts = property ? types.dataTypes.find(property->type) : nullptr;
        QString text;
        if (!property) {
            text = Tr::tr("The property %1 is removed, because the new type does not have it.").arg(name);
        } else if (parts && entry.value.isMap()) {
            findMisfitProperties(types, parts->properties, entry.value, own, misfits);
        } else if (!dsl::asFunctionCall(entry.value)
                   && (parts || !dsl::fitsPrimitive(entry.value, property->type))) {
            text = Tr::tr("The property %1 is removed, because the new type needs a value of the type %2.")
                       .arg(name, property->type);
        }
        if (!text.isEmpty())
            misfits.append({own, {text, entry.keyRange}});
    }
}

QList<Misfit> misfitsOf(const dsl::Blueprint &types, const dsl::NodeType &type, const dsl::Node &node,
                        const Value &written)
{
    QList<Misfit> misfits;
    findMisfitProperties(types, type.properties, written["properties"], {"properties"}, misfits);
    for (const Entry &interface : written["interfaces"].map()) {
        for (const Entry &entry : interface.value.map()) {
            const QString name = interface.name + u'.' + entry.name;
            const dsl::Operation *before = node.operations.find(name);
            const dsl::Operation *after = type.operations.find(name);
            // It only gave inputs or settings to what the old type ran.
            if (before && before->isImplemented() && !before->origin.type.isEmpty()
                && (!after || after->mapping.string().isEmpty())) {
                misfits.append({{"interfaces", interface.name, entry.name},
                                {Tr::tr("The settings of the operation %1 are removed, because the new type "
                                        "does not run it.")
                                     .arg(entry.name),
                                 entry.keyRange}});
            }
        }
    }
    return misfits;
}

Result<TextEdits> dropMisfit(const yaml::Document &document, const yaml::Path &node, const yaml::Path &below)
{
    // Without its emptied key, a mapping that merges another would get that one's value.
    for (qsizetype depth = 0; depth < below.size(); ++depth) {
        const yaml::Node *above = yaml::resolved(yaml::definitionAt(document, node + below.first(depth)));
        if (above && std::ranges::any_of(above->children, &yaml::Node::isMergeKey))
            return editValue(document, node + below, Reach::OnlyHere, yaml::removeValue);
    }
    return unsetValue(document, node + below);
}

yaml::Path pathOfProblem(const dsl::Blueprint &blueprint, const Diagnostic &problem)
{
    const dsl::BlueprintFile *file = blueprint.fileOf(problem.range);
    const yaml::Node *node = file ? file->document->nodeAt(problem.range.end - 1) : nullptr;
    return node ? yaml::pathOf(*node) : yaml::Path();
}

void addNewErrors(const dsl::Blueprint &before, const dsl::Blueprint &after, const QString &changed,
                  QList<Consequence> &effects)
{
    const auto keyOf = [](const dsl::Blueprint &blueprint, const Diagnostic &problem) -> QString {
        // A fault in a shared value is reported for its first user, which may be another node now.
        const yaml::Path path = pathOfProblem(blueprint, problem);
        return path.value(0) == "dsl_definitions" ? QString(problem.code + yaml::pathToString(path))
                                                  : problem.summary;
    };
    QStringList known;
    for (const Diagnostic &problem : before.diagnostics)
        known.append(keyOf(before, problem));
    for (const Diagnostic &problem : after.diagnostics) {
        if (problem.severity != Severity::Error || known.removeOne(keyOf(after, problem)))
            continue;
        // It names the definition, since the line is in a text that the user has not seen.
        const yaml::Path owner = pathOfProblem(after, problem).mid(0, 2);
        const bool isOwn = owner.isEmpty() || owner == homeOf(after, nodePath(changed)).path;
        const QString name = yaml::pathToString(
            owner.size() == 2 && owner.value(0) == "node_templates" ? owner.mid(1) : owner);
        effects.append({isOwn ? problem.summary : Tr::tr("%1 breaks: %2").arg(name, problem.summary),
                        problem.range, true});
    }
}

void addMovedHosts(const dsl::Blueprint &before, const dsl::Blueprint &after, const dsl::Node &changed,
                   QList<Consequence> &effects)
{
    QStringList moved;
    for (const dsl::Node &node : before.nodes) {
        const dsl::Node *now = after.nodes.find(node.name);
        if (now && now->host != node.host && node.name != changed.name)
            moved.append(node.name);
    }
    if (moved.isEmpty())
        return;
    const QString text = changed.host == changed.name
                             ? Tr::tr("%1 is no longer a host, so the scripts of %2 no longer run on it.")
                             : Tr::tr("%1 becomes a host, so the scripts of %2 now run on it.");
    effects.append({text.arg(changed.name, dsl::quotedList(moved)), changed.nameRange});
}

/// Whether the node runs anything else than it did.
bool addChangedOperations(const dsl::Node &before, const dsl::Node &after, QList<Consequence> &effects)
{
    QStringList lost;
    QStringList replaced;
    for (const dsl::Operation &operation : before.operations) {
        const dsl::Operation *now = after.operations.find(operation.name);
        if (operation.isImplemented() && (!now || now->mapping != operation.mapping))
            (now && now->isImplemented() ? replaced : lost).append(operation.shortName());
    }
    lost.removeDuplicates();
    replaced.removeDuplicates();
    if (!lost.isEmpty())
        effects.append(
            {Tr::tr("These operations of the old type no longer run: %1.").arg(dsl::quotedList(lost))});
    if (!replaced.isEmpty())
        effects.append({Tr::tr("The new type runs other code for %1.").arg(dsl::quotedList(replaced))});
    return !lost.isEmpty() || !replaced.isEmpty();
}

/// The compiler cannot tell which runtime properties a node will have.
void addDoubtfulReads(const dsl::Blueprint &blueprint, const dsl::Node &before, const dsl::Node &after,
                      bool runsOtherCode, QList<Consequence> &effects)
{
    QStringList names;
    dsl::visitSites(blueprint, [&](const Value &value, const dsl::Site &site) {
        dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
            const ValueList &arguments = call.arguments.list();
            const QString name = arguments.value(1).string();
            if (dsl::takesNode(call.function) && call.function != dsl::Function::GetProperty
                && !name.isEmpty() && site.nodeNamed(arguments.first().string()) == after.name
                && !after.properties.contains(name) && (runsOtherCode || before.properties.contains(name)))
                names.append(name);
        });
    });
    names.removeDuplicates();
    if (!names.isEmpty()) {
        effects.append(
            {Tr::tr("The blueprint reads %1 from %2 at run time. Check that the new type sets the same.")
                 .arg(dsl::quotedList(names), after.name)});
    }
}

void addUnsuitedRelationships(const dsl::Blueprint &before, const dsl::Blueprint &after, const QString &name,
                              QList<Consequence> &effects)
{
    constexpr int mostChecked = 50;
    int checked = 0;
    const auto fitIn = [&](const dsl::Blueprint &nodes, const QString &source,
                           const dsl::Relationship &link) {
        const dsl::Node *from = nodes.nodes.find(source);
        const dsl::Node *to = nodes.nodes.find(link.target);
        // Ranked without the nodes, since any type suits a pair that already uses it.
        dsl::Blueprint types = after;
        types.nodes = {};
        const auto choices =
            from && to ? rankRelationshipTypes(types, from->type, to->type) : QList<RelationshipChoice>();
        const auto found = std::ranges::find(choices, link.type, &RelationshipChoice::type);
        return found == choices.end() ? RelationshipChoice::Fit::General : found->fit;
    };
    for (const dsl::Node &node : before.nodes) {
        for (const dsl::Relationship &link : node.relationships) {
            if ((node.name != name && link.target != name) || ++checked > mostChecked
                || fitIn(before, node.name, link) == RelationshipChoice::Fit::Other
                || fitIn(after, node.name, link) != RelationshipChoice::Fit::Other)
                continue;
            effects.append({Tr::tr("%1 keeps its %2 relationship to %3, which is meant for other types.")
                                .arg(node.name, link.type.section(u'.', -1), link.target),
                            link.definition.range()});
        }
    }
}

} // namespace

Result<TypeChange> changeNodeType(const dsl::Blueprint &blueprint, const QString &name,
                                  const QString &typeName, const QString &import,
                                  dsl::ImportResolver &imports)
{
    const dsl::Node *node = blueprint.nodes.find(name);
    if (!node)
        return fail(
            withSuggestion(Tr::tr("There is no node called '%1'.").arg(name), name, blueprint.nodes.names()));
    const Home home = homeOf(blueprint, nodePath(name));
    if (const Result<> editable = checkFileEditable(*home.file); !editable)
        return editable.failure();
    if (node->type == typeName)
        return TypeChange();

    Drafts drafts(blueprint);
    dsl::BlueprintPtr withImport;
    if (!blueprint.nodeTypes.contains(typeName) && !import.isEmpty()) {
        addPreamble(drafts.main(), {import});
        const Result<dsl::BlueprintPtr> compiled = compileRetyped(blueprint, drafts.edits(), imports);
        if (!compiled)
            return compiled.failure();
        withImport = *compiled;
    }
    const dsl::Blueprint &types = withImport ? *withImport : blueprint;
    const dsl::NodeType *type = types.nodeTypes.find(typeName);
    if (!type) {
        return fail(withSuggestion(Tr::tr("No import defines a node type called '%1'.").arg(typeName),
                                   typeName, types.nodeTypes.names()));
    }
    const Result<QString> spelt = nameInFile(*home.file, type->name);
    if (!spelt)
        return spelt.failure();

    TypeChange change;
    yaml::Draft &draft = drafts.of(*home.file);
    draft.apply(assignValue(draft.document(), home.path + yaml::Path{"type"}, *spelt));
    for (const Misfit &misfit : misfitsOf(types, *type, *node, *home.value())) {
        change.dropped.append(misfit.consequence);
        draft.apply(dropMisfit(draft.document(), home.path, misfit.path));
        // Removing a key that overrode a merged one brings that back.
        if (yaml::valueAt(draft.document().value(), home.path + misfit.path))
            draft.apply(dropMisfit(draft.document(), home.path, misfit.path));
    }
    const EditResult edits = drafts.edits();
    const Result<dsl::BlueprintPtr> compiled = compileRetyped(blueprint, edits, imports);
    if (!compiled)
        return compiled.failure();
    change.edits = *edits;

    const dsl::Blueprint &after = **compiled;
    addNewErrors(blueprint, after, name, change.effects);
    if (const dsl::Node *now = after.nodes.find(name)) {
        addMovedHosts(blueprint, after, *node, change.effects);
        const bool runsOtherCode = addChangedOperations(*node, *now, change.effects);
        addDoubtfulReads(after, *node, *now, runsOtherCode, change.effects);
        addUnsuitedRelationships(blueprint, after, name, change.effects);
    }
    if (const QStringList twins = twinsOf(blueprint, nodePath(name)); !twins.isEmpty()) {
        change.effects.append({Tr::tr("Its file is imported more than once, so the type of %1 changes too.")
                                   .arg(dsl::quotedList(twins))});
    }
    return change;
}

} // namespace cyano::edit
