#include "core/blueprint/dsl/partial_utilities.h"

#include "core/blueprint/dsl/dialect.h"

#include <QRegularExpression>

#include <algorithm>

namespace cyano::dsl {

namespace {

bool importsBuiltInUtilities(const Blueprint &blueprint)
{
    return std::ranges::any_of(blueprint.files, [](const BlueprintFile &file) {
        return file.builtIn && importIn(Dialect::Cloudify, file.address).contains(utilitiesPackage);
    });
}

bool isUtilityType(const QString &name)
{
    static const QRegularExpression omitted(
        R"(^(cloudify\.(nodes\.|relationships\.|datatypes\.)?)?((Deployment|NodeInstance)(Proxy)?|Node|File|ftp(_auth)?)"
        R"(|terminal_auth|ConfigurationLoader|configuration_loader|load_from_config|(terminal|rest|secrets|resources)\..*)$)");
    return cloudifyName(name).contains(omitted);
}

bool isRealUtilityCode(const Blueprint &blueprint, const QString &pluginName, const QString &implementation)
{
    const Plugin *plugin = blueprint.plugins.find(pluginName);
    return plugin && plugin->packageName == utilitiesPackage
           && !implementation.startsWith(u"cloudify_cloudinit.")
           && !implementation.startsWith(u"cloudify_ssh_key.");
}

bool namesOmittedType(const Blueprint &blueprint, const BlueprintFile &file)
{
    const Value root = file.document->value();
    QStringList names;
    for (const QString &section : QStringList{"node_types", "relationships", "data_types"}) {
        for (const Entry &type : root[section].map())
            names.append(type.value["derived_from"].string());
    }
    for (const Entry &node : root["node_templates"].map()) {
        names.append(node.value["type"].string());
        for (const Value &relationship : node.value["relationships"].list())
            names.append(relationship["type"].string());
    }
    return std::ranges::any_of(names, [&](const QString &name) {
        // Other plugins have types such as cloudify.nodes.resources.AmazonWebServices.
        static const QRegularExpression others(R"(resources\.(Amazon|Azure))");
        const QString full = blueprint.spelled(file.prefix + name);
        return isUtilityType(name) && !name.contains(others) && !blueprint.nodeTypes.contains(full)
               && !blueprint.relationshipTypes.contains(full) && !blueprint.dataTypes.contains(full);
    });
}

} // namespace

bool isOmittedUtility(const Blueprint &blueprint, const QString &type)
{
    return importsBuiltInUtilities(blueprint) && isUtilityType(type);
}

bool outgrowsBuiltInUtilities(const Blueprint &blueprint)
{
    if (!importsBuiltInUtilities(blueprint))
        return false;
    const auto needsCode = [&](const auto &mapped) {
        return isRealUtilityCode(blueprint, mapped.plugin, mapped.implementation);
    };
    const auto linkNeedsCode = [&](const Relationship &relationship) {
        return std::ranges::any_of(relationship.sourceOperations, needsCode)
               || std::ranges::any_of(relationship.targetOperations, needsCode);
    };
    const auto nodeNeedsCode = [&](const Node &node) {
        return std::ranges::any_of(node.operations, needsCode)
               || std::ranges::any_of(node.relationships, linkNeedsCode);
    };
    return std::ranges::any_of(blueprint.nodes, nodeNeedsCode)
           || std::ranges::any_of(blueprint.workflows, needsCode)
           || std::ranges::any_of(
               blueprint.files, [&](const BlueprintFile &file) { return namesOmittedType(blueprint, file); });
}

} // namespace cyano::dsl
