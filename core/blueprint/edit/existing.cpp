#include "core/blueprint/edit/existing.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/relationships.h"
#include "core/blueprint/edit/templates.h"

#include <QRegularExpression>

namespace cyano::edit {

namespace {

using Index = QHash<QString, const Existing *>;

bool borrows(const dsl::Node &node, const Existing &resource)
{
    if (!node.derivesFrom(resource.type) || !node.properties["use_external_resource"].toBool())
        return false;
    const Value &config = node.properties["resource_config"];
    for (const Value &given : {config["id"], node.properties["resource_id"], config["name"]}) {
        if (given.isTruthy())
            return given.toPythonString() == resource.id || given.string() == resource.title();
    }
    return false;
}

/// The names of the nodes that stand for resources, by key.
QHash<QString, QString> nodesFor(const dsl::Blueprint &blueprint, const QList<Existing> &resources)
{
    QHash<QString, QString> names;
    for (const dsl::Node &node : blueprint.nodes) {
        const auto found =
            std::ranges::find_if(resources, [&](const Existing &each) { return borrows(node, each); });
        if (found != resources.end())
            names.insert(found->key(), node.name);
    }
    return names;
}

QString stemFor(const Existing &resource)
{
    static const QRegularExpression unsafe("[^a-z0-9]+");
    const QStringList words = resource.name.toLower().split(unsafe, Qt::SkipEmptyParts);
    return (words.isEmpty() || words.first().front().isDigit() ? wordsOfType(resource.type) : words)
        .join(u'_');
}

yaml::Fragment templateFor(const dsl::Blueprint &blueprint, const Holdings &holdings,
                           const Existing &resource, const QHash<QString, QString> &names)
{
    yaml::Fragment properties = sharedSettings(blueprint, blueprint.spelled(resource.type));
    if (properties.children.empty() && !holdings.clientConfig.isNull())
        properties = properties.with("client_config", holdings.clientConfig);
    properties = properties.with("use_external_resource", true)
                     .with("resource_config", yaml::Fragment::map().with("id", resource.id));
    // Nothing is known of how to log in to it.
    if (resource.type.endsWith(u".Server"))
        properties = properties.with("agent_config", yaml::Fragment::map().with("install_method", "none"));

    yaml::Fragment relationships = yaml::Fragment::list();
    for (const Existing::Link &link : resource.links) {
        if (names.contains(link.target))
            relationships.children.push_back(
                relationshipItem(blueprint.spelled(link.relationship), names[link.target]));
    }
    const yaml::Fragment body =
        yaml::Fragment::map().with("type", blueprint.spelled(resource.type)).with("properties", properties);
    return relationships.children.empty() ? body : body.with("relationships", relationships);
}

QString outermost(const Index &index, const QStringList &added, const QString &key)
{
    for (const Existing::Link &link : index[key]->links) {
        if (link.relationship == dsl::names::containedIn && added.contains(link.target))
            return outermost(index, added, link.target);
    }
    return key;
}

} // namespace

Result<Addition> addExisting(const dsl::Blueprint &blueprint, const Holdings &holdings, const QString &key)
{
    Index index;
    for (const Existing &resource : holdings.resources)
        index.insert(resource.key(), &resource);
    const QHash<QString, QString> present = nodesFor(blueprint, holdings.resources);
    if (!index.contains(key))
        return fail(Tr::tr("The cloud no longer has that resource."));
    if (present.contains(key))
        return fail(Tr::tr("The blueprint already has that resource, as the node '%1'.").arg(present[key]));

    QHash<QString, QString> names = present;
    QStringList added = {key};
    Addition addition;
    for (qsizetype next = 0; next < added.size(); ++next) {
        const Existing &resource = *index[added[next]];
        addition.names.append(unusedName(stemFor(resource), [&](const QString &name) {
            return addition.names.contains(name) || !checkNewName(blueprint, name);
        }));
        names.insert(resource.key(), addition.names.last());
        for (const Existing::Link &link : resource.links) {
            if (index.contains(link.target) && !present.contains(link.target) && !added.contains(link.target))
                added.append(link.target);
        }
    }

    yaml::Fragment templates = yaml::Fragment::map();
    for (const QString &each : added)
        templates = templates.with(names[each], templateFor(blueprint, holdings, *index[each], names));
    Drafts drafts(blueprint);
    yaml::Draft &draft = drafts.main();
    addPreamble(draft, blueprint.nodeTypes.contains(blueprint.spelled(index[key]->type))
                           ? QStringList()
                           : QStringList(dsl::importIn(blueprint.dialect, holdings.import)));
    draft.apply(addTemplates(draft.document(), templates));
    for (const Existing &source : holdings.resources) {
        const dsl::Node *node = blueprint.nodes.find(present.value(source.key()));
        for (const Existing::Link &link :
             node &&checkEditable(blueprint, node->name) ? source.links : QList<Existing::Link>()) {
            if (added.contains(link.target)
                && (link.relationship != dsl::names::containedIn || node->container.isEmpty()))
                draftRelationship(drafts, blueprint, node->name, blueprint.spelled(link.relationship),
                                  names[link.target]);
        }
    }
    const EditResult edits = drafts.edits();
    if (!edits)
        return edits.failure();
    addition.edits = *edits;
    addition.names.move(added.indexOf(outermost(index, added, key)), 0);
    return addition;
}

} // namespace cyano::edit
