#include "core/targets/local/failing_scripts.h"

#include "core/deployment/model/script_place.h"
#include "core/deployment/workflow/update.h"

#include <QDir>

namespace cyano::targets {

namespace {

QStringList scriptsOfFailure(const workflow::Topology &topology, const model::Instance &instance,
                             const model::TaskRecord &task)
{
    if (task.side != model::Task::Side::Node && !instance.links.contains(task.link))
        return {};
    QStringList paths;
    const dsl::Operation *operation = topology.operationOf(task);
    if (const QString name = operation ? operation->inputs["script_path"].string() : QString();
        !name.isEmpty())
        paths.append(QDir::cleanPath(topology.revisionOf(instance).blueprint->resourcePath(name)));
    if (const std::optional<model::ScriptPlace> place = model::ScriptPlace::inError(task.error))
        paths.append(place->path);
    return paths;
}

} // namespace

Result<FailingScripts> findFailingScripts(store::Store &store, const engine::Deployed &deployment)
{
    const workflow::Topology &topology = deployment.topology;
    FailingScripts scripts;
    if (topology.revisions().size() == 1)
        return scripts;
    const Result<QList<model::Execution>> executions = store.executions(deployment.record);
    if (!executions)
        return executions.failure();
    QSet<QStringList> seen;
    for (auto execution = executions->crbegin(); execution != executions->crend(); ++execution) {
        // What failed before an update that succeeded holds nothing up.
        if (execution->status == model::Status::Terminated
            && workflow::definitionOf(deployment.blueprint(), *execution) == &workflow::updateWorkflow())
            break;
        const auto tasks = store.tasks(*execution);
        if (!tasks)
            return tasks.failure();
        for (auto task = tasks->records.crbegin(); task != tasks->records.crend(); ++task) {
            const model::Instance *instance = topology.find(task->instanceId);
            const bool hasFailed = !task->isOver() && !task->error.isEmpty();
            // An update's drift check runs the new revision's scripts.
            if (!instance || instance->revision == topology.revision().number
                || workflow::isTrial(task->stage) || (!hasFailed && !task->isOver()))
                continue;
            const QStringList key = {task->instanceId, task->operation, task->link.targetId,
                                     QString::number(int(task->side))};
            if (hasFailed && !seen.contains(key))
                scripts[instance->revision] += scriptsOfFailure(topology, *instance, *task);
            seen.insert(key);
        }
    }
    for (QStringList &paths : scripts)
        paths.removeDuplicates();
    return scripts;
}

} // namespace cyano::targets
