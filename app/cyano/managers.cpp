#include "app/cyano/managers.h"

#include "app/cyano/output.h"
#include "app/plugins/plugins.h"
#include "core/base/tr.h"
#include "core/targets/local/local_target.h"

namespace cyano::cli {

namespace {

struct Choice
{
    std::optional<manager::Profile> profile;
    /// Whether it was `cyano profiles use` that chose, perhaps long ago.
    bool isImplied = false;
    library::ImportOptions imports;
    bool isLocalByName = false;
};

Choice &choice()
{
    static Choice chosen;
    return chosen;
}

} // namespace

QList<QCommandLineOption> managerOptions()
{
    return {
        {"manager", Tr::tr("A Cloudify Manager's address or profile, or 'local' for this machine."), "URL"},
        {"tenant-name", Tr::tr("With a manager's address, the tenant. Default: CLOUDIFY_TENANT."), "TENANT"},
        {"rest-certificate", Tr::tr("The manager's CA certificate."), "FILE"}};
}

Result<> chooseManager(const QCommandLineParser &arguments)
{
    QString name = arguments.value("manager");
    if (!arguments.isSet("manager")) {
        const Result<manager::Profiles> profiles = manager::readProfiles();
        if (!profiles || profiles->inUse.isEmpty())
            return profiles ? Result<>() : profiles.failure();
        name = profiles->inUse;
    }
    choice().isLocalByName = name == manager::localName;
    if (choice().isLocalByName)
        return {};
    Result<manager::Profile> profile = manager::findProfile(name);
    if (!profile)
        return profile.failure();
    if (arguments.isSet("tenant-name")) {
        if (!profile->isAddressOnly && arguments.value("tenant-name") != profile->tenant)
            return fail(
                Tr::tr("The profile %1 has its own tenant, '%2'.").arg(profile->name, profile->tenant));
        profile->tenant = arguments.value("tenant-name");
    }
    if (arguments.isSet("rest-certificate"))
        profile->certificatePath = arguments.value("rest-certificate");
    const Result<library::ImportOptions> imports = importOptionsFor(arguments);
    choice() = {*profile, !arguments.isSet("manager"), imports ? *imports : library::ImportOptions()};
    return {};
}

const std::optional<manager::Profile> &chosenManager()
{
    return choice().profile;
}

QString targetOptions()
{
    if (choice().isLocalByName)
        return " --manager " + manager::localName;
    return chosenManager() ? chosenManager()->options() : QString();
}

Result<library::ImportOptions> importOptionsFor(const QCommandLineParser &arguments)
{
    library::ImportOptions options;
    options.offline = arguments.isSet("offline");
    if (arguments.isSet("import-map")) {
        const auto map = library::ImportMap::read(arguments.value("import-map"));
        if (!map)
            return map.failure();
        options.map = *map;
    }
    if (const auto &profile = chosenManager())
        options.fetchMissing = manager::fetcherFrom(*profile);
    return options;
}

std::unique_ptr<targets::Target> makeChosenTarget()
{
    const auto &profile = chosenManager();
    if (!profile)
        return targets::makeLocalTarget(app::plugins());
    if (std::exchange(choice().isImplied, false))
        printProgress(Tr::tr("On the manager %1.").arg(profile->name));
    return manager::makeManagerTarget(*profile, choice().imports,
                                      [] { return targets::makeLocalTarget(app::plugins()); });
}

Run orOnManager(Exit (*here)(const QCommandLineParser &), Exit (*there)(const QCommandLineParser &))
{
    return [=](const QCommandLineParser &arguments) { return (chosenManager() ? there : here)(arguments); };
}

} // namespace cyano::cli
