#include "core/blueprint/edit/templates.h"

#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/dsl/versions.h"
#include "core/blueprint/edit/references.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/editing.h"

#include <QMap>
#include <QSet>

namespace cyano::edit {

namespace {

/// What to remove so that a list names none of `names`. All its users lose the same items, so they are
/// removed where they are written.
QList<yaml::Path> mentionsIn(const yaml::Document &document, const yaml::Path &path, const ValueList &items,
                             const QSet<QString> &names)
{
    QList<yaml::Path> found;
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (names.contains(yaml::keyName(items[i].isMap() ? items[i]["target"] : items[i])))
            found.append(yaml::definingPath(document, path) << qint64(i));
    }
    if (found.isEmpty() || found.size() < items.size() || path.last() != "relationships")
        return found;
    const yaml::Path written = yaml::pathOf(*yaml::definitionAt(document, path));
    return {yaml::writtenAt(document, written) ? written : path};
}

} // namespace

void addPreamble(yaml::Draft &draft, QStringList imports)
{
    const Value root = draft.document().value();
    const dsl::Dialect dialect = dsl::dialectOfFile(root);
    const QString version = dialect == dsl::Dialect::Cloudify ? dsl::versionName(dsl::DslVersion::V1_4)
                                                              : dsl::newestLanguage(dialect).name;
    if (!root.contains("tosca_definitions_version"))
        draft.apply(putValue(draft.document(), {"tosca_definitions_version"}, version));
    if (root["imports"].list().isEmpty() && !root.contains("node_types")
        && !imports.join(u' ').contains(u"types.yaml"))
        imports.prepend(dsl::dialectInfo(dialect).baseTypes);
    for (const QString &address : std::as_const(imports)) {
        const ValueList present = draft.document().value()["imports"].list();
        const auto isSame = [&](const Value &other) {
            return other.string().section(u'?', 0, 0) == address.section(u'?', 0, 0);
        };
        if (std::ranges::none_of(present, isSame))
            draft.apply(putValue(draft.document(), {"imports", qint64(present.size())}, address));
    }
}

bool hasTemplate(const yaml::Document &document, const QString &name)
{
    return document.value()["node_templates"].contains(name);
}

Result<TextEdits> addTemplates(const yaml::Document &document, const yaml::Fragment &templates)
{
    if (document.value().contains("node_templates"))
        return yaml::appendAll(document, {"node_templates"}, templates);
    return putValue(document, {"node_templates"}, templates);
}

Result<TextEdits> removeTemplates(const yaml::Document &document, const QStringList &names)
{
    const QSet<QString> doomed(names.begin(), names.end());
    const Value root = document.value();
    QList<yaml::Path> mentions;
    for (const Entry &node : root["node_templates"].map()) {
        if (!doomed.contains(node.name))
            mentions += mentionsIn(document, relationshipsPath(node.name), node.value["relationships"].list(),
                                   doomed);
    }
    for (const Entry &group : root["groups"].map())
        mentions +=
            mentionsIn(document, {"groups", group.name, "members"}, group.value["members"].list(), doomed);

    QList<yaml::Path> templates;
    for (const QString &name : names) {
        if (hasTemplate(document, name))
            templates.append(nodePath(name));
    }
    yaml::Draft draft(document);
    draft.apply(yaml::removeValues(document, mentions));
    draft.apply(yaml::removeValues(draft.document(), templates));
    return draft.edits();
}

Result<TextEdits> renameTemplates(const yaml::Document &document, const QHash<QString, QString> &renamed)
{
    using enum Reference::Kind;
    yaml::Draft draft(document);
    TextEdits edits = renameReferences(document, renamed, {Target, Member, NodeFunction});
    for (const auto &[name, to] : renamed.asKeyValueRange()) {
        const Result<TextEdits> key = yaml::renameKey(document, nodePath(name), to);
        if (!key)
            return key;
        edits += *key;
    }
    draft.apply(edits);
    return draft.edits();
}

yaml::Path relationshipsPath(const QString &source)
{
    return nodePath(source) << "relationships";
}

yaml::Fragment relationshipItem(const QString &type, const QString &target)
{
    return yaml::Fragment::map().with("type", type).with("target", target);
}

Result<TextEdits> appendRelationship(const yaml::Document &document, const QString &source,
                                     const QString &type, const QString &target)
{
    const yaml::Path path = relationshipsPath(source);
    yaml::Fragment item = relationshipItem(type, target);
    if (const yaml::Node *list = yaml::writtenAt(document, path); list && !list->children.empty()) {
        const yaml::Node &last = *list->children.back();
        item.isFlow = last.style == yaml::Node::Style::Flow;
        if (!last.children.empty() && last.children.front()->text == u"target")
            std::swap(item.children[0], item.children[1]);
    }
    return editValue(document, path, Reach::OnlyHere, [&](const yaml::Document &now, const yaml::Path &at) {
        return yaml::appendItem(now, at, item);
    });
}

Result<TextEdits> removeRelationshipItems(const yaml::Document &document, const QList<yaml::Path> &items)
{
    QMap<QString, QList<yaml::Path>> bySource;
    for (const yaml::Path &item : items) {
        if (QList<yaml::Path> &own = bySource[item.at(1).string()]; !own.contains(item))
            own.append(item);
    }
    yaml::Draft draft(document);
    QList<yaml::Path> paths;
    for (const auto &[source, own] : bySource.asKeyValueRange()) {
        const yaml::Path list = relationshipsPath(source);
        if (sharingOf(draft.document(), list).isShared())
            draft.apply(yaml::unshare(draft.document(), list));
        const Value node = document.value()["node_templates"][source];
        // Without its key, a node that merges another would get that one's relationships.
        const yaml::Node *written = yaml::writtenAt(document, nodePath(source));
        const bool merges = written && std::ranges::any_of(written->children, &yaml::Node::isMergeKey);
        paths += own.size() == node["relationships"].list().size() && !merges ? QList<yaml::Path>{list} : own;
    }
    draft.apply(yaml::removeValues(draft.document(), paths));
    return draft.edits();
}

} // namespace cyano::edit
