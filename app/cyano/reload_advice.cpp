#include "app/cyano/reload_advice.h"

#include "app/cyano/blueprints.h"
#include "app/cyano/output.h"
#include "core/base/home.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/blueprint/library/plugin_environment.h"
#include "core/deployment/engine/typed_passwords.h"
#include "core/deployment/model/script_place.h"
#include "core/deployment/workflow/update.h"
#include "core/system/transport/remote_shell.h"
#include "core/targets/failure_cause.h"

#include <QFileInfo>

namespace cyano::cli {

namespace {

/// Whether a failure began in one of the blueprint's scripts, here or in a child.
bool beganInScript(Session &session, const model::Execution &execution,
                   const QList<model::TaskRecord> &failed)
{
    return model::ScriptPlace::inError(execution.error)
           || std::ranges::any_of(failed, [&](const model::TaskRecord &task) {
                  const auto cause =
                      waitFor(targets::findDeepestCause(session.target(), execution.id, task.id));
                  if (!cause || !cause->task)
                      return false;
                  const auto view =
                      session.inspect(cause->execution.deploymentId, targets::Detail::Instances);
                  return model::ScriptPlace::inError(cause->task->error)
                         || (view && !targets::scriptOf(*view, *cause->task).isEmpty());
              });
}

struct FolderEdits
{
    /// A sentence if the blueprint's folder differs from the deployment's copy; or else empty.
    QString note;
    /// The blueprint itself differs in a way that a reload refuses.
    bool needsUpdate = false;
};

FolderEdits findFolderEdits(Session &session, const QCommandLineParser &arguments,
                            const QString &deploymentId)
{
    constexpr qsizetype most = 5;
    const Result<QStringList> files = waitFor(session.deployments().editedFiles(deploymentId));
    if (!files || files->isEmpty())
        return {};
    FolderEdits edits{
        Tr::tr("This run uses the deployment's copy of the files, which lacks your edits to %1.")
            .arg(printable(files->mid(0, most).join(u", "))
                 + (files->size() > most ? QStringLiteral(", …") : QString()))};
    const auto isYaml = [](const QString &name) { return name.endsWith(u".yaml") || name.endsWith(u".yml"); };
    if (std::ranges::any_of(*files, isYaml)) {
        const Result<targets::Launch> trial =
            waitFor(session.runs().start({.deploymentId = deploymentId,
                                          .workflow = "check_status",
                                          .checkOnly = true,
                                          .reload = [&arguments] { return importResolverFor(arguments); }}));
        edits.needsUpdate =
            trial
            && std::ranges::count(trial->findings, QString("reload-needs-update"), &Diagnostic::code) > 0;
    }
    return edits;
}

QString adviceToUpdate(const QString &deploymentId)
{
    return Tr::tr(
               "The blueprint in the folder differs in meaning from the revision in force. To apply it and "
               "its scripts: cyano deployments update %1")
        .arg(deploymentId);
}

/// One of the failed tasks' instances that ran the files of an older revision; or null.
const model::Instance *findStuckInstance(const model::DeploymentView &view,
                                         const QList<model::TaskRecord> &failed)
{
    for (const model::TaskRecord &task : failed) {
        const auto instance = std::ranges::find(view.instances, task.instanceId, &model::Instance::id);
        if (instance != view.instances.end() && instance->revision != view.deployment.revision
            && !workflow::isTrial(task.stage))
            return &*instance;
    }
    return nullptr;
}

/// Null if the blueprint in force lacks it.
const dsl::Operation *findOperationOf(const model::DeploymentView &view, const model::Task &task)
{
    const auto nodeOf = [&](const QString &id) {
        const auto instance = std::ranges::find(view.instances, id, &model::Instance::id);
        return instance == view.instances.end() ? QString() : instance->node;
    };
    const dsl::Node *node = view.blueprint ? view.blueprint->nodes.find(nodeOf(task.instanceId)) : nullptr;
    if (!node || task.side == model::Task::Side::Node)
        return node ? node->operations.find(task.operation) : nullptr;
    for (const dsl::Relationship &relationship : node->relationships) {
        const dsl::Operations &operations = task.side == model::Task::Side::Source
                                                ? relationship.sourceOperations
                                                : relationship.targetOperations;
        if (relationship.target == nodeOf(task.link.targetId) && operations.contains(task.operation))
            return operations.find(task.operation);
    }
    return nullptr;
}

/// Empty unless the task ran the code of a plugin in the library, which no reload changes.
QString adviceToReplacePlugin(const model::DeploymentView &view, const model::TaskRecord &task)
{
    const dsl::Operation *operation = findOperationOf(view, task);
    const dsl::Plugin *plugin = operation ? view.blueprint->plugins.find(operation->plugin) : nullptr;
    if (!plugin || operation->inputs.contains("script_path") || model::ScriptPlace::inError(task.error))
        return {};
    const auto [name, version] = library::packageOf(*plugin);
    const library::PluginEnvironment environment = library::findEnvironment(name + u' ' + version);
    if (version.isEmpty() || !environment.isReady())
        return {};
    QString command = "cyano plugins add SOURCE --plugin-version " + version + " --replace";
    if (!environment.python.startsWith(homePath() + "/environments/made-by-cyano-"))
        command += " --python " + transport::shellQuoted(environment.python);
    return Tr::tr("If the fault is in the code of %1, mend it and add it again: %2")
        .arg(name, printable(command));
}

/// With the parameters that are not the defaults. One that holds a secret is left for the user to fill in.
QString commandToStartAgain(const model::DeploymentView &view, const model::Execution &execution)
{
    QString command = "cyano executions start " + execution.workflow + " -d " + execution.deploymentId;
    const dsl::Workflow *workflow =
        view.blueprint ? view.blueprint->workflows.find(execution.workflow) : nullptr;
    if (!workflow)
        return command;
    ValueMap given;
    bool hasCustom = false;
    for (const Entry &parameter : execution.parameters) {
        const auto *declared = workflow->parameters.find(parameter.name);
        if (declared && declared->defaultValue == parameter.value)
            continue;
        hasCustom = hasCustom || !declared;
        if (toJson(ValueList{engine::hideTypedPasswords(parameter.value)}).contains("<secret:"))
            command += " -p " + transport::shellQuoted(parameter.name + "=VALUE");
        else
            given.insert(parameter);
    }
    if (!given.isEmpty())
        command += " -p " + transport::shellQuoted(QString::fromUtf8(toJson(given)));
    return printable(command) + QLatin1String(hasCustom ? " --allow-custom-parameters" : "");
}

} // namespace

void adviseOnReloading(Session &session, const QCommandLineParser &arguments,
                       const model::Execution &execution, bool canResume)
{
    if (!session.target().can(targets::Ability::Reload))
        return;
    const auto view = session.inspect(execution.deploymentId, targets::Detail::Instances);
    Result<QList<model::TaskRecord>> failed = waitFor(session.runs().tasks(execution.id));
    if (!view || !failed)
        return;
    failed->removeIf([](const model::TaskRecord &task) { return task.status != model::TaskStatus::Failed; });
    const bool hasFailed = execution.status == model::Status::Failed;
    // A workflow's own script fails without a task.
    if (hasFailed && failed->isEmpty() && !model::ScriptPlace::inError(execution.error))
        return;
    QStringList aboutPlugins;
    for (const model::TaskRecord &task : std::as_const(*failed))
        aboutPlugins.append(adviceToReplacePlugin(*view, task));
    aboutPlugins.removeDuplicates();
    const bool mayBeInScript = aboutPlugins.removeAll(QString()) > 0 || aboutPlugins.isEmpty();
    for (const QString &advice : std::as_const(aboutPlugins))
        printProgress(advice);
    const model::Instance *stuck = findStuckInstance(*view, *failed);
    if (stuck) {
        printProgress(Tr::tr("%1 is still on revision %2, so it ran that revision's copy of the files.")
                          .arg(stuck->id, QString::number(stuck->revision)));
    }
    if (!QFileInfo::exists(view->deployment.blueprintPath)) {
        if (hasFailed && mayBeInScript) {
            printProgress(
                Tr::tr("%1 is no longer there. To mend a script, first name the blueprint's new place: "
                       "cyano deployments update %2 -b FILE")
                    .arg(printable(view->deployment.blueprintPath), execution.deploymentId));
        }
        return;
    }
    const QString command = canResume ? QString("cyano executions resume " + execution.id)
                                      : commandToStartAgain(*view, execution);
    const FolderEdits edits = findFolderEdits(session, arguments, execution.deploymentId);
    if (edits.needsUpdate)
        printProgress(adviceToUpdate(execution.deploymentId));
    else if (!edits.note.isEmpty())
        printProgress(edits.note + u'\n' + Tr::tr("To use them: %1 --reload").arg(command));
    else if (stuck && mayBeInScript)
        printProgress(
            Tr::tr("To replace the failing script with the one in your folder: %1 --reload").arg(command));
    else if (hasFailed && mayBeInScript && beganInScript(session, execution, *failed))
        printProgress(Tr::tr("After editing a script: %1 --reload").arg(command));
}

void adviseOnResuming(Session &session, const QCommandLineParser &arguments, const QString &deploymentId)
{
    const FolderEdits edits = findFolderEdits(session, arguments, deploymentId);
    if (edits.needsUpdate)
        printProgress(adviceToUpdate(deploymentId));
    else if (!edits.note.isEmpty())
        printProgress(edits.note + u' ' + Tr::tr("To use them, resume with --reload."));
}

} // namespace cyano::cli
