#include "core/blueprint/edit/clipboard.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/bringing.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/emitter.h"
#include "core/blueprint/yaml/lines.h"

#include <QMap>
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

QStringList commentsAbove(const yaml::Document &document, const yaml::Node &node)
{
    const yaml::Lines lines(document);
    const int begin = lines.memberOf(node).begin;
    QStringList comments;
    for (int line = lines.withLeadingComments(begin); line < lines.start(begin); line = lines.next(line))
        comments.append(lines.slice(line, lines.end(line)).trimmed());
    return comments;
}

bool involvesAnchors(const yaml::Node &node)
{
    return node.target || !node.anchor.isEmpty()
           || std::ranges::any_of(node.children,
                                  [](const yaml::Node *child) { return involvesAnchors(*child); });
}

/// A definition as it is written, with its comments. One that involves anchors is spelt out, since it will
/// stand in another order, among other files' anchors.
Fragment copyOfDefinition(const yaml::Document &document, const yaml::Path &path)
{
    const yaml::Node &node = *yaml::definitionAt(document, path);
    Fragment copy = node.value.isNull()     ? Fragment::map()
                    : involvesAnchors(node) ? Fragment(node.value)
                                            : Fragment::copyOf(document, node);
    copy.comments = commentsAbove(document, node);
    return copy;
}

struct Excerpt
{
    Fragment templates = Fragment::map();
    Nodes borrowedAnchors;
};

/// Templates as they are written, each with the comments just above it.
Excerpt excerptOf(const yaml::Document &document, const QSet<QString> &names)
{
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
        copy.comments = commentsAbove(document, node);
        addEntry(excerpt.templates, entry.name, copy);
    }
    return excerpt;
}

Value templatesOf(const dsl::Blueprint &blueprint, const QStringList &names)
{
    const QSet<QString> wanted(names.begin(), names.end());
    ValueMap templates;
    for (const dsl::Node &node : blueprint.nodes) {
        if (wanted.contains(node.name))
            templates.insert({node.name, node.definition});
    }
    return templates;
}

/// The import, in one of the blueprint's own files, that brings a definition in. Empty if such a file has it.
QString importOf(const dsl::Blueprint &blueprint, const Need &need)
{
    const auto isOwn = [](const dsl::BlueprintFile &file) { return bool(checkFileEditable(file)); };
    const dsl::BlueprintFile *file = homeOf(blueprint, {need.section, need.name}).file;
    if (isOwn(*file) || need.section == u"inputs")
        return {};
    while (!isOwn(blueprint.files.at(file->importer)))
        file = &blueprint.files.at(file->importer);
    return file->prefix + file->address;
}

/// What is defined nowhere may come from any import that cannot be had just now.
QStringList importsSupplying(const dsl::Blueprint &blueprint, const Need &need)
{
    if (const QString import = importOf(blueprint, need); !import.isEmpty())
        return {import};
    QStringList imports;
    if (need.section == u"inputs" || definitionIn(blueprint, need))
        return imports;
    for (const dsl::BlueprintFile *file : editableFiles(blueprint)) {
        const Value root = file->document->value();
        for (const Value &line : root["imports"].list()) {
            const auto isAtLine = [&](const Diagnostic &problem) {
                return problem.severity == Severity::Error && line.range().contains(problem.range);
            };
            if (line.isString() && std::ranges::any_of(blueprint.diagnostics, isAtLine))
                imports.append(file->prefix + line.string());
        }
    }
    return imports;
}

/// Nothing for a definition that an import supplies.
std::optional<Value> carriedDefinition(const dsl::Blueprint &blueprint, const Need &need)
{
    return importOf(blueprint, need).isEmpty() ? definitionIn(blueprint, need) : std::nullopt;
}

QList<Need> needsIn(const dsl::Blueprint &blueprint, const Value &templates)
{
    return needsOf(templates, [&](const Need &need) { return carriedDefinition(blueprint, need); });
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

bool isInOtherDialect(const Value &clipping, const dsl::Blueprint &blueprint)
{
    const Definitions carried = [&](const Need &need) { return clipping[need.section][need.name]; };
    return std::ranges::any_of(needsOf(clipping["node_templates"], carried), [&](const Need &need) {
        return dsl::dialectOf(need.name).value_or(blueprint.dialect) != blueprint.dialect
               && !clipping[need.section].contains(need.name) && !definitionIn(blueprint, need);
    });
}

bool isContainmentType(QString name, const Value &clipping, const dsl::Blueprint &blueprint)
{
    for (int depth = 0; depth < yaml::maxDepth && clipping["relationships"].contains(name); ++depth)
        name = clipping["relationships"][name]["derived_from"].string();
    const dsl::RelationshipType *type = blueprint.relationshipTypes.find(name);
    return type && type->derivesFrom(dsl::names::containedIn);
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
            const bool isContainment =
                isContainmentType(relationships[i]["type"].string(), clipping.document().value(), blueprint);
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

void addDefinitions(yaml::Draft &draft, const yaml::Document &clipping, const QList<Need> &needs)
{
    QMap<QString, Fragment> sections;
    for (const Need &need : needs) {
        if (!sections.contains(need.section))
            sections.insert(need.section, Fragment::map());
        addEntry(sections[need.section], need.name, copyOfDefinition(clipping, {need.section, need.name}));
    }
    for (const auto &[section, definitions] : sections.asKeyValueRange()) {
        draft.apply(draft.document().value().contains(section)
                        ? yaml::appendAll(draft.document(), {section}, definitions)
                        : putValue(draft.document(), {section}, definitions));
    }
}

QString summaryOf(const Brought &brought)
{
    const auto types = std::ranges::count_if(brought.definitions, [](const Need &need) {
        return need.section != u"inputs" && need.section != u"plugins";
    });
    QStringList sentences;
    if (types > 0)
        sentences.append(Tr::tr("The nodes brought %n types.", nullptr, int(types)));
    if (!brought.files.isEmpty())
        sentences.append(
            Tr::tr("%n files were added to the blueprint's folder.", nullptr, int(brought.files.size())));
    return (sentences + brought.renamings).join(u' ');
}

} // namespace

QString copyNodes(const dsl::Blueprint &blueprint, const QStringList &names)
{
    const QSet<QString> wanted(names.begin(), names.end());
    Excerpt excerpt = excerptOf(blueprint.document(), wanted);
    const Value templates = templatesOf(blueprint, names);
    for (const Entry &node : templates.map()) {
        if (!hasTemplate(blueprint.document(), node.name))
            addEntry(excerpt.templates, node.name, node.value);
    }
    QStringList imports;
    QHash<QString, Fragment> sections;
    for (const Need &need : needsIn(blueprint, templates)) {
        imports += importsSupplying(blueprint, need);
        const std::optional<Value> definition = carriedDefinition(blueprint, need);
        if (!definition)
            continue;
        if (!sections.contains(need.section))
            sections.insert(need.section, Fragment::map());
        const Home home = homeOf(blueprint, {need.section, need.name});
        const bool isAsWritten = *definition == *home.value();
        addEntry(sections[need.section], need.name,
                 isAsWritten ? copyOfDefinition(home.document(), home.path) : Fragment(*definition));
    }
    imports.removeDuplicates();
    Fragment anchors = Fragment::map();
    for (const yaml::Node *node : std::as_const(excerpt.borrowedAnchors))
        addEntry(anchors, node->anchor, anchored(*node));

    sections.insert("imports", Value::fromStrings(imports));
    sections.insert("dsl_definitions", anchors);
    sections.insert("node_templates", excerpt.templates);
    Fragment clipping = Fragment::map();
    for (const char *name : {"imports", "plugins", "inputs", "dsl_definitions", "data_types", "node_types",
                             "relationships", "node_templates"})
        addEntry(clipping, QLatin1StringView(name), sections.value(QLatin1StringView(name)));
    std::erase_if(clipping.children, [](const Fragment &section) { return section.children.empty(); });
    return yaml::toYaml(clipping);
}

Attachments attachmentsOf(const dsl::Blueprint &blueprint, const QStringList &names,
                          const UnsavedTexts &unsaved)
{
    Attachments attachments{blueprint.document().file()->path()};
    const Value templates = templatesOf(blueprint, names);
    QStringList scripts;
    for (const Entry &node : templates.map())
        scripts += pathsNamedBy(node.value);
    for (const Need &need : needsIn(blueprint, templates)) {
        for (const QString &import : importsSupplying(blueprint, need))
            attachments.imports[import].append(need);
        scripts += pathsNamedBy(carriedDefinition(blueprint, need).value_or(Value()));
    }
    scripts.removeDuplicates();
    attachScripts(attachments, blueprint, scripts, unsaved);
    return attachments;
}

Result<Addition> pasteNodes(const dsl::Blueprint &blueprint, const QString &yaml, const QString &container,
                            const Attachments &attachments, const UnsavedTexts &unsaved)
{
    const yaml::Document &destination = blueprint.document();
    yaml::DocumentPtr original = readClipping(yaml, destination);
    if (original && isInOtherDialect(original->value(), blueprint))
        original = readClipping(dsl::textIn(blueprint.dialect, yaml), destination);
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
    const Result<Brought> brought = settleNeeds(clipping, blueprint, attachments, unsaved);
    if (!brought)
        return brought.failure();
    clipping.apply(renameAnchors(clipping.document(), destination));
    if (clipping.hasFailed())
        return clipping.edits().failure();
    const Excerpt excerpt = excerptOf(clipping.document(), chosen);

    yaml::Draft draft(destination);
    addPreamble(draft, brought->imports);
    addDefinitions(draft, clipping.document(), brought->definitions);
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
    addition.edits.newFiles = brought->files;
    addition.summary = summaryOf(*brought);
    return addition;
}

Result<Addition> duplicateNodes(const dsl::Blueprint &blueprint, const QStringList &names)
{
    return pasteNodes(blueprint, copyNodes(blueprint, names), {}, {blueprint.document().file()->path()});
}

} // namespace cyano::edit
