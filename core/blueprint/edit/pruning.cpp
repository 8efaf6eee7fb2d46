#include "core/blueprint/edit/pruning.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/uses.h"
#include "core/blueprint/yaml/editing.h"
#include "core/blueprint/yaml/lines.h"

namespace cyano::edit {

namespace {

TextEdits commentRemovals(const yaml::Document &document, const QList<yaml::Path> &paths)
{
    const yaml::Lines lines(document);
    QMap<int, TextEdit> edits;
    for (const yaml::Path &path : paths) {
        const yaml::Node *node = yaml::writtenAt(document, path);
        if (!node || yaml::isInFlow(*node))
            continue;
        const int first = lines.start(lines.withLeadingComments(lines.memberOf(*node).begin));
        for (int line = first; line < node->end; line = lines.next(line)) {
            // Within a text of several lines, a `#` is part of the text.
            const yaml::Node *around = document.nodeAt(line);
            const bool isInText = around && around->kind == yaml::Node::Kind::Scalar && line < around->end;
            if (lines.isComment(line) && !isInText)
                edits.insert(line, {line, lines.next(line), {}});
        }
    }
    return edits.values();
}

/// Whether any file names it other than as a key. Data types are named in more places than `findUses` knows.
bool isMentioned(const dsl::Blueprint &blueprint, const QString &name)
{
    return std::ranges::any_of(blueprint.files, [&](const dsl::BlueprintFile &file) {
        return !file.builtIn && std::ranges::any_of(file.document->nodes(), [&](const yaml::Node &node) {
            return node.text == name && yaml::pathOf(node) != yaml::Path{"data_types", name};
        });
    });
}

bool lendsAnchor(const yaml::Document &document, const yaml::Node &value)
{
    return std::ranges::any_of(document.nodes(), [&](const yaml::Node &node) {
        return node.target && yaml::isWithin(*node.target, value) && !yaml::isWithin(node, value);
    });
}

} // namespace

void takeOut(yaml::Draft &draft, QList<yaml::Path> paths)
{
    const Value root = draft.document().value();
    paths.removeIf([&](const yaml::Path &path) { return !yaml::valueAt(root, path); });
    for (const Entry &section : root.map()) {
        const auto isMember = [&](const yaml::Path &path) {
            return path.size() == 2 && path[0] == section.name;
        };
        const qsizetype members = section.value.map().size() + section.value.list().size();
        if (members > 0 && section.name != u"node_templates"
            && std::ranges::count_if(paths, isMember) == members) {
            paths.removeIf(isMember);
            paths.append(yaml::Path{section.name});
        }
    }
    if (paths.isEmpty())
        return;
    draft.apply(commentRemovals(draft.document(), paths));
    draft.apply(yaml::removeValues(draft.document(), paths));
}

void takeOutGroups(yaml::Draft &draft, const QStringList &groups)
{
    QList<yaml::Path> paths;
    for (const QString &group : groups)
        paths.append({"groups", group});
    const Value policies = draft.document().value()["policies"];
    for (const Entry &policy : policies.map()) {
        const ValueList &targets = policy.value["targets"].list();
        QList<yaml::Path> lost;
        for (qint64 i = 0; i < targets.size(); ++i) {
            if (groups.contains(targets[i].string()))
                lost.append({"policies", policy.name, "targets", i});
        }
        paths += lost.size() == targets.size() ? QList<yaml::Path>{{"policies", policy.name}} : lost;
    }
    takeOut(draft, paths);
}

QList<yaml::Path> unusedDefinitions(const dsl::Blueprint &blueprint)
{
    QSet<QString> used;
    for (const Use &use : findUses(blueprint))
        used.insert(yaml::pathToString(use.definition));
    for (const dsl::Workflow &workflow : blueprint.workflows)
        used.insert(yaml::pathToString({"plugins", workflow.plugin}));
    const yaml::Document &document = blueprint.document();
    const Value root = document.value();
    QList<yaml::Path> unused;
    for (const QString &section :
         QStringList{"inputs", "node_types", "relationships", "data_types", "plugins"}) {
        for (const Entry &entry : root[section].map()) {
            // A name of Cloudify's own may replace a definition that built-in files use.
            if (!used.contains(yaml::pathToString({section, entry.name}))
                && !dsl::isReservedName(blueprint.dialect, entry.name)
                && (section != u"data_types" || !isMentioned(blueprint, entry.name)))
                unused.append({section, entry.name});
        }
    }
    const Value &anchored = root["dsl_definitions"];
    ValueList steps = Value::fromStrings(anchored.map().names()).list();
    for (qint64 i = 0; i < anchored.list().size(); ++i)
        steps.append(i);
    for (const Value &step : std::as_const(steps)) {
        const yaml::Node *value = yaml::writtenAt(document, {"dsl_definitions", step});
        if (value && !lendsAnchor(document, *value))
            unused.append({"dsl_definitions", step});
    }
    return unused;
}

} // namespace cyano::edit
