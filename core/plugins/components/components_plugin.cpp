#include "core/plugins/components/components_plugin.h"

#include "core/base/tr.h"
#include "core/plugins/components/functions.h"

namespace cyano::plugins {

namespace {

components::Function functionNamed(QStringView name)
{
    using namespace components;
    static const QHash<QString, Function> functions = {
        {"component.upload_blueprint", noteBlueprint},
        {"component.create", createChild},
        {"component.execute_start", runInChild},
        {"component.delete", deleteChild},
        {"component.refresh", refreshChild},
        {"component.check_drift", checkChildDrift},
        {"component.check_status", checkChildStatus},
        {"component.heal", healChild},
        {"component.update", updateChild},
        {"shared_resource.connect_deployment", connectShared},
        {"shared_resource.disconnect_deployment", disconnectShared},
        {"shared_resource.refresh", refreshShared},
        {"shared_resource.check_drift", checkSharedDrift},
        {"shared_resource.check_status", checkSharedStatus},
        {"shared_resource.execute_workflow", runInShared},
        {"blueprint.upload", addToLibrary},
        {"blueprint.delete", removeFromLibrary},
        {"password_secret.create", createPassword},
        {"password_secret.delete", deletePassword},
        {"password_secret.creation_validation", validatePassword}};
    return functions.value(name.toString());
}

/// What only a manager could honour.
Diagnostics checkComponentSettings(const engine::Site &site, QStringView function)
{
    Diagnostics findings;
    const auto report = [&](Severity severity, const QString &summary, const QString &detail = {}) {
        findings.append({.severity = severity,
                         .code = "component-setting",
                         .range = site.node.nameRange,
                         .summary = summary,
                         .detail = detail});
    };
    const auto setting = [&](const QString &name) { return engine::settingOf(site.node, site.inputs, name); };
    const Value client = setting("client");
    if (std::ranges::any_of(client.map(), [](const Entry &entry) { return entry.value.isTruthy(); })) {
        report(Severity::Error, Tr::tr("The client of '%1' names a Cloudify Manager.").arg(site.node.name),
               Tr::tr("Leave it out to use this machine, or deploy the blueprint through a manager."));
    }
    if (setting("plugins").isTruthy()) {
        report(Severity::Warning, Tr::tr("The plugins that '%1' lists are not fetched.").arg(site.node.name),
               Tr::tr("Its blueprint uses those in the library."));
    }
    const Value arguments = setting("resource_config")["executions_start_args"];
    for (const Entry &argument : dsl::asFunctionCall(arguments) ? ValueMap() : arguments.map()) {
        static const QStringList known = {"parameters", "allow_custom_parameters", "force", "queue"};
        if (!known.contains(argument.name) && argument.value.isTruthy()) {
            report(Severity::Error,
                   Tr::tr("This machine cannot honour '%1' among the executions_start_args of '%2'.")
                       .arg(argument.name, site.node.name));
        }
    }
    if (function == u"password_secret.create" && !dsl::containsFunction(site.node.properties)) {
        if (const Result<> possible = components::checkPasswordSettings(site.node.properties); !possible)
            report(Severity::Error, site.node.name + ": " + possible.error());
    }
    return findings;
}

class ComponentsPlugin : public engine::Plugin
{
public:
    bool handles(const engine::Site &site) const override
    {
        return functionNamed(engine::extensionFunctionOf(site.operation)) != nullptr;
    }

    Diagnostics check(const engine::Site &site) override
    {
        return checkComponentSettings(site, engine::extensionFunctionOf(site.operation));
    }

    bool rehearsesItself() const override { return true; }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        engine::DeploymentService &service = call.services().deployments;
        if (service.executions() && service.children()) {
            return components::startOperation(
                call, components::lacksRehearsedChild(components::Operation(call))
                          ? components::pretendChild
                          : functionNamed(engine::extensionFunctionOf(call.site().operation)));
        }
        call.finish(engine::failOperation(
            Tr::tr("This machine cannot run %1.").arg(call.site().operation.implementation)));
        return nullptr;
    }
};

} // namespace

std::unique_ptr<engine::Plugin> makeComponentsPlugin(const QString &)
{
    return std::make_unique<ComponentsPlugin>();
}

workflow::Extension componentExtension()
{
    return {.modulePrefix = engine::extensionsModule + "component.",
            .findsWhatItMade = true,
            .holdsManyResources = true,
            .alwaysChecksDrift = true,
            .adviseUpdate = components::adviseOnComponent};
}

workflow::Extension sharedResourceExtension()
{
    return {.modulePrefix = engine::extensionsModule + "shared_resource.", .findsWhatItMade = true};
}

workflow::Extension passwordSecretExtension()
{
    return {.modulePrefix = engine::extensionsModule + "password_secret.",
            .findsWhatItMade = true,
            .holdsData = [](const dsl::Node &) { return true; }};
}

} // namespace cyano::plugins
