#include "core/blueprint/edit/clipboard.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/emitter.h"
#include "core/blueprint/yaml/lines.h"

#include <QSet>

#include <algorithm>

namespace cyano::edit {

namespace {

using yaml::Fragment;
using Nodes = QList<const yaml::Node *>;

void addEntry(Fragment &mapping, const QString &name, Fragment value)
{
    mapping.value = {};
    value.key = name;
    mapping.children.push_back(std::move(value));
}

Fragment anchored(const yaml::Node &node)
{
    Fragment value = node.value;
    value.anchor = node.anchor;
    return value;
}

/// The anchors that a node uses, less those that are `known` or that it defines first.
void findBorrowedAnchors(const yaml::Node &node, QSet<const yaml::Node *> &known, Nodes &borrowed)
{
    if (node.target && !known.contains(node.target))
        borrowed.append(node.target);
    if (node.target || !node.anchor.isEmpty())
        known.insert(yaml::resolved(&node));
    for (const yaml::Node *child : node.children)
        findBorrowedAnchors(*child, known, borrowed);
}

struct Excerpt
{
    Fragment templates = Fragment::map();
    Nodes borrowedAnchors;
};

/// Templates as they are written, each with the comments just above it.
Excerpt excerptOf(const yaml::Document &document, const QSet<QString> &names)
{
    const yaml::Lines lines(document);
    const yaml::Node *section = yaml::resolved(yaml::definitionAt(document, {"node_templates"}));
    Excerpt excerpt;
    QSet<const yaml::Node *> known;
    for (const Entry &entry : section ? section->value.map() : ValueMap()) {
        if (!names.contains(entry.name))
            continue;
        const yaml::Node &node = *yaml::definitionOf(*section, entry.name);
        findBorrowedAnchors(node, known, excerpt.borrowedAnchors);
        Fragment copy = Fragment::copyOf(document, node);
        copy.anchor = node.anchor;
        const int begin = lines.memberOf(node).begin;
        for (int line = lines.withLeadingComments(begin); line < lines.start(begin); line = lines.next(line))
            copy.comments.append(lines.slice(line, lines.end(line)).trimmed());
        addEntry(excerpt.templates, entry.name, copy);
    }
    return excerpt;
}

QStringList inputsUsedBy(const Value &value)
{
    QStringList names;
    dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) {
        if (call.function == dsl::Function::GetInput)
            names.append(call.arguments.list().value(0, call.arguments).string());
    });
    return names;
}

/// The main file's import that brings in a type, however indirectly.
QString importOf(const dsl::Blueprint &blueprint, const dsl::Type *type)
{
    const dsl::BlueprintFile *file = type ? blueprint.fileOf(type->range) : nullptr;
    while (file && file->importer > 0)
        file = &blueprint.files.at(file->importer);
    return file && file->importer == 0 ? file->prefix + file->address : QString();
}

/// The text as a document with a `node_templates` section, or null.
yaml::DocumentPtr readClipping(const QString &text, const yaml::Document &destination)
{
    const auto parse = [](const QString &yaml) {
        return yaml::Document::parse(SourceFile::fromText({}, yaml));
    };
    yaml::DocumentPtr clipping = parse(text);
    if (!clipping->value().contains("node_templates")) {
        // Lines taken from the source, which may use the anchors of the file that they return to.
        const Result<Fragment> bare = Fragment::parse(text, destination);
        if (!bare)
            return {};
        Fragment anchors = Fragment::map();
        for (const yaml::Node &node : destination.nodes()) {
            if (!node.anchor.isEmpty() && text.contains(u'*' + node.anchor)
                && !text.contains(u'&' + node.anchor))
                addEntry(anchors, node.anchor, anchored(node));
        }
        clipping = parse(
            yaml::toYaml(Fragment::map().with("dsl_definitions", anchors).with("node_templates", *bare)));
    }
    const ValueMap templates = clipping->value()["node_templates"].map();
    const auto hasType = [](const Entry &entry) { return entry.value["type"].isString(); };
    return !templates.isEmpty() && std::ranges::all_of(templates, hasType) ? clipping : nullptr;
}

/// Drops relationships that would dangle, and puts the outermost nodes in the container if there is one.
void rewire(yaml::Draft &clipping, const dsl::Blueprint &blueprint, const QString &container)
{
    const ValueMap templates = clipping.document().value()["node_templates"].map();
    QList<yaml::Path> dropped;
    for (const Entry &node : templates) {
        const ValueList &relationships = node.value["relationships"].list();
        bool isOutermost = true;
        for (qint64 i = 0; i < relationships.size(); ++i) {
            const QString &target = relationships[i]["target"].string();
            const dsl::RelationshipType *type =
                blueprint.relationshipTypes.find(relationships[i]["type"].string());
            const bool isContainment = type && type->derivesFrom(dsl::names::containedIn);
            if (templates.contains(target))
                isOutermost = isOutermost && !isContainment;
            else if (!blueprint.nodes.contains(target) || (isContainment && !container.isEmpty()))
                dropped.append(relationshipsPath(node.name) << i);
        }
        if (const dsl::Node *outer = blueprint.nodes.find(container); outer && isOutermost) {
            const QString type = containmentType(blueprint, node.value["type"].string(), outer->type);
            clipping.apply(appendRelationship(clipping.document(), node.name, type, container));
        }
    }
    clipping.apply(removeRelationshipItems(clipping.document(), dropped));
}

QHash<QString, const yaml::Node *> anchorsOf(const yaml::Document &document)
{
    QHash<QString, const yaml::Node *> anchors;
    for (const yaml::Node &node : document.nodes()) {
        if (!node.anchor.isEmpty())
            anchors.insert(node.anchor, &node);
    }
    return anchors;
}

/// Renames the anchors that would clash. One that borrows the destination's own value keeps its name.
TextEdits renameAnchors(const yaml::Document &clipping, const yaml::Document &destination)
{
    const auto theirs = anchorsOf(destination);
    const auto ours = anchorsOf(clipping);
    const yaml::Node &section = *yaml::definitionAt(clipping, {"node_templates"});
    const yaml::Node *place = yaml::definitionAt(destination, {"node_templates"});
    QHash<const yaml::Node *, QString> renamed;
    TextEdits edits;
    for (const yaml::Node &node : clipping.nodes()) {
        if (renamed.contains(node.target))
            edits.append({node.begin + 1, node.end, renamed.value(node.target)});
        const yaml::Node *rival = theirs.value(node.anchor);
        if (!rival
            || (rival->value == node.value && !yaml::isWithin(node, section)
                && (!place || rival->end <= place->end)))
            continue;
        const QString name = unusedName(node.anchor, [&](const QString &each) {
            return theirs.contains(each) || ours.contains(each) || renamed.values().contains(each);
        });
        const int begin = int(clipping.file()->text().indexOf(u'&', node.begin)) + 1;
        edits.append({begin, begin + int(node.anchor.size()), name});
        renamed.insert(&node, name);
    }
    return edits;
}

/// The imports that the pasted nodes need, and that mean the same from any folder.
QStringList missingImports(const Value &clipping, const dsl::Blueprint &blueprint)
{
    const auto isKnown = [&](const Entry &node) {
        return blueprint.nodeTypes.contains(node.value["type"].string());
    };
    QStringList imports;
    if (std::ranges::all_of(clipping["node_templates"].map(), isKnown))
        return imports;
    for (const Value &import : clipping["imports"].list()) {
        const bool isBase = import.string().endsWith(u"/types.yaml");
        if (isBase ? blueprint.nodeTypes.isEmpty() : import.string().contains(u':'))
            imports.append(import.string());
    }
    return imports;
}

} // namespace

QString copyNodes(const dsl::Blueprint &blueprint, const QStringList &names)
{
    const QSet<QString> wanted(names.begin(), names.end());
    Excerpt excerpt = excerptOf(blueprint.document(), wanted);
    QStringList imports;
    QStringList inputNames;
    for (const dsl::Node &node : blueprint.nodes) {
        if (!wanted.contains(node.name))
            continue;
        if (!hasTemplate(blueprint.document(), node.name))
            addEntry(excerpt.templates, node.name, node.definition);
        imports.append(importOf(blueprint, blueprint.nodeTypes.find(node.type)));
        inputNames += inputsUsedBy(node.definition);
    }
    imports.removeAll(QString());
    imports.removeDuplicates();
    inputNames.removeDuplicates();

    Fragment inputs = Fragment::map();
    for (const QString &name : std::as_const(inputNames)) {
        if (const dsl::PropertyDefinition *input = blueprint.inputs.find(name))
            addEntry(inputs, name, input->declaration.isMap() ? input->declaration : Value(ValueMap()));
    }
    Fragment anchors = Fragment::map();
    for (const yaml::Node *node : std::as_const(excerpt.borrowedAnchors))
        addEntry(anchors, node->anchor, anchored(*node));

    Fragment clipping = Fragment::map()
                            .with("imports", Value::fromStrings(imports))
                            .with("inputs", inputs)
                            .with("dsl_definitions", anchors)
                            .with("node_templates", excerpt.templates);
    std::erase_if(clipping.children, [](const Fragment &section) { return section.children.empty(); });
    return yaml::toYaml(clipping);
}

Result<Addition> pasteNodes(const dsl::Blueprint &blueprint, const QString &yaml, const QString &container)
{
    const yaml::Document &destination = blueprint.document();
    const yaml::DocumentPtr original = readClipping(yaml, destination);
    if (!original)
        return fail(Tr::tr("The clipboard holds no node templates."));

    const Value source = original->value();
    Addition addition{{}, {}, source["node_templates"].map().names()};
    QHash<QString, QString> renamed;
    QSet<QString> chosen;
    for (const QString &name : std::as_const(addition.originalNames)) {
        const QString unused =
            unusedName(name.trimmed().isEmpty() ? QString("node") : name, [&](const QString &each) {
                return !checkNewName(blueprint, each) || chosen.contains(each)
                       || (each != name && source["node_templates"].contains(each));
            });
        addition.names.append(unused);
        chosen.insert(unused);
        if (unused != name)
            renamed.insert(name, unused);
    }
    yaml::Draft clipping(*original);
    clipping.apply(renameTemplates(*original, renamed));
    rewire(clipping, blueprint, container);
    clipping.apply(renameAnchors(clipping.document(), destination));
    if (clipping.hasFailed())
        return clipping.edits().failure();
    const Excerpt excerpt = excerptOf(clipping.document(), chosen);

    yaml::Draft draft(destination);
    addPreamble(draft, missingImports(source, blueprint));
    for (const QString &name : inputsUsedBy(source["node_templates"])) {
        if (!blueprint.inputs.contains(name) && source["inputs"].contains(name))
            draft.apply(putValue(draft.document(), {"inputs", name}, source["inputs"][name]));
    }
    const auto present = anchorsOf(destination);
    for (const yaml::Node *node : excerpt.borrowedAnchors) {
        const Value definitions = draft.document().value()["dsl_definitions"];
        const QString key =
            unusedName(node->anchor, [&](const QString &each) { return definitions.contains(each); });
        if (!present.contains(node->anchor))
            draft.apply(putValue(draft.document(), {"dsl_definitions", key}, anchored(*node)));
    }
    draft.apply(addTemplates(draft.document(), excerpt.templates));
    const Result<TextEdits> edits = draft.edits();
    if (!edits)
        return edits.failure();
    addition.edits = *edits;
    return addition;
}

Result<Addition> duplicateNodes(const dsl::Blueprint &blueprint, const QStringList &names)
{
    return pasteNodes(blueprint, copyNodes(blueprint, names));
}

} // namespace cyano::edit
