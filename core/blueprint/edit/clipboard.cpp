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

/// The copy, with the comment that ends the node's line, or the line of its key.
Fragment withLineComment(Fragment copy, const yaml::Document &document, const yaml::Node &node)
{
    if (yaml::isInFlow(node) || yaml::isBlockScalar(node))
        return copy;
    const yaml::Lines lines(document);
    const yaml::Member member = lines.memberOf(node);
    const bool isBlock = yaml::isBlockCollection(node) && (copy.isBlock || !copy.children.empty());
    QString comment = isBlock ? QString() : lines.trailingComment(node.end);
    if (comment.isEmpty() && member.key && member.afterIndicator >= 0
        && !lines.onOneLine(member.begin, node.contentBegin))
        comment = lines.trailingComment(member.afterIndicator);
    if (comment.isEmpty())
        return copy;
    if (copy.kind != Fragment::Kind::Text) {
        copy.flowText = yaml::toFlowYaml(copy.value);
        copy.text = isBlock ? yaml::toYaml(copy).chopped(1) : copy.flowText;
        copy.kind = Fragment::Kind::Text;
        copy.isBlock = isBlock;
        copy.children.clear();
    }
    if (!comment.front().isSpace())
        comment.prepend(u' ');
    copy.text = isBlock ? comment + u'\n' + copy.text : copy.text + comment;
    return copy;
}

/// A value with the comments of the node that gives it, and in that node's spelling wherever the two agree.
/// What involves anchors is spelt out, since it will stand in another order, among other files' anchors.
Fragment commentedCopy(const yaml::Document &document, const yaml::Node &node, const Value &value)
{
    Fragment copy = value;
    if (node.value == value && !involvesAnchors(node)) {
        copy = Fragment::copyOf(document, node);
    } else if (yaml::isBlockCollection(node) && node.isMapping() == value.isMap()) {
        for (size_t i = 0; i < copy.children.size(); ++i) {
            Fragment &child = copy.children[i];
            const yaml::Node *written = node.isMapping()           ? yaml::definitionOf(node, child.key)
                                        : i < node.children.size() ? node.children[i]
                                                                   : nullptr;
            if (!written)
                continue;
            Fragment commented = commentedCopy(document, *written, child.value);
            commented.key = child.key;
            commented.keyIsString = child.keyIsString;
            child = std::move(commented);
        }
    }
    copy = withLineComment(copy, document, node);
    copy.comments = commentsAbove(document, node);
    return copy;
}

Fragment copyOfDefinition(const yaml::Document &document, const yaml::Path &path, const Value &value)
{
    const yaml::Node *node = yaml::definitionAt(document, path);
    const Value filled = value.isNull() ? Value(ValueMap()) : value;
    return node ? commentedCopy(document, *node, filled) : Fragment(filled);
}

/// One without comments takes on the habits of the place it goes to.
Fragment anchored(const yaml::Document &document, const yaml::Node &node)
{
    const yaml::Lines lines(document);
    const bool hasComments = node.parent && !yaml::isBlockScalar(node)
                             && lines.slice(node.begin, lines.end(node.end)).contains(u'#');
    Fragment value = hasComments ? commentedCopy(document, node, node.value) : Fragment(node.value);
    value.anchor = node.anchor;
    return value;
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
        Fragment copy = withLineComment(Fragment::copyOf(document, node), document, node);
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
                addEntry(anchors, node.anchor, anchored(destination, node));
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
        addEntry(
            sections[need.section], need.name,
            copyOfDefinition(clipping, {need.section, need.name}, clipping.value()[need.section][need.name]));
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
    const auto inputs = std::ranges::count(brought.definitions, QStringLiteral("inputs"), &Need::section);
    QStringList sentences;
    if (inputs > 0)
        sentences.append(Tr::tr("The nodes brought %n inputs.", nullptr, int(inputs)));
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
        if (hasTemplate(blueprint.document(), node.name))
            continue;
        const Home home = homeOf(blueprint, {"node_templates", node.name});
        addEntry(excerpt.templates, node.name, copyOfDefinition(home.document(), home.path, node.value));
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
        addEntry(sections[need.section], need.name,
                 copyOfDefinition(home.document(), home.path, *definition));
    }
    imports.removeDuplicates();
    Fragment anchors = Fragment::map();
    for (const yaml::Node *node : std::as_const(excerpt.borrowedAnchors))
        addEntry(anchors, node->anchor, anchored(blueprint.document(), *node));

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
            draft.apply(
                putValue(draft.document(), {"dsl_definitions", key}, anchored(clipping.document(), *node)));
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
