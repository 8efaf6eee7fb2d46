// The commands that look after a Terraform module between workflows.

#include "app/cyano/commands.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "app/plugins/plugins.h"
#include "core/base/tr.h"
#include "core/plugins/terraform/maintenance.h"
#include "core/system/platform/run_lock.h"
#include "core/targets/local/run_environment.h"

#include <QCoreApplication>

namespace cyano::cli {

using plugins::tf::Maintenance;

namespace {

Exit maintain(const QCommandLineParser &arguments, const std::function<Result<>(const Maintenance &)> &work)
{
    if (chosenManager())
        return failed(Tr::tr("This works only for a deployment on this machine."));
    const QString id = arguments.value("d");
    const targets::RunEnvironment environment(app::plugins(), QCoreApplication::applicationDirPath());
    const auto store = environment.openStore();
    const Result<model::Deployment> record = store ? (*store)->deployment(id) : store.failure();
    const auto lock = record ? platform::RunLock::take(store::folderOf(*record)) : record.failure();
    if (!lock)
        return failed(lock.error());
    if (!*lock)
        return failed(
            Tr::tr("Another command is using the deployment '%1'. Try again when that command has ended.")
                .arg(id));
    const Result<engine::Deployed> deployment = environment.load(**store, id);
    if (!deployment)
        return failed(deployment.error());
    secrets::Vault vault = environment.vault();
    engine::Evaluator evaluator(*deployment, **store, &vault);
    const Result<> done = work({*deployment, evaluator, vault, arguments.value("node"),
                                [](const QString &text) { printProgress(printable(text)); }});
    return done ? Exit::Success : failed(printable(done.error()));
}

Exit runWith(const QCommandLineParser &arguments, const QStringList &words)
{
    return maintain(arguments, [&](const Maintenance &module) { return module.run(words); });
}

Exit runTerraform(const QCommandLineParser &arguments)
{
    return runWith(arguments, arguments.positionalArguments());
}

Exit unlock(const QCommandLineParser &arguments)
{
    return runWith(arguments,
                   {"force-unlock", "-no-color", "-force", arguments.positionalArguments().first()});
}

Exit replace(const QCommandLineParser &arguments)
{
    const QString address = arguments.positionalArguments().first();
    const Exit status = runWith(arguments, {"taint", "-no-color", address});
    if (status == Exit::Success)
        printProgress(Tr::tr("The next resume, reload or heal replaces %1.").arg(address));
    return status;
}

Exit adopt(const QCommandLineParser &arguments)
{
    return maintain(arguments, &Maintenance::adopt);
}

} // namespace

Commands terraformCommands()
{
    const QList<QCommandLineOption> options = {
        deploymentOption(),
        {{"n", "node"}, Tr::tr("The module's node or instance, if there are several."), "NAME"}};
    return {
        {"terraform run",
         Tr::tr("Run Terraform in a module's prepared folder. Its arguments follow --."),
         {"ARGUMENT..."},
         options,
         needingDeployment(runTerraform)},
        {"terraform unlock",
         Tr::tr("Release a stale lock on a module's state."),
         {"LOCK_ID"},
         options,
         needingDeployment(unlock)},
        {"terraform replace",
         Tr::tr("Have the next apply replace a resource of a module."),
         {"ADDRESS"},
         options,
         needingDeployment(replace)},
        {"terraform adopt",
         Tr::tr("Make a module use the state that its backend holds now."),
         {},
         options,
         needingDeployment(adopt)},
    };
}

} // namespace cyano::cli
