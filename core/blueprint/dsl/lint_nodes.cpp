// Warnings about templates that Cloudify accepts, and that then do not do what was meant.

#include "core/base/tr.h"
#include "core/blueprint/dsl/fixes.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/passes.h"
#include "core/blueprint/dsl/retyping.h"

#include <algorithm>

namespace cyano::dsl {

namespace {

void lintDeclarationAsValue(Context &context, const Entry &entry)
{
    const auto isDeclarationKey = [](const Entry &field) {
        return field.name == u"default" || field.name == u"type" || field.name == u"description"
               || field.name == u"required";
    };
    if (!entry.value.contains("default") || !std::ranges::all_of(entry.value.map(), isDeclarationKey)
        || !context.isOwn(entry.keyRange))
        return;
    Diagnostic &warning = context.reporter.warning(
        "declaration-as-value", entry.keyRange,
        Tr::tr("'%1' receives a mapping with the key 'default', not the value under it.").arg(entry.name),
        Tr::tr("'default' belongs in types; a template gives the value itself."));
    offerEntry(context, warning, Tr::tr("Give the value itself"), entry.keyRange, {}, entry.value["default"]);
}

void lintInputs(Context &context, const Operations &operations)
{
    for (const Operation &operation : operations) {
        for (const Entry &input : operation.inputs.map()) {
            const PropertyDefinition *definition = operation.inputSchema.find(input.name);
            if (definition && definition->defaultValue && input.value.isSharedWith(*definition->defaultValue))
                continue;
            lintDeclarationAsValue(context, input);
            lintRetyping(context, definition ? *definition : PropertyDefinition{input.name}, input.value);
        }
    }
}

void lintProperties(Context &context, const Node &node, const NodeType &type)
{
    for (const Entry &property : node.definition["properties"].map()) {
        const PropertyDefinition *definition = type.properties.find(property.name);
        if (!definition)
            continue;
        lintRetyping(context, *definition, property.value);
        if (definition->type.isEmpty() || definition->type == u"string")
            lintDeclarationAsValue(context, property);
    }
}

void lintRelationships(Context &context, const Node &node)
{
    QSet<std::pair<QString, QString>> seen;
    for (const Relationship &relationship : node.relationships) {
        const Value &written = relationship.definition;
        if (written.map().size() > 2) {
            lintInputs(context, relationship.sourceOperations);
            lintInputs(context, relationship.targetOperations);
        } else if (seen.contains({relationship.type, relationship.target})) {
            Diagnostic &warning = context.reporter.warning(
                "duplicate-relationship", written["target"].range(),
                Tr::tr("'%1' already has this relationship to '%2'.").arg(node.name, relationship.target));
            offerRemoval(context, warning, Tr::tr("Remove this one"), written.range());
        }
        seen.insert({relationship.type, relationship.target});

        const bool orders = relationship.derivesFrom(names::dependsOn)
                            || relationship.derivesFrom(names::connectedTo) || relationship.isContainment();
        if (!orders && !relationship.typeHierarchy.isEmpty()
            && !context.incompleteTypes.contains(relationship.type)
            && context.isFirst("rootless " + relationship.type)) {
            context.reporter.warning(
                "unsupported-relationship", written["type"].range(),
                Tr::tr("A blueprint that uses '%1' cannot be deployed.").arg(relationship.type),
                Tr::tr("It must derive from contained_in, connected_to or depends_on."));
        }
    }
}

void lintAgentCredentials(Context &context, const Node &node)
{
    const Value &config = node.properties["agent_config"];
    const Value &older = node.properties["cloudify_agent"];
    const Value &method = config["install_method"];
    const Value &legacySwitch = node.properties["install_agent"];
    if (!config.isMap() || asFunctionCall(config) || asFunctionCall(older) || legacySwitch == Value(false)
        || legacySwitch.isMap())
        return;
    if (!method.isNull() && method != Value("remote"))
        return;
    const auto hasCredentials = [](const Value &map) {
        return map["key"].isTruthy() || map["password"].isTruthy() || map["extra"].isTruthy();
    };
    // A plugin's own compute type may get them from a key pair or from the cloud.
    const Operation *create = node.operations.find("cloudify.interfaces.lifecycle.create");
    const bool isPluginType = create && create->isImplemented() && create->implementation != names::runScript;
    if (hasCredentials(config) || hasCredentials(older) || isPluginType)
        return;
    const Entry *written = node.definition["properties"].map().find("agent_config");
    Diagnostic &warning = context.reporter.warning(
        "agent-without-credentials", written ? written->keyRange : node.nameRange,
        Tr::tr("The agent of '%1' is installed remotely, which needs a key or a password.").arg(node.name),
        Tr::tr("Give one under 'agent_config', or set its 'install_method' to none."));
    offerEntry(context, warning, Tr::tr("Take the key from a secret"), node.nameRange,
               {"properties", "agent_config", "key"}, ValueMap{{"get_secret", QString(node.name + "_key")}});
    offerEntry(context, warning, Tr::tr("Install no agent"), node.nameRange,
               {"properties", "agent_config", "install_method"}, "none");
}

void lintKeystoneDomains(Context &context, const Value &config)
{
    const Value &url = config["auth_url"];
    if (!url.string().endsWith(u"/v3") && !url.string().endsWith(u"/v3/"))
        return;
    const auto has = [&](const QString &stem) {
        return std::ranges::any_of(QStringList{stem + "_name", stem + "_id"}, [&](const QString &key) {
            return config[key].isTruthy() || config["kwargs"][key].isTruthy();
        });
    };
    if (has("application_credential") || has("domain") || has("default_domain")
        || config["kwargs"].contains("get_input"))
        return;
    QStringList missing;
    if (!has("user_domain") && !config["user_id"].isTruthy())
        missing.append("user_domain_name");
    if (!has("project_domain") && !config["project_id"].isTruthy() && !config["tenant_id"].isTruthy())
        missing.append("project_domain_name");
    if (missing.isEmpty())
        return;
    Diagnostic &warning = context.reporter.warning(
        "keystone-domain-missing", url.range(),
        Tr::tr("Keystone v3 needs a domain, and this lacks %1.").arg(quotedList(missing)),
        Tr::tr("On most clouds it is 'Default'."));
    const SourceFile &file = *url.range().file;
    const SourceRange &key = config.map().find("auth_url")->keyRange;
    const QStringView indent = file.lineText(key.start().line).left(key.start().column - 1);
    if (key.file == url.range().file && indent.trimmed().isEmpty() && !config.range().text().endsWith(u'}')) {
        QString lines;
        for (const QString &name : std::as_const(missing))
            lines += name + ": Default" + file.lineEnding() + indent.toString();
        offerText(warning, Tr::tr("Use the domain 'Default'"), {key.file, key.begin, key.begin}, lines);
    }
}

} // namespace

void lintNodes(Context &context)
{
    if (context.reporter.isExhausted())
        return;
    for (const PropertyDefinition &input : std::as_const(context.blueprint.inputs)) {
        // An untyped default is warned of when it is used.
        if (!input.type.isEmpty())
            lintRetyping(context, input, input.declaration["default"]);
        lintKeystoneDomains(context, input.declaration["default"]);
    }
    for (const Node &node : std::as_const(context.blueprint.nodes)) {
        const NodeType *type = context.blueprint.nodeTypes.find(node.type);
        if (!type || !context.isOwn(node.nameRange))
            continue;
        lintProperties(context, node, *type);
        if (node.definition.contains("interfaces"))
            lintInputs(context, node.operations);
        lintRelationships(context, node);
        if (node.derivesFrom(names::compute))
            lintAgentCredentials(context, node);
        for (const char *key : {"client_config", "openstack_config"})
            lintKeystoneDomains(context, node.definition["properties"][QLatin1StringView(key)]);
    }
}

} // namespace cyano::dsl
