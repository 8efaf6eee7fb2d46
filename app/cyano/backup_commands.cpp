#include "app/cyano/backup_commands.h"

#include "app/cyano/output.h"
#include "app/plugins/plugins.h"
#include "core/base/home.h"
#include "core/base/tr.h"
#include "core/targets/local/backup.h"

namespace cyano::cli {

namespace {

Exit performBackup(const QCommandLineParser &arguments,
                   Result<> (*act)(const targets::RunEnvironment &, const QString &), const QString &report)
{
    const QString folder = arguments.positionalArguments().first();
    if (arguments.isSet("manager") || folder.isEmpty())
        return usageError(Tr::tr("Name a folder, and no manager: a backup is of this machine's state."));
    const Result<> done = act(targets::RunEnvironment(app::plugins(), QCoreApplication::applicationDirPath()),
                              QDir(folder).absolutePath());
    if (!done)
        return failed(done.error());
    printProgress(report);
    return Exit::Success;
}

Exit createBackup(const QCommandLineParser &arguments)
{
    const auto make = [](const targets::RunEnvironment &environment, const QString &folder) {
        QStringList interrupted;
        const Result<> made = targets::makeBackup(environment, folder, interrupted);
        for (const QString &id : made ? interrupted : QStringList())
            printProgress(
                Tr::tr("The last run of '%1' was interrupted, so its scripts may still be writing files "
                       "that the backup lacks.")
                    .arg(id));
        return made;
    };
    return performBackup(
        arguments, make,
        Tr::tr("The backup is complete. It holds the deployments' keys and passwords in clear, so keep it "
               "private. The values of your own secrets are not in it."));
}

Exit restore(const QCommandLineParser &arguments)
{
    return performBackup(
        arguments, targets::restoreBackup,
        Tr::tr("The backup is restored to %1. On another machine, give each of 'cyano secrets list' its "
               "value again with 'cyano secrets update'.")
            .arg(homePath()));
}

} // namespace

Commands backupCommands()
{
    return {{"backup create",
             Tr::tr("Copy all state, with the deployments' own secrets, to a new folder."),
             {"FOLDER"},
             {},
             createBackup},
            {"backup restore", Tr::tr("Fill an empty state folder from a backup."), {"FOLDER"}, {}, restore}};
}

} // namespace cyano::cli
