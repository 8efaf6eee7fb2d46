#include "core/blueprint/edit/extraction.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/compiler.h"
#include "core/blueprint/dsl/summary.h"
#include "core/blueprint/edit/border.h"
#include "core/blueprint/edit/components.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/pruning.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/lines.h"
#include "core/blueprint/yaml/splicing.h"

#include <QFileInfo>
#include <QRegularExpression>

// Both files start as the parent's text and lose what is the other's, so comments, anchors and style stay.

namespace cyano::edit {

namespace {

QString childPathFor(const dsl::Blueprint &parent, const QString &name)
{
    return QFileInfo(parent.document().file()->path()).path() + u'/' + name + ".yaml";
}

QString plainName(const QString &text)
{
    static const QRegularExpression awkward("[^A-Za-z0-9]+");
    return text.split(awkward, Qt::SkipEmptyParts).join(u'_');
}

yaml::Fragment onOneLine(const Value &call)
{
    return yaml::Fragment(call).inFlow();
}

/// Gives each call that crosses the border a name, the same one each time.
class Crossings
{
public:
    explicit Crossings(QStringList taken) : m_taken(std::move(taken)) {}

    QString nameFor(const dsl::FunctionCall &call)
    {
        if (const auto known = std::ranges::find(calls, call.call, &Entry::value); known != calls.end())
            return known->name;
        const QString stem = plainName(call.arguments.toPythonString());
        const QString name =
            unusedName(stem.isEmpty() ? QString("value") : stem, [this](const QString &each) {
                return calls.contains(each) || m_taken.contains(each);
            });
        calls.insert({name, call.call});
        return name;
    }

    ValueMap calls;

private:
    QStringList m_taken;
};

/// `replacement` gives null for a call that stays.
TextEdits replaceCalls(const yaml::Document &document,
                       const std::function<Value(const dsl::FunctionCall &)> &replacement)
{
    TextEdits edits;
    for (const yaml::Node &node : document.nodes()) {
        const auto call = node.isMapping() ? dsl::asFunctionCall(node.value) : std::nullopt;
        if (const Value other = call ? replacement(*call) : Value(); !other.isNull())
            edits.append(yaml::replaceNode(document, node, onOneLine(other)));
    }
    return edits;
}

QStringList commentsIn(const yaml::Document &document)
{
    const yaml::Lines lines(document);
    QStringList comments;
    for (int line = 0; line < lines.size(); line = lines.next(line))
        comments.append(lines.trailingComment(line).trimmed());
    comments.removeAll(QString());
    return comments;
}

class Extractor
{
public:
    Extractor(const dsl::Blueprint &parent, Border border, QString name, dsl::ImportResolver &imports)
        : m_parent(parent),
          m_border(std::move(border)),
          m_name(std::move(name)),
          m_imports(imports),
          m_inputs(parent.inputs.names()),
          m_capabilities({})
    {
    }

    Result<Extraction> run()
    {
        yaml::Draft parent(m_parent.document());
        yaml::Draft child(m_parent.document());
        emptyParent(parent);
        cutOutChild(child);
        if (const Result<TextEdits> edits = child.edits(); !edits)
            return edits.failure();
        const dsl::BlueprintPtr compiled = compile(child);
        if (const QString error = firstError(*compiled); !error.isEmpty())
            return fail(Tr::tr("These nodes need something that cannot go with them. %1").arg(error));
        addToParent(parent, compiled->inputs.names());
        keepLostComments(parent, child.document());
        const Result<TextEdits> edits = parent.edits();
        if (!edits)
            return edits.failure();
        if (const QString error = firstError(*compile(parent)); !error.isEmpty())
            return fail(Tr::tr("An imported file still needs these nodes. %1").arg(error));
        const SourceFile &text = *child.document().file();
        return Extraction{*edits,
                          SourceFile::fromText(childPathFor(m_parent, m_name), text.text(), text.hasBom())};
    }

private:
    dsl::BlueprintPtr compile(const yaml::Draft &draft)
    {
        return dsl::compile(draft.document().file(), m_imports, {.cache = &m_cache});
    }

    static QString firstError(const dsl::Blueprint &blueprint)
    {
        const auto error = std::ranges::find(blueprint.diagnostics, Severity::Error, &Diagnostic::severity);
        return error == blueprint.diagnostics.end() ? QString() : error->summary;
    }

    bool readsSide(const dsl::FunctionCall &call, bool inside) const
    {
        const QString node = call.arguments.list().value(0).string();
        return dsl::takesNode(call.function) && m_parent.nodes.contains(node)
               && m_border.inside.contains(node) == inside;
    }

    void takeOutSide(yaml::Draft &draft, bool inside)
    {
        QList<yaml::Path> nodes;
        for (const dsl::Node &node : m_parent.nodes) {
            if (m_border.inside.contains(node.name) == inside)
                nodes.append(nodePath(node.name));
        }
        takeOut(draft, nodes);
        QStringList groups = m_parent.groups.names();
        groups.removeIf(
            [&](const QString &group) { return m_border.insideGroups.contains(group) != inside; });
        takeOutGroups(draft, groups);
    }

    /// Taking out one definition can leave another unused.
    void takeOutUnused(yaml::Draft &draft, const std::function<bool(const yaml::Path &)> &stays = {})
    {
        for (QString before;
             !draft.hasFailed()
             && std::exchange(before, draft.document().file()->text()) != draft.document().file()->text();) {
            QList<yaml::Path> unused = unusedDefinitions(*compile(draft));
            if (stays)
                unused.removeIf(stays);
            takeOut(draft, unused);
        }
    }

    void emptyParent(yaml::Draft &draft)
    {
        // The Component comes first, so that the section is never empty, which would change its style.
        draft.apply(addTemplates(
            draft.document(),
            yaml::Fragment::map().with(
                m_name, componentTemplate(m_parent, {.archive = ".", .mainFile = m_name + ".yaml"},
                                          yaml::Fragment::map()))));
        takeOutSide(draft, true);
        const QList<yaml::Path> unusedBefore = unusedDefinitions(m_parent);
        takeOutUnused(draft, [&](const yaml::Path &path) {
            return path[0] == "inputs" || unusedBefore.contains(path);
        });
        draft.apply(replaceCalls(draft.document(), [this](const dsl::FunctionCall &call) {
            return readsSide(call, true)
                       ? Value().with("get_attribute",
                                      ValueList{m_name, "capabilities", m_capabilities.nameFor(call)})
                       : Value();
        }));
    }

    void cutOutChild(yaml::Draft &draft)
    {
        QList<yaml::Path> crossing;
        for (const QString &name : std::as_const(m_border.inside)) {
            const QList<dsl::Relationship> &relationships = m_parent.nodes.find(name)->relationships;
            for (qint64 i = 0; i < relationships.size(); ++i) {
                if (!m_border.inside.contains(relationships[i].target))
                    crossing.append(relationshipsPath(name) << i);
            }
        }
        draft.apply(removeRelationshipItems(draft.document(), crossing));
        takeOutSide(draft, false);
        takeOut(draft, importsWithNodes());
        QList<yaml::Path> sections;
        for (const char *section : {"description", "metadata", "outputs", "capabilities", "labels",
                                    "blueprint_labels", "deployment_settings", "workflows", "input_groups"})
            sections.append(yaml::Path{section});
        takeOut(draft, sections);
        takeOutUnused(draft);

        draft.apply(replaceCalls(draft.document(), [this](const dsl::FunctionCall &call) {
            return readsSide(call, false) || asksAboutDeployment(call.function)
                       ? Value().with("get_input", m_inputs.nameFor(call))
                       : Value();
        }));
        for (const Entry &input : std::as_const(m_inputs.calls))
            draft.apply(putValue(draft.document(), {"inputs", input.name}, yaml::Fragment::map()));
        for (const Entry &capability : std::as_const(m_capabilities.calls))
            draft.apply(putValue(draft.document(), {"capabilities", capability.name, "value"},
                                 onOneLine(capability.value)));
        takeOutNeedlessImports(draft);
        takeOutUnused(draft);
    }

    /// Their nodes stay with the parent.
    QList<yaml::Path> importsWithNodes() const
    {
        const ValueList lines = m_parent.document().value()["imports"].list();
        QList<yaml::Path> paths;
        for (const dsl::Node &node : m_parent.nodes) {
            const dsl::BlueprintFile *file = m_parent.fileOf(node.nameRange);
            while (file && file->importer > 0)
                file = &m_parent.files.at(file->importer);
            for (qint64 i = 0; file && i < lines.size(); ++i) {
                if (const yaml::Path path{"imports", i};
                    lines[i].range().contains(file->importRange) && !paths.contains(path))
                    paths.append(path);
            }
        }
        return paths;
    }

    void takeOutNeedlessImports(yaml::Draft &draft)
    {
        const Value nodes = dsl::summarize(*compile(draft))["nodes"];
        for (qint64 i = draft.document().value()["imports"].list().size() - 1; i >= 0 && !draft.hasFailed();
             --i) {
            yaml::Draft trial(draft.document());
            takeOut(trial, {{"imports", i}});
            const dsl::BlueprintPtr without = compile(trial);
            if (!trial.hasFailed() && without->isValid() && dsl::summarize(*without)["nodes"] == nodes)
                draft.apply(trial.edits());
        }
    }

    yaml::Fragment inputsFor(const QStringList &names) const
    {
        yaml::Fragment inputs = yaml::Fragment::map();
        for (const QString &name : names) {
            const Entry *crossing = m_inputs.calls.find(name);
            inputs =
                inputs.with(name, onOneLine(crossing ? crossing->value : Value().with("get_input", name)));
        }
        return inputs;
    }

    void addToParent(yaml::Draft &draft, const QStringList &inputs)
    {
        draft.apply(yaml::setValue(draft.document(), childInputsPath(m_name), inputsFor(inputs)));
        for (const Border::Link &link : std::as_const(m_border.links))
            draft.apply(appendRelationship(draft.document(), m_name, link.type, link.target));
        QHash<QString, QString> renamed;
        for (const QString &node : std::as_const(m_border.inside))
            renamed.insert(node, m_name);
        draft.apply(renameReferences(draft.document(), renamed, {Reference::Kind::Target}));
        draft.apply(removeRelationshipItems(draft.document(), repeatedLinks(draft.document())));
        for (const QString &node : std::as_const(m_border.newWaiters))
            draft.apply(
                appendRelationship(draft.document(), node, m_parent.spelled(dsl::names::dependsOn), m_name));
    }

    /// They ended lines of the relationships and functions that cross the border, so they go above the
    /// Component.
    void keepLostComments(yaml::Draft &draft, const yaml::Document &child) const
    {
        QStringList lost = commentsIn(m_parent.document());
        for (const QString &kept : commentsIn(draft.document()) + commentsIn(child))
            lost.removeOne(kept);
        const yaml::Node *component = yaml::writtenAt(draft.document(), nodePath(m_name));
        if (lost.isEmpty() || !component)
            return;
        const yaml::Lines lines(draft.document());
        const int line = lines.start(lines.memberOf(*component).begin);
        QString text;
        for (const QString &comment : std::as_const(lost))
            text += QString(lines.indentation(line), u' ') + comment + lines.ending();
        draft.apply(TextEdits{{line, line, text}});
    }

    QList<yaml::Path> repeatedLinks(const yaml::Document &document) const
    {
        QList<yaml::Path> repeats;
        const Value nodes = document.value()["node_templates"];
        for (const Entry &node : nodes.map()) {
            const ValueList &items = node.value["relationships"].list();
            for (qint64 i = 0; i < items.size(); ++i) {
                if (items[i]["target"] == m_name && items.indexOf(items[i]) < i)
                    repeats.append(relationshipsPath(node.name) << i);
            }
        }
        return repeats;
    }

    const dsl::Blueprint &m_parent;
    Border m_border;
    QString m_name;
    dsl::ImportResolver &m_imports;
    yaml::DocumentCache m_cache;
    Crossings m_inputs;
    Crossings m_capabilities;
};

} // namespace

QString suggestComponentName(const dsl::Blueprint &blueprint, const QStringList &selection)
{
    const dsl::Node *node = blueprint.nodes.find(selection.value(0));
    while (node && selection.contains(node->container))
        node = blueprint.nodes.find(node->container);
    return unusedName(plainName((node ? node->name.left(40) : QString()) + " component"),
                      [&](const QString &name) { return !checkComponentName(blueprint, name); });
}

Result<> checkComponentName(const dsl::Blueprint &blueprint, const QString &name)
{
    static const QRegularExpression allowed(
        QRegularExpression::anchoredPattern("[A-Za-z][A-Za-z0-9_-]{0,99}"));
    if (const Result<> free = checkNewName(blueprint, name); !free)
        return free;
    if (!name.contains(allowed))
        return fail(Tr::tr(
            "The name is also used for a file. Start it with a letter, and use letters, digits, dashes and underscores."));
    if (const QFileInfo file(childPathFor(blueprint, name)); file.exists() || file.isSymLink())
        return fail(Tr::tr("There is already a file called %1.").arg(file.fileName()));
    return {};
}

Result<Extraction> extractComponent(const dsl::Blueprint &blueprint, const QStringList &selection,
                                    const QString &name, dsl::ImportResolver &imports)
{
    const Result<Border> border = findBorder(blueprint, selection);
    if (!border)
        return border.failure();
    for (const Result<> &possible : {checkHasComponents(blueprint), checkComponentName(blueprint, name)}) {
        if (!possible)
            return possible.failure();
    }
    return Extractor(blueprint, *border, name, imports).run();
}

} // namespace cyano::edit
