#include "core/blueprint/dsl/components.h"

#include "core/blueprint/dsl/known_values.h"

namespace cyano::dsl {

ChildReference readChildReference(const Value &resourceConfig)
{
    const Value &given = resourceConfig["blueprint"];
    ChildReference reference{.range = given.range()};
    if (asFunctionCall(resourceConfig) || asFunctionCall(given)) {
        reference.unknownKey = asFunctionCall(given) ? QString("blueprint") : QString("resource_config");
        return reference;
    }
    const auto text = [&](const QString &key, bool decides) {
        const Value &value = given[key];
        if (decides && reference.isKnown() && containsFunction(value))
            reference.unknownKey = key;
        return value.isScalar() && !value.isNull() ? value.toPythonString() : QString();
    };
    text("external_resource", true);
    if (!given["external_resource"].isTruthy())
        reference.archive = text("blueprint_archive", true);
    const bool hasArchive = !reference.archive.isEmpty();
    reference.id = text("id", !hasArchive);
    reference.mainFile = text("main_file_name", hasArchive);
    if (reference.mainFile.isEmpty())
        reference.mainFile = "blueprint.yaml";
    if (const SourceRange &range = (hasArchive ? given["blueprint_archive"] : given["id"]).range();
        range.isValid())
        reference.range = range;
    return reference;
}

OrderedMap<ComponentUse> listComponents(const Blueprint &blueprint, const ValueMap &inputs)
{
    OrderedMap<ComponentUse> uses;
    if (std::ranges::none_of(blueprint.nodes, isComponent))
        return uses;
    const Blueprint known = withKnownInputs(blueprint, inputs);
    for (const Node &node : known.nodes) {
        const Value &config = node.properties["resource_config"];
        if (isComponent(node))
            uses.insert({node.name, readChildReference(config), config["deployment"]});
    }
    return uses;
}

BlueprintPtr withChildren(const BlueprintPtr &blueprint, const Children &children)
{
    if (children.isEmpty())
        return blueprint;
    const auto parent = std::make_shared<Blueprint>(*blueprint);
    parent->children = std::make_shared<const Children>(children);
    return parent;
}

const Child *childOf(const Blueprint &blueprint, const QString &node)
{
    return blueprint.children ? blueprint.children->find(node) : nullptr;
}

const Child *childDeployedAs(const Blueprint &blueprint, const Value &deploymentId)
{
    if (!deploymentId.isTruthy())
        return nullptr;
    for (const Node &node : blueprint.nodes) {
        const Child *child = childOf(blueprint, node.name);
        if (child
            && (deploymentId == child->deploymentId
                || deploymentId == node.properties["resource_config"]["deployment"]["id"]
                || deploymentId["get_attribute"] == Value(ValueList{node.name, "deployment", "id"})))
            return child;
    }
    return nullptr;
}

QSet<QString> filesOfChildren(const Blueprint &blueprint)
{
    QSet<QString> paths;
    QList<Children> pending{blueprint.children ? *blueprint.children : Children()};
    while (!pending.isEmpty()) {
        for (const Child &child : pending.takeLast()) {
            if (!child.source.isEmpty())
                paths.insert(child.source);
            for (const BlueprintFile &file :
                 child.blueprint ? child.blueprint->files : QList<BlueprintFile>()) {
                if (!file.builtIn)
                    paths.insert(file.document->file()->path());
            }
            pending.append(child.children);
        }
    }
    return paths;
}

} // namespace cyano::dsl
