// The commands that make, change and delete deployments.

#include "app/cyano/blueprints.h"
#include "app/cyano/follower.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"
#include "core/targets/runner_process.h"

namespace cyano::cli {

using store::Execution;
using store::Status;
using targets::Launch;
using targets::Target;

namespace {

constexpr int largestPool = 400;

QCommandLineOption parametersOption()
{
    return {{"p", "parameters"},
            Tr::tr("Workflow parameters: a YAML or JSON file, a folder of them, or k=v."),
            "VALUES"};
}

QList<QCommandLineOption> runOptions()
{
    return {
        parametersOption(),
        {"task-retries", Tr::tr("How often to retry a failed operation; -1 for ever. Default: 0."), "N"},
        {"task-retry-interval", Tr::tr("Seconds to wait before a retry. Default: 1."), "S"},
        {"task-thread-pool-size", Tr::tr("How many operations may run at once. Default: 32."), "N"},
        jsonOption(),
    };
}

QList<QCommandLineOption> creationOptions()
{
    return {
        {{"i", "inputs"}, Tr::tr("Inputs: a YAML or JSON file, a folder of them, or k=v."), "VALUES"},
        {"labels", Tr::tr("Labels for the deployment, as key:value,key:value."), "LABELS"},
    };
}

Result<store::RunOptions> readRunOptions(const QCommandLineParser &arguments)
{
    store::RunOptions options;
    bool isNumber = true;
    if (arguments.isSet("task-retries"))
        options.retries = arguments.value("task-retries").toInt(&isNumber);
    if (!isNumber || options.retries.value_or(0) < -1)
        return fail(Tr::tr("--task-retries takes a whole number, or -1 for no limit."));
    if (arguments.isSet("task-retry-interval"))
        options.retryInterval = arguments.value("task-retry-interval").toDouble(&isNumber);
    if (!isNumber || !qIsFinite(options.retryInterval) || options.retryInterval < 0)
        return fail(Tr::tr("--task-retry-interval takes a number of seconds."));
    if (arguments.isSet("task-thread-pool-size"))
        options.poolSize = arguments.value("task-thread-pool-size").toInt();
    if (options.poolSize < 1)
        return fail(Tr::tr("--task-thread-pool-size takes a whole number from 1 up."));
    // Each running script holds open files, of which a process gets about a thousand.
    options.poolSize = std::min(options.poolSize, largestPool);
    return options;
}

/// Both report what is wrong, and return the status to exit with if anything is.
template <typename Request>
std::optional<Exit> readRun(const QCommandLineParser &arguments, Request &request)
{
    const Result<store::RunOptions> options = readRunOptions(arguments);
    if (!options)
        return usageError(options.error());
    const Result<ValueMap, Diagnostics> parameters = readValues(arguments.values("p"));
    if (!parameters) {
        printDiagnostics(parameters.error());
        return Exit::Failed;
    }
    request.options = *options;
    request.parameters = *parameters;
    return {};
}

std::optional<Exit> readCreation(const QCommandLineParser &arguments, targets::DeployRequest &request)
{
    for (const QString &label : arguments.values("labels").join(u',').split(u',', Qt::SkipEmptyParts)) {
        const QString key = label.section(u':', 0, 0);
        const QString value = label.section(u':', 1);
        if (key.isEmpty() || value.isEmpty())
            return usageError(Tr::tr("The label '%1' is not written as key:value.").arg(label));
        request.labels.insert({key, Value(request.labels)[key].list() + ValueList{value}});
    }
    const Result<ValueMap, Diagnostics> inputs = readValues(arguments.values("i"));
    if (!inputs) {
        printDiagnostics(inputs.error());
        return Exit::Failed;
    }
    request.inputs = *inputs;
    request.imports = [&arguments] { return importResolverFor(arguments); };
    return {};
}

/// Whether it went ahead.
bool report(const Result<Launch> &launch)
{
    if (!launch) {
        failed(launch.error());
        return false;
    }
    Diagnostics placed;
    for (const Diagnostic &finding : launch->findings) {
        if (finding.range.isValid())
            placed.append(finding);
        else
            printProgress(
                QString("%1: %2 [%3]").arg(severityName(finding.severity), finding.message(), finding.code));
    }
    printDiagnostics(placed);
    if (hasErrors(launch->findings))
        failed(Tr::tr("Nothing was run."));
    return !hasErrors(launch->findings);
}

Exit attend(Session &session, const QCommandLineParser &arguments, const QString &deploymentId,
            const Result<Launch> &launch, qint64 afterEvent = 0)
{
    if (!report(launch))
        return Exit::Failed;
    const Result<Execution> execution =
        Follower(session, {deploymentId, launch->executionId, afterEvent}, stderr).follow(true);
    if (!execution)
        return failed(execution.error());
    if (arguments.isSet("json"))
        printJson(toValue(*execution));
    if (execution->status == Status::Terminated)
        return Exit::Success;
    if (execution->status == Status::Interrupted)
        failed(Tr::tr("The runner died, so the %1 workflow was interrupted.").arg(execution->workflow));
    printProgress(Tr::tr("To go on from here: cyano executions resume %1").arg(execution->id));
    if (execution->workflow == u"uninstall" && execution->status == Status::Failed)
        printProgress(
            Tr::tr("To go on past failures: cyano uninstall %1 -p ignore_failure=true").arg(deploymentId));
    return Exit::Failed;
}

Exit install(const QCommandLineParser &arguments)
{
    targets::DeployRequest request{arguments.value("d"), arguments.positionalArguments().first()};
    if (!arguments.isSet("d")) {
        static const QRegularExpression illegal(R"([^\w.-]+|^[.-])",
                                                QRegularExpression::UseUnicodePropertiesOption);
        request.deploymentId = QFileInfo(request.blueprintPath).absoluteDir().dirName().replace(illegal, "_");
    }
    if (const std::optional<Exit> refusal = readRun(arguments, request))
        return *refusal;
    if (const std::optional<Exit> refusal = readCreation(arguments, request))
        return *refusal;
    Session session;
    const Exit status =
        attend(session, arguments, request.deploymentId, session.ask<Launch>(&Target::deploy, request));
    if (status == Exit::Success && !arguments.isSet("json")) {
        if (const auto view = session.inspect(request.deploymentId, targets::Detail::Instances))
            printFields(arguments, view->outputs);
    }
    return status;
}

Exit uninstall(const QCommandLineParser &arguments)
{
    targets::RunRequest request{arguments.positionalArguments().first(), "uninstall"};
    if (const std::optional<Exit> refusal = readRun(arguments, request))
        return *refusal;
    Session session;
    const Exit status =
        attend(session, arguments, request.deploymentId, session.ask<Launch>(&Target::start, request));
    if (status != Exit::Success)
        return status;
    const Result<> removed = session.ask<void>(&Target::remove, request.deploymentId, false);
    return removed ? Exit::Success : failed(removed.error());
}

Exit start(const QCommandLineParser &arguments)
{
    targets::RunRequest request{arguments.value("d"), arguments.positionalArguments().first()};
    request.allowCustomParameters = arguments.isSet("allow-custom-parameters");
    if (const std::optional<Exit> refusal = readRun(arguments, request))
        return *refusal;
    Session session;
    return attend(session, arguments, request.deploymentId, session.ask<Launch>(&Target::start, request));
}

Exit resume(const QCommandLineParser &arguments)
{
    Session session;
    const auto execution =
        session.ask<Execution>(&Target::execution, arguments.positionalArguments().first());
    const auto view =
        execution ? session.inspect(execution->deploymentId, targets::Detail::Progress) : execution.failure();
    if (!view)
        return failed(view.error());
    return attend(session, arguments, execution->deploymentId,
                  session.ask<Launch>(&Target::resume, execution->id), view->lastEventId);
}

Exit cancel(const QCommandLineParser &arguments)
{
    const bool kill = arguments.isSet("kill") || arguments.isSet("force");
    const Result<> asked =
        Session().ask<void>(&Target::cancel, arguments.positionalArguments().first(), kill);
    if (!asked)
        return failed(asked.error());
    printProgress(kill ? Tr::tr("The execution is being killed.")
                       : Tr::tr("The execution will end once its running operations have finished."));
    return Exit::Success;
}

Exit create(const QCommandLineParser &arguments)
{
    if (!arguments.isSet("b"))
        return usageError(Tr::tr("Name the blueprint's file with -b FILE."));
    targets::DeployRequest request{arguments.positionalArguments().first(), arguments.value("b")};
    request.workflow.clear();
    if (const std::optional<Exit> refusal = readCreation(arguments, request))
        return *refusal;
    return report(Session().ask<Launch>(&Target::deploy, request)) ? Exit::Success : Exit::Failed;
}

Exit remove(const QCommandLineParser &arguments)
{
    const Result<> removed = Session().ask<void>(&Target::remove, arguments.positionalArguments().first(),
                                                 arguments.isSet("force"));
    return removed ? Exit::Success : failed(removed.error());
}

Exit serve(const QCommandLineParser &arguments)
{
    return targets::serveAsRunner(arguments.positionalArguments().first()) ? Exit::Success : Exit::Failed;
}

} // namespace

Commands executionCommands()
{
    using Options = QList<QCommandLineOption>;
    const QCommandLineOption newId(
        {"d", "deployment-id"}, Tr::tr("The new deployment. Default: the blueprint's folder's name."), "ID");
    return {
        {"install",
         Tr::tr("Create a deployment from a blueprint, and install it."),
         {"BLUEPRINT"},
         Options{newId} + creationOptions() + runOptions(),
         install},
        {"uninstall", Tr::tr("Uninstall a deployment, and delete it."), {"ID"}, runOptions(), uninstall},
        {"deployments create",
         Tr::tr("Create a deployment, and run nothing."),
         {"ID"},
         Options{{QStringList{"b", "blueprint"}, Tr::tr("The blueprint's file."), "FILE"}}
             + creationOptions(),
         create},
        {"deployments delete",
         Tr::tr("Forget a deployment that is uninstalled."),
         {"ID"},
         Options{{QStringList{"f", "force"}, Tr::tr("Even if it has live instances.")}},
         remove},
        {"executions start",
         Tr::tr("Run a workflow, and wait for it."),
         {"WORKFLOW"},
         Options{deploymentOption(),
                 {"allow-custom-parameters", Tr::tr("Accept parameters that it does not declare.")}}
             + runOptions(),
         needingDeployment(start)},
        {"executions resume",
         Tr::tr("Go on with an execution that failed, was cancelled or was interrupted."),
         {"EXECUTION_ID"},
         {jsonOption()},
         resume},
        {"executions cancel",
         Tr::tr("End an execution once its running operations have finished."),
         {"EXECUTION_ID"},
         Options{{QStringList{"k", "kill"}, Tr::tr("End the running operations too.")},
                 {QStringList{"f", "force"}, Tr::tr("The same as --kill.")}},
         cancel},
        {targets::runnerVerb, {}, {"EXECUTION_ID"}, {}, serve},
    };
}

} // namespace cyano::cli
