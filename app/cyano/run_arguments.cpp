#include "app/cyano/run_arguments.h"

#include "app/cyano/blueprints.h"
#include "app/cyano/output.h"
#include "core/base/tr.h"

namespace cyano::cli {

namespace {

constexpr int largestPool = 400;

Result<model::RunOptions> parseRunOptions(const QCommandLineParser &arguments)
{
    model::RunOptions options;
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
    if (arguments.isSet("fail") && !arguments.isSet("dry-run"))
        return fail(Tr::tr("--fail is only for a rehearsal. Add --dry-run."));
    // Each running script holds open files, of which a process gets about a thousand.
    options.poolSize = std::min(options.poolSize, largestPool);
    return options;
}

} // namespace

QList<QCommandLineOption> runOptions()
{
    return {
        {{"p", "parameters"},
         Tr::tr("Workflow parameters: a YAML or JSON file or text, a folder, a wildcard, or k=v."),
         "VALUES"},
        {"task-retries", Tr::tr("How often to retry a failed operation; -1 for ever. Default: 0."), "N"},
        {"task-retry-interval", Tr::tr("Seconds to wait before a retry. Default: 1."), "S"},
        {"task-thread-pool-size", Tr::tr("How many operations may run at once. Default: 32."), "N"},
        {"dry-run", Tr::tr("Rehearse: follow the real order, but run and change nothing.")},
        {"fail", Tr::tr("With --dry-run, make a node's operations fail, or just one of them."),
         "NODE[:OPERATION]"},
        jsonOption(),
    };
}

QCommandLineOption inputsOption()
{
    return {{"i", "inputs"},
            Tr::tr("Inputs: a YAML or JSON file or text, a folder, a wildcard, or k=v."),
            "VALUES"};
}

QList<QCommandLineOption> creationOptions()
{
    return {
        inputsOption(),
        {"labels", Tr::tr("Labels for the deployment, as key:value,key:value."), "LABELS"},
    };
}

std::optional<Exit> readRunOptions(const QCommandLineParser &arguments, model::RunOptions &options)
{
    const Result<model::RunOptions> read = parseRunOptions(arguments);
    if (!read)
        return usageError(read.error());
    options = *read;
    return {};
}

std::optional<Exit> readRun(const QCommandLineParser &arguments, model::RunOptions &options,
                            ValueMap &parameters)
{
    if (const std::optional<Exit> refusal = readRunOptions(arguments, options))
        return refusal;
    const Result<ValueMap, Diagnostics> values = readValues(arguments.values("p"));
    if (!values) {
        printDiagnostics(values.error());
        return Exit::Failed;
    }
    parameters = *values;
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
    return readInputs(arguments, request.inputs, request.imports);
}

std::optional<Exit> readInputs(const QCommandLineParser &arguments, ValueMap &inputs,
                               targets::ImportResolverFactory &imports)
{
    const Result<ValueMap, Diagnostics> read = readValues(arguments.values("i"));
    if (!read) {
        printDiagnostics(read.error());
        return Exit::Failed;
    }
    inputs = *read;
    imports = [&arguments] { return importResolverFor(arguments); };
    return {};
}

} // namespace cyano::cli
