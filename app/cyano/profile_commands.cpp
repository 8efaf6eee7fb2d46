#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"

namespace cyano::cli {

using manager::Profile;

namespace {

Exit conclude(const Result<> &outcome)
{
    return outcome ? Exit::Success : failed(outcome.error());
}

Exit add(const QCommandLineParser &arguments)
{
    const Result<QUrl> address = manager::parseAddress(arguments.positionalArguments().last());
    if (!address)
        return usageError(address.error());
    Profile profile{.name = arguments.positionalArguments().first(),
                    .address = *address,
                    .username = arguments.value("u"),
                    .isInKeychain = !arguments.isSet("no-keychain")};
    if (arguments.isSet("t"))
        profile.tenant = arguments.value("t");
    if (arguments.isSet("c"))
        profile.certificatePath = QFileInfo(arguments.value("c")).absoluteFilePath();
    profile.secret = qEnvironmentVariable(arguments.isSet("u") ? "CLOUDIFY_PASSWORD" : "CLOUDIFY_TOKEN");
    if (profile.secret.isEmpty()) {
        const Result<QString> typed = readSecretValue();
        if (!typed)
            return failed(typed.error());
        profile.secret = *typed;
    }
    const auto version = waitFor(manager::makeManagerTarget(profile)->manager()->check());
    if (const Result<> saved = version ? manager::saveProfile(profile) : version.failure(); !saved)
        return failed(saved.error());
    printResult(Tr::tr("Added %1, which runs Cloudify %2.").arg(profile.name, printable(*version)));
    return Exit::Success;
}

Exit listProfiles(const QCommandLineParser &arguments)
{
    const Result<manager::Profiles> profiles = manager::readProfiles();
    if (!profiles)
        return failed(profiles.error());
    ValueList records;
    for (const Profile &profile : profiles->all) {
        records.append(ValueMap{{"name", profile.name},
                                {"address", profile.address.toString()},
                                {"tenant", profile.tenant},
                                {"username", profile.username.isEmpty() ? Value() : Value(profile.username)},
                                {"in_use", profile.name == profiles->inUse}});
    }
    if (records.isEmpty() && !manager::cfyProfiles().isEmpty())
        printProgress(Tr::tr("cfy has profiles. Copy them with 'cyano profiles import'."));
    return printRecords(arguments, records, {"name", "address", "tenant", "username", "in_use"});
}

Exit takeOver(const QCommandLineParser &arguments)
{
    const QStringList wanted = arguments.positionalArguments();
    const Result<manager::Profiles> own = manager::readProfiles();
    if (!own)
        return failed(own.error());
    QList<Profile> found = manager::cfyProfiles();
    found.removeIf(
        [&](const Profile &profile) { return !wanted.isEmpty() && !wanted.contains(profile.name); });
    if (found.isEmpty())
        return failed(Tr::tr("cfy has no such profile in ~/.cloudify/profiles."));
    for (Profile &profile : found) {
        if (std::ranges::count(own->all, profile.name, &Profile::name) > 0) {
            printProgress(Tr::tr("%1 is left out, since there is a profile of that name.").arg(profile.name));
            continue;
        }
        profile.isInKeychain = profile.isInKeychain && !arguments.isSet("no-keychain");
        if (const Result<> saved = manager::saveProfile(profile); !saved)
            return failed(saved.error());
        printResult(Tr::tr("Added %1.").arg(profile.name));
    }
    return Exit::Success;
}

Exit removeProfile(const QCommandLineParser &arguments)
{
    const QString name = arguments.positionalArguments().first();
    const Result<manager::Profiles> before = manager::readProfiles();
    const Exit status = conclude(manager::removeProfile(name));
    if (status == Exit::Success && before && before->inUse == name)
        printProgress(Tr::tr("%1 was in use, so commands now act on this machine.").arg(name));
    return status;
}

} // namespace

Commands profileCommands()
{
    const QCommandLineOption forget(
        "no-keychain",
        Tr::tr("Keep no password or token; CLOUDIFY_PASSWORD or CLOUDIFY_TOKEN will give it."));
    const QList<QCommandLineOption> fields = {
        {{"u", "manager-username"}, Tr::tr("The user. Without one, a token is used."), "USER"},
        {{"t", "manager-tenant"}, Tr::tr("The tenant. Default: default_tenant."), "TENANT"},
        {{"c", "rest-certificate"}, Tr::tr("The manager's CA certificate."), "FILE"},
        forget,
    };
    const auto byName = [](Result<> (*act)(const QString &)) {
        return [act](const QCommandLineParser &arguments) {
            return conclude(act(arguments.positionalArguments().first()));
        };
    };
    return {
        {"profiles add",
         Tr::tr("Try a Cloudify Manager, and remember it under a name."),
         {"NAME", "URL"},
         fields,
         add},
        {"profiles list", Tr::tr("List the managers' profiles."), {}, {jsonOption()}, listProfiles},
        {"profiles use",
         Tr::tr("Send commands to a profile's manager from now on, or to 'local'."),
         {"NAME"},
         {},
         byName(manager::useProfile)},
        {"profiles import", Tr::tr("Copy cfy's profiles, or one of them."), {"[NAME]"}, {forget}, takeOver},
        {"profiles delete", Tr::tr("Forget a profile and its password."), {"NAME"}, {}, removeProfile},
    };
}

} // namespace cyano::cli
