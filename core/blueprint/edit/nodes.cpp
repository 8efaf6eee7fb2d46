#include "core/blueprint/edit/nodes.h"

#include "core/base/tr.h"
#include "core/blueprint/edit/homes.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/ranking.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/renaming.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/values.h"
#include "core/blueprint/yaml/draft.h"
#include "core/blueprint/yaml/editing.h"

#include <QSet>

#include <algorithm>

namespace cyano::edit {

namespace {

bool definesAnchor(const yaml::Node &node)
{
    return !node.anchor.isEmpty() || std::ranges::any_of(node.children, [](const yaml::Node *child) {
        return definesAnchor(*child);
    });
}

/// What most of the nodes of the same plugin write for a property.
std::optional<yaml::Fragment> siblingsValue(const dsl::Blueprint &blueprint,
                                            const dsl::PropertyDefinition &property)
{
    struct Tally
    {
        Value value;
        QString firstUser;
        int count;
    };
    QList<Tally> tallies;
    const Value templates = blueprint.document().value()["node_templates"];
    for (const dsl::Node &node : blueprint.nodes) {
        const Value &value = templates[node.name]["properties"][property.name];
        const dsl::NodeType *type = value.isNull() ? nullptr : blueprint.nodeTypes.find(node.type);
        const dsl::PropertyDefinition *own = type ? type->properties.find(property.name) : nullptr;
        if (!own || own->origin.range.path() != property.origin.range.path())
            continue;
        const auto same = std::ranges::find(tallies, value, &Tally::value);
        constexpr qsizetype mostVariants = 16;
        if (same != tallies.end())
            ++same->count;
        else if (tallies.size() < mostVariants)
            tallies.append({value, node.name, 1});
    }
    if (tallies.isEmpty())
        return {};
    const QString user = std::ranges::max_element(tallies, {}, &Tally::count)->firstUser;
    const yaml::Node *written = yaml::resolved(
        yaml::definitionAt(blueprint.document(), nodePath(user) << "properties" << property.name));
    if (!written->anchor.isEmpty())
        return yaml::Fragment::alias(written->anchor);
    return definesAnchor(*written) ? yaml::Fragment(written->value)
                                   : yaml::Fragment::copyOf(blueprint.document(), *written);
}

QString wireType(const dsl::Blueprint &types, const NewNode &node, const QString &source,
                 const QString &target)
{
    if (!node.relationshipType.isEmpty())
        return node.relationshipType;
    for (const RelationshipChoice &choice : rankRelationshipTypes(types, source, target)) {
        if (!choice.isContainment)
            return choice.type;
    }
    return types.spelled(dsl::names::dependsOn);
}

Result<> checkWiring(const dsl::Blueprint &blueprint, const NewNode &node)
{
    for (const QString &other : {node.container, node.wiredFrom, node.wiredTo}) {
        if (!other.isEmpty() && !blueprint.nodes.contains(other))
            return fail(Tr::tr("There is no node called '%1'.").arg(other));
    }
    if (node.wiredFrom.isEmpty())
        return {};
    for (const QString &target : {node.container, node.wiredTo}) {
        if (Result<> allowed = checkRelationship(blueprint, node.wiredFrom, target);
            !target.isEmpty() && !allowed)
            return allowed;
    }
    return checkEditable(blueprint, node.wiredFrom);
}

} // namespace

yaml::Fragment sharedSettings(const dsl::Blueprint &blueprint, const QString &typeName)
{
    yaml::Fragment settings = yaml::Fragment::map();
    const dsl::NodeType *type = blueprint.nodeTypes.find(typeName);
    if (!type)
        return settings;
    const QStringList scopes = type->hierarchy.join(u'.').split(u'.') << "client";
    for (const dsl::PropertyDefinition &property : type->properties) {
        if (!property.name.endsWith(u"_config") || !scopes.contains(property.name.section(u'_', 0, -2)))
            continue;
        if (const auto value = siblingsValue(blueprint, property))
            settings = settings.with(property.name, *value);
    }
    return settings;
}

Result<Addition> addNode(const dsl::Blueprint &blueprint, const NewNode &node)
{
    const QString name = node.name.isEmpty() ? suggestNodeName(blueprint, node.type) : node.name;
    for (const Result<> &allowed : {checkNewName(blueprint, name), checkWiring(blueprint, node)}) {
        if (!allowed)
            return allowed.failure();
    }
    const dsl::Blueprint &types =
        node.definitions && !blueprint.nodeTypes.contains(node.type) ? *node.definitions : blueprint;
    const auto typeOf = [&](const QString &other) { return blueprint.nodes.find(other)->type; };

    yaml::Fragment body = yaml::Fragment::map().with("type", node.type);
    if (const yaml::Fragment settings = sharedSettings(blueprint, node.type); !settings.children.empty())
        body = body.with("properties", settings);
    yaml::Fragment relationships = yaml::Fragment::list();
    if (!node.container.isEmpty()) {
        relationships.children.push_back(
            relationshipItem(containmentType(types, node.type, typeOf(node.container)), node.container));
    }
    if (!node.wiredTo.isEmpty()) {
        relationships.children.push_back(
            relationshipItem(wireType(types, node, node.type, typeOf(node.wiredTo)), node.wiredTo));
    }
    if (!relationships.children.empty())
        body = body.with("relationships", relationships);

    Drafts drafts(blueprint);
    yaml::Draft &draft = drafts.main();
    addPreamble(draft, node.import.isEmpty() ? QStringList() : QStringList(node.import));
    draft.apply(addTemplates(draft.document(), yaml::Fragment::map().with(name, body)));
    if (!node.wiredFrom.isEmpty()) {
        const QString type = wireType(types, node, typeOf(node.wiredFrom), node.type);
        draftRelationship(drafts, blueprint, node.wiredFrom, type, name);
    }
    const EditResult edits = drafts.edits();
    if (!edits)
        return edits.failure();
    return Addition{*edits, {name}};
}

QString suggestNodeName(const dsl::Blueprint &blueprint, const QString &type)
{
    const QString stem = wordsOfType(type).join(u'_');
    return unusedName(stem.isEmpty() || stem == u"root" ? QString("node") : stem,
                      [&](const QString &name) { return !checkNewName(blueprint, name); });
}

Result<> checkEditable(const dsl::Blueprint &blueprint, const QString &name)
{
    const Home home = homeOf(blueprint, nodePath(name));
    if (!home.value())
        return fail(Tr::tr("There is no node called '%1'.").arg(name));
    return checkFileEditable(*home.file);
}

Result<> checkNewName(const dsl::Blueprint &blueprint, const QString &name)
{
    if (name.trimmed().isEmpty())
        return fail(Tr::tr("A name cannot be empty."));
    if (name == u"SELF" || name == u"SOURCE" || name == u"TARGET")
        return fail(Tr::tr("'%1' has a meaning of its own in functions.").arg(name));
    if (!homesOf(blueprint, nodePath(name)).isEmpty())
        return fail(Tr::tr("There is already a node called '%1'.").arg(name));
    if (!homesOf(blueprint, {"groups", name}).isEmpty())
        return fail(Tr::tr("There is already a group called '%1'.").arg(name));
    return {};
}

EditResult renameNode(const dsl::Blueprint &blueprint, const QString &name, const QString &to)
{
    if (const Result<> editable = checkEditable(blueprint, name); !editable && to != name)
        return editable.failure();
    return renameDefinition(blueprint, nodePath(name), to);
}

QStringList withContents(const dsl::Blueprint &blueprint, const QStringList &names)
{
    const QSet<QString> given(names.begin(), names.end());
    QStringList all;
    for (const dsl::Node &node : blueprint.nodes) {
        const dsl::Node *outer = &node;
        while (outer && !given.contains(outer->name))
            outer = blueprint.nodes.find(outer->container);
        if (outer)
            all.append(node.name);
    }
    return all;
}

Result<TextEdits> addImport(const dsl::Blueprint &blueprint, const QString &address)
{
    yaml::Draft draft(blueprint.document());
    addPreamble(draft, {address});
    return draft.edits();
}

} // namespace cyano::edit
