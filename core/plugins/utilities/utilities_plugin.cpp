#include "core/plugins/utilities/utilities_plugin.h"

#include "core/base/tr.h"
#include "core/plugins/utilities/operations.h"

namespace cyano::plugins {

namespace utilities {

const model::Instance &instanceOf(const engine::Call &call)
{
    return *call.deployment().topology.find(call.task().actorId());
}

Result<Value> resourceConfig(engine::Call &call)
{
    Value merged = ValueMap();
    for (const Result<Value> &holder :
         {call.nodeProperties(instanceOf(call)), call.runtimeProperties(instanceOf(call)),
          Result<Value>(call.inputs())}) {
        if (!holder)
            return holder;
        const Value &config = (*holder)["resource_config"];
        if (!config.isMap() && config.isTruthy())
            return fail(Tr::tr("resource_config must be a mapping."));
        for (const Entry &entry : config.map())
            merged = merged.with(entry.name, entry.value);
    }
    return merged;
}

Result<> checkKeyConfig(const Value &config)
{
    const QString algorithm = config["algorithm"].string().toUpper();
    if (!config["openssh_format"].toBool(true))
        return fail(Tr::tr("openssh_format cannot be false: public keys are made in no other format."));
    if (algorithm == u"RSA" || algorithm.isEmpty()
        || (algorithm == u"ED25519" && config["passphrase"].string().isEmpty()))
        return {};
    return fail(
        Tr::tr("The algorithm must be RSA, or ED25519 with no passphrase, and not '%1'.").arg(algorithm));
}

Result<> removeRuntimeProperties(engine::Call &call, const QStringList &names)
{
    for (const QString &name : names) {
        if (const Result<> removed = call.setRuntimeProperty(call.task().actorId(), name, {}); !removed)
            return removed;
    }
    return {};
}

} // namespace utilities

namespace {

constexpr QStringView updatesConfig = u"cloudify_cloudinit.tasks.update";
constexpr QStringView deletesConfig = u"cloudify_cloudinit.tasks.delete";
constexpr QStringView createsKey = u"cloudify_ssh_key.operations.create";
constexpr QStringView deletesKey = u"cloudify_ssh_key.operations.delete";

/// A key is made again only for a change to its own node, and never without a warning.
workflow::UpdateAdvice adviseOnKey(const workflow::InstanceUpdate &update)
{
    using Way = workflow::UpdateAdvice::Way;
    // This one matters only while there is no key yet.
    const auto matters = [](const diff::ValueChange &value) {
        return !value.path.contains(u"use_secrets_if_exist");
    };
    if (std::ranges::none_of(update.values, matters))
        return {Way::Nothing};
    const Value runtime = update.instance.runtimeProperties;
    const bool isBorrowed = runtime.contains("secret_key_name") && !runtime["secrets_key_owner"].toBool();
    return {.way = Way::Replace,
            .warning = isBorrowed ? QString()
                                  : Tr::tr("Its private key is deleted, and what trusts only that key can no "
                                           "longer be logged in to.")};
}

class UtilitiesPlugin : public engine::Plugin
{
public:
    bool handles(const engine::Site &site) const override
    {
        const QString &name = site.operation.implementation;
        return name == updatesConfig || name == deletesConfig || name == createsKey || name == deletesKey;
    }

    Diagnostics check(const engine::Site &site) override
    {
        const Value &properties = site.node.properties;
        if (site.operation.implementation != createsKey || site.inputs.contains("resource_config")
            || properties["use_secrets_if_exist"].isTruthy())
            return {};
        const Result<> possible = utilities::checkKeyConfig(properties["resource_config"]);
        if (possible)
            return {};
        return {{.code = "key-setting", .range = site.node.nameRange, .summary = possible.error()}};
    }

    std::unique_ptr<engine::Job> start(engine::Call &call) override
    {
        using namespace utilities;
        const QString &name = call.site().operation.implementation;
        return engine::startJob(call, name == updatesConfig   ? updateCloudConfig(call)
                                      : name == deletesConfig ? deleteCloudConfig(call)
                                      : name == createsKey    ? createKey(call)
                                                              : deleteKey(call));
    }
};

} // namespace

std::unique_ptr<engine::Plugin> makeUtilitiesPlugin(const QString &)
{
    return std::make_unique<UtilitiesPlugin>();
}

workflow::Extension utilitiesExtension()
{
    return {.modulePrefix = "cloudify_ssh_key.",
            .findsWhatItMade = true,
            .adviseUpdate = adviseOnKey,
            .holdsData = [](const dsl::Node &) { return true; }};
}

} // namespace cyano::plugins
