// The commands that make, change and delete deployments.

#include "app/cyano/blueprints.h"
#include "app/cyano/follower.h"
#include "app/cyano/installing.h"
#include "app/cyano/managers.h"
#include "app/cyano/output.h"
#include "app/cyano/rehearsing.h"
#include "app/cyano/reload_advice.h"
#include "app/cyano/removed_commands.h"
#include "app/cyano/reports.h"
#include "app/cyano/run_arguments.h"
#include "app/plugins/plugins.h"
#include "core/base/tr.h"
#include "core/targets/local/runner_process.h"

namespace cyano::cli {

using model::Execution;
using model::Status;
using targets::Launch;

namespace {

/// As a scale that was rolled back has, and a heal that can do no more.
bool hasNothingLeft(Session &session, const Execution &execution)
{
    if (execution.status != Status::Failed
        || (execution.workflow != u"scale" && execution.workflow != u"heal"))
        return false;
    const auto tasks = waitFor(session.runs().tasks(execution.id));
    return tasks && std::ranges::all_of(*tasks, [&](const model::TaskRecord &task) {
               return task.stage != tasks->last().stage || task.isOver();
           });
}

/// Empty unless it is asked for.
targets::ImportResolverFactory reloadFor(const QCommandLineParser &arguments)
{
    if (!arguments.isSet("reload"))
        return {};
    return [&arguments] { return importResolverFor(arguments); };
}

} // namespace

Exit attend(Session &session, const QCommandLineParser &arguments, const QString &deploymentId,
            const Result<Launch> &launch, qint64 afterEvent)
{
    if (!report(launch))
        return Exit::Failed;
    // Only an uninstall can have nothing to do.
    if (launch->executionId.isEmpty()) {
        if (arguments.isSet("json"))
            printJson(toValue(Execution{
                .deploymentId = deploymentId, .workflow = "uninstall", .status = Status::Terminated}));
        return Exit::Success;
    }
    const Result<Execution> execution =
        Follower(session, {deploymentId, launch->executionId, afterEvent}, stderr).follow(true);
    if (!execution)
        return failed(execution.error());
    if (arguments.isSet("json"))
        printJson(toValue(*execution));
    // This machine's runner has said so in the log.
    if (chosenManager() && !execution->leftovers.isEmpty())
        printProgress(Tr::tr("Something may remain of these instances:\n%1")
                          .arg(printable(execution->leftovers.join(u'\n'))));
    if (execution->status == Status::Terminated)
        return chosenManager() || followQueued(session, *execution) ? Exit::Success : Exit::Failed;
    if (execution->status == Status::Interrupted)
        failed(Tr::tr("The runner died, so the %1 workflow was interrupted.").arg(execution->workflow) + u' '
               + execution->error);
    const bool wasKilled =
        chosenManager() && execution->status == Status::Cancelled && !execution->error.isEmpty();
    if (wasKilled)
        printProgress(execution->error);
    if (!chosenManager() && hasNothingLeft(session, *execution)) {
        adviseOnReloading(session, arguments, *execution, false);
        return Exit::Failed;
    }
    const QString where = targetOptions();
    printProgress(execution->canResume()
                      ? Tr::tr("To go on from here: cyano executions resume %1").arg(execution->id)
                            + QLatin1String(wasKilled ? " --reset-operations" : "") + where
                      : execution->whyNotResumable);
    adviseOnReloading(session, arguments, *execution, execution->canResume());
    if (execution->workflow == u"uninstall" && execution->status == Status::Failed)
        printProgress(
            Tr::tr("To go on past failures: cyano uninstall %1 -p ignore_failure=true").arg(deploymentId)
            + QLatin1String(arguments.optionNames().contains(u"force")
                                    || arguments.optionNames().contains(u"f")
                                ? " --force"
                                : "")
            + where);
    return Exit::Failed;
}

namespace {

Exit preflight(const QCommandLineParser &arguments, targets::DeployRequest request)
{
    if (arguments.isSet("dry-run"))
        return usageError(Tr::tr("Give either --preflight or --dry-run, not both."));
    request.checkOnly = true;
    Session session;
    const Result<Launch> launch = waitFor(session.deployments().deploy(request));
    if (launch && arguments.isSet("json"))
        printJson(jsonReport(launch->findings));
    else if (report(launch))
        printResult(Tr::tr("The pre-flight found no error. Nothing was run."));
    return launch && !hasErrors(launch->findings) ? Exit::Success : Exit::Failed;
}

Exit install(const QCommandLineParser &arguments)
{
    targets::DeployRequest request{arguments.value("d"), arguments.positionalArguments().first()};
    if (!arguments.isSet("d")) {
        static const QRegularExpression illegal(R"([^\w.-]+|^[.-])",
                                                QRegularExpression::UseUnicodePropertiesOption);
        request.deploymentId = QFileInfo(request.blueprintPath).absoluteDir().dirName().replace(illegal, "_");
    }
    if (const std::optional<Exit> refusal = readRun(arguments, request.options, request.parameters))
        return *refusal;
    if (const std::optional<Exit> refusal = readCreation(arguments, request))
        return *refusal;
    if (arguments.isSet("preflight"))
        return preflight(arguments, request);
    if (arguments.isSet("dry-run"))
        return rehearse(arguments, request);
    Session session;
    const Exit status =
        attend(session, arguments, request.deploymentId,
               withCodeInstalled(arguments, [&] { return session.deployments().deploy(request); }));
    if (status == Exit::Success && !arguments.isSet("json")) {
        if (const auto view = session.inspect(request.deploymentId, targets::Detail::Instances))
            printFields(arguments, view->outputs);
    }
    return status;
}

Exit uninstall(const QCommandLineParser &arguments)
{
    targets::RunRequest request{arguments.positionalArguments().first(), "uninstall"};
    request.force = arguments.isSet("force");
    if (const std::optional<Exit> refusal = readRun(arguments, request.options, request.parameters))
        return *refusal;
    request.options.acceptsMovedCloud = arguments.isSet("accept-moved-cloud");
    request.reload = reloadFor(arguments);
    if (arguments.isSet("dry-run"))
        return rehearse(arguments, request);
    Session session;
    const Result<Launch> launch = withCodeInstalled(arguments, [&] { return session.runs().start(request); });
    const Exit status = attend(session, arguments, request.deploymentId, launch);
    if (status != Exit::Success)
        return status;
    const Result<> removed = waitFor(session.deployments().remove(request.deploymentId, false));
    if (removed && launch->executionId.isEmpty())
        printProgress(Tr::tr("Removed %1.").arg(request.deploymentId));
    return removed ? Exit::Success : failed(removed.error());
}

Exit start(const QCommandLineParser &arguments)
{
    targets::RunRequest request{arguments.value("d"), arguments.positionalArguments().first()};
    request.allowCustomParameters = arguments.isSet("allow-custom-parameters");
    request.force = arguments.isSet("force");
    if (const std::optional<Exit> refusal = readRun(arguments, request.options, request.parameters))
        return *refusal;
    request.options.acceptsMovedCloud = arguments.isSet("accept-moved-cloud");
    request.reload = reloadFor(arguments);
    if (arguments.isSet("dry-run"))
        return rehearse(arguments, request);
    Session session;
    return attend(session, arguments, request.deploymentId,
                  withCodeInstalled(arguments, [&] { return session.runs().start(request); }));
}

Exit resume(const QCommandLineParser &arguments)
{
    Session session;
    const auto execution = waitFor(session.runs().execution(arguments.positionalArguments().first()));
    const auto view =
        execution ? session.inspect(execution->deploymentId, targets::Detail::Progress) : execution.failure();
    if (!view)
        return failed(view.error());
    const targets::ResumeRequest request{.executionId = execution->id,
                                         .acceptsMovedCloud = arguments.isSet("accept-moved-cloud"),
                                         .resetsOperations = arguments.isSet("reset-operations"),
                                         .reload = reloadFor(arguments)};
    const Result<Launch> launch =
        withCodeInstalled(arguments, [&] { return session.runs().resume(request); });
    if (launch && !launch->executionId.isEmpty() && !arguments.isSet("reload"))
        adviseOnResuming(session, arguments, execution->deploymentId);
    const Exit status = attend(session, arguments, execution->deploymentId, launch, view->lastEventId);
    if (status == Exit::Success && execution->workflow == u"uninstall") {
        printProgress(Tr::tr("The deployment is still listed. To remove it: cyano deployments delete %1")
                          .arg(execution->deploymentId)
                      + targetOptions());
    }
    return status;
}

Exit cancel(const QCommandLineParser &arguments)
{
    const bool kill = arguments.isSet("kill") || arguments.isSet("force");
    Session session;
    const Result<> asked = waitFor(session.runs().cancel(arguments.positionalArguments().first(), kill));
    if (!asked)
        return failed(asked.error());
    // One whose runner had died has ended by now.
    if (!chosenManager()) {
        const Result<Execution> now =
            waitFor(session.runs().execution(arguments.positionalArguments().first()));
        if (now && now->status == Status::Cancelled) {
            printProgress(
                printable(QString(Tr::tr("The execution is cancelled.") + u'\n' + now->error).trimmed()));
            return Exit::Success;
        }
    }
    const Result<> finishes = session.target().can(targets::Ability::FinishOnCancel);
    printProgress(kill       ? Tr::tr("The execution is being killed.")
                  : finishes ? Tr::tr("The execution will end once its running operations have finished.")
                             : finishes.error());
    return Exit::Success;
}

Exit proceed(const QCommandLineParser &arguments)
{
    const Result<> asked = waitFor(Session().runs().intervene(
        arguments.positionalArguments().first(), model::Intervention{model::Intervention::Kind::Continue}));
    return asked ? Exit::Success : failed(asked.error());
}

Exit create(const QCommandLineParser &arguments)
{
    if (!arguments.isSet("b"))
        return usageError(Tr::tr("Name the blueprint's file with -b FILE."));
    targets::DeployRequest request{arguments.positionalArguments().first(), arguments.value("b")};
    request.workflow.clear();
    if (const std::optional<Exit> refusal = readCreation(arguments, request))
        return *refusal;
    return report(waitFor(Session().deployments().deploy(request))) ? Exit::Success : Exit::Failed;
}

Exit remove(const QCommandLineParser &arguments)
{
    const Result<> removed = waitFor(
        Session().deployments().remove(arguments.positionalArguments().first(), arguments.isSet("force")));
    return removed ? Exit::Success : failed(removed.error());
}

Exit serve(const QCommandLineParser &arguments)
{
    return targets::serveAsRunner(app::plugins(), arguments.positionalArguments().first()) ? Exit::Success
                                                                                           : Exit::Failed;
}

} // namespace

Commands executionCommands()
{
    using Options = QList<QCommandLineOption>;
    const QCommandLineOption newId(
        {"d", "deployment-id"}, Tr::tr("The new deployment. Default: the blueprint's folder's name."), "ID");
    const QCommandLineOption moved(
        "accept-moved-cloud",
        Tr::tr("Confirm that the cloud has moved: look for the resources where the login now leads."));
    const QCommandLineOption reload(
        "reload", Tr::tr("Use the scripts and other files that are in the blueprint's folder now."));
    const QCommandLineOption force(
        {"f", "force"},
        Tr::tr(
            "Run it even if it is unavailable, or other deployments rely on this one. On a manager, also if another run is under way."));
    return {
        {"install",
         Tr::tr("Create a deployment from a blueprint, and install it."),
         {"BLUEPRINT"},
         Options{newId,
                 {"preflight", Tr::tr("Only list what would stop the install. Run and store nothing.")}}
             + creationOptions() + runOptions(),
         install},
        {"uninstall",
         Tr::tr("Uninstall a deployment, and remove it."),
         {"ID"},
         runOptions() << moved << force << reload,
         uninstall},
        {"deployments create",
         Tr::tr("Create a deployment, and run nothing."),
         {"ID"},
         Options{{QStringList{"b", "blueprint"}, Tr::tr("The blueprint's file, or its id on the manager."),
                  "FILE"}}
             + creationOptions(),
         create},
        {"deployments delete",
         Tr::tr("Forget a deployment that is uninstalled."),
         {"ID"},
         Options{{QStringList{"f", "force"},
                  Tr::tr("Delete it even if it has installed instances, or other deployments rely on it.")}},
         remove},
        {"deployments purge",
         Tr::tr("Delete the log and work folder that are kept of a removed deployment."),
         {"[ID]"},
         Options{
             {"all", Tr::tr("Purge every removed deployment.")},
             {QStringList{"f", "force"}, Tr::tr("Purge it even if some of its resources may still exist.")}},
         purgeRemoved},
        {"executions start",
         Tr::tr("Run a workflow, and wait for it."),
         {"WORKFLOW"},
         Options{deploymentOption(),
                 moved,
                 reload,
                 force,
                 {"allow-custom-parameters", Tr::tr("Accept parameters that the workflow does not declare.")}}
             + runOptions(),
         needingDeployment(start)},
        {"executions resume",
         Tr::tr("Go on with an execution that failed, was cancelled or was interrupted."),
         {"EXECUTION_ID"},
         Options{jsonOption(),
                 moved,
                 reload,
                 {"reset-operations", Tr::tr("On a manager, run again the operations that were under way.")}},
         resume},
        {"executions continue",
         Tr::tr("Let an execution go on from the breakpoint where it is paused."),
         {"EXECUTION_ID"},
         {},
         proceed},
        {"executions cancel",
         Tr::tr("End an execution. On this machine, its running operations finish first."),
         {"EXECUTION_ID"},
         Options{{QStringList{"k", "kill"}, Tr::tr("End the running operations too.")},
                 {QStringList{"f", "force"}, Tr::tr("The same as --kill.")}},
         cancel},
        {targets::runnerVerb, {}, {"EXECUTION_ID"}, {}, serve},
    };
}

} // namespace cyano::cli
