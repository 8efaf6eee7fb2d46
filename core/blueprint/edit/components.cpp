#include "core/blueprint/edit/components.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/dialect.h"
#include "core/blueprint/edit/names.h"
#include "core/blueprint/edit/templates.h"
#include "core/blueprint/edit/values.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace cyano::edit {

namespace {

QString nameAfter(const dsl::ChildReference &child)
{
    QString name = child.archive.isEmpty() ? child.id : QFileInfo(child.mainFile).baseName();
    // Nearly every main file is called blueprint.yaml, so its folder's name says more.
    if (name == u"blueprint" && !child.archive.isEmpty())
        name = QFileInfo(child.archive).baseName();
    static const QRegularExpression awkward("[^A-Za-z0-9]+");
    const QStringList words = name.split(awkward, Qt::SkipEmptyParts);
    return words.isEmpty() ? QString("component") : words.join(u'_');
}

Terms capabilityTerms(const dsl::Child *child)
{
    if (!child || !child->blueprint)
        return {};
    Terms terms;
    for (const dsl::Output &capability : child->blueprint->capabilities)
        terms.append({capability.name, Tr::tr("capability"), capability.description, capability.range});
    return terms;
}

} // namespace

yaml::Fragment componentTemplate(const dsl::Blueprint &parent, const dsl::ChildReference &child,
                                 const yaml::Fragment &inputs)
{
    using yaml::Fragment;
    const Fragment blueprint =
        child.archive.isEmpty()
            ? Fragment::map().with("id", child.id).with("external_resource", true)
            : Fragment::map().with("blueprint_archive", child.archive).with("main_file_name", child.mainFile);
    // With no id, each instance's child is named after that instance, so that no two clash.
    const Fragment config = Fragment::map()
                                .with("blueprint", blueprint)
                                .with("deployment", Fragment::map().with("inputs", inputs));
    return Fragment::map()
        .with("type", dsl::dialectInfo(parent.dialect).componentType)
        .with("properties", Fragment::map().with("resource_config", config));
}

Result<> checkHasComponents(const dsl::Blueprint &blueprint)
{
    const dsl::DialectInfo &dialect = dsl::dialectInfo(blueprint.dialect);
    if (blueprint.nodeTypes.isEmpty() || blueprint.nodeTypes.contains(dialect.componentType))
        return {};
    return fail(Tr::tr("The blueprint's imports have no %1. Import %2.")
                    .arg(dialect.componentType, dialect.baseTypes));
}

Result<Addition> addComponent(const dsl::Blueprint &blueprint, const dsl::ChildReference &child,
                              const QString &container)
{
    if (const Result<> possible = checkHasComponents(blueprint); !possible)
        return possible.failure();
    if (!container.isEmpty() && !blueprint.nodes.contains(container))
        return fail(Tr::tr("There is no node called '%1'.").arg(container));
    const QString name =
        unusedName(nameAfter(child), [&](const QString &each) { return !checkNewName(blueprint, each); });
    yaml::Draft draft(blueprint.document());
    addPreamble(draft, {});
    draft.apply(addTemplates(
        draft.document(),
        yaml::Fragment::map().with(name, componentTemplate(blueprint, child, yaml::Fragment::map()))));
    if (!container.isEmpty())
        draft.apply(appendRelationship(draft.document(), name, blueprint.spelled(dsl::names::containedIn),
                                       container));
    const Result<TextEdits> edits = draft.edits();
    if (!edits)
        return edits.failure();
    return Addition{*edits, {name}};
}

yaml::Path childInputsPath(const QString &node)
{
    return nodePath(node) << "properties" << "resource_config" << "deployment" << "inputs";
}

Terms capabilityArgumentTerms(const dsl::Blueprint &blueprint, const QStringList &earlier)
{
    if (!earlier.isEmpty())
        return earlier.size() == 1 ? capabilityTerms(dsl::childDeployedAs(blueprint, earlier.first()))
                                   : Terms();
    Terms terms;
    for (const dsl::Node &node : blueprint.nodes) {
        const Value &id = node.properties["resource_config"]["deployment"]["id"];
        if (id.isString() && (dsl::isComponent(node) || node.derivesFrom(dsl::names::sharedResource)))
            terms.append({id.string(), node.name, {}, node.nameRange});
    }
    return terms;
}

Terms componentAttributeTerms(const dsl::Blueprint &blueprint, const dsl::Node &node, const QStringList &path)
{
    if (!dsl::isComponent(node) && !node.derivesFrom(dsl::names::sharedResource))
        return {};
    if (path.isEmpty()) {
        return {{.name = "capabilities",
                 .detail = Tr::tr("runtime property"),
                 .description = Tr::tr("A copy of its deployment's capabilities."),
                 .leadsOn = true},
                {.name = "deployment",
                 .detail = Tr::tr("runtime property"),
                 .description = Tr::tr("Holds the id of its deployment."),
                 .leadsOn = true}};
    }
    if (path == QStringList{"deployment"})
        return {{"id", Tr::tr("runtime property")}};
    return path == QStringList{"capabilities"} ? capabilityTerms(dsl::childOf(blueprint, node.name))
                                               : Terms();
}

} // namespace cyano::edit
