#include "core/deployment/workflow/driver.h"

#include "core/base/tr.h"
#include "core/deployment/workflow/workflows.h"

namespace cyano::workflow {

using namespace model;

namespace {

class StagedDriver : public Driver
{
public:
    StagedDriver(dsl::Workflow workflow, ValueMap parameters)
        : m_workflow(std::move(workflow)), m_parameters(std::move(parameters))
    {
    }

    Decision next(const Situation &situation) override
    {
        if (!situation.isIdle)
            return Undecided();
        NextStage coming = nextStage(situation.topology, m_workflow, m_parameters,
                                     progressOf(situation.checkpoint, situation.tasks));
        if (!coming)
            return Failed{coming.error()};
        if (!*coming)
            return Succeeded();
        return std::move(**coming);
    }

private:
    dsl::Workflow m_workflow;
    ValueMap m_parameters;
};

/// Whether each wait is for a task of the stage, and none of the new tasks wait for each other in a circle.
bool canAllStart(const Tasks &tasks, int firstOfStage, int first)
{
    std::vector<int> waiting(tasks.size());
    std::vector<std::vector<int>> dependants(tasks.size());
    std::vector<int> free;
    for (int index = 0; index < tasks.size(); ++index) {
        if (tasks[index].id != first + index)
            return false;
        for (const Wait &wait : tasks[index].waitsFor) {
            if (wait.task < firstOfStage || wait.task >= first + tasks.size())
                return false;
            if (wait.task >= first) {
                dependants[wait.task - first].push_back(index);
                ++waiting[index];
            }
        }
        if (waiting[index] == 0)
            free.push_back(index);
    }
    for (size_t next = 0; next < free.size(); ++next) {
        for (const int dependant : dependants[free[next]]) {
            if (--waiting[dependant] == 0)
                free.push_back(dependant);
        }
    }
    return std::ssize(free) == tasks.size();
}

} // namespace

Progress progressOf(const Checkpoint &checkpoint, const QList<TaskRecord> &tasks)
{
    Progress progress{checkpoint.stage, checkpoint.memo};
    for (qsizetype id = checkpoint.firstTask; id < tasks.size(); ++id) {
        if (const TaskRecord &task = tasks[id]; !task.isOver())
            (task.status == TaskStatus::Failed ? progress.failed : progress.blocked).insert(task.instanceId);
    }
    return progress;
}

Tasks numberedFrom(int first, Tasks tasks)
{
    for (Task &task : tasks) {
        task.id += first;
        for (Wait &wait : task.waitsFor)
            wait.task += first;
    }
    return tasks;
}

Result<> checkTask(const Topology &topology, const Task &task)
{
    const Instance *instance = topology.find(task.instanceId);
    if (!instance)
        return fail(Tr::tr("There is no instance '%1'.").arg(task.instanceId));
    if (task.side != Task::Side::Node && !instance->links.contains(task.link))
        return fail(Tr::tr("The workflow asked for a link from %1 to %2, which does not exist.")
                        .arg(task.instanceId, task.link.targetId));
    if (task.isOperation() && !topology.operationOf(task))
        return fail(Tr::tr("The workflow asked for the operation %1, which %2 does not have.")
                        .arg(task.operation, task.instanceId));
    return {};
}

Result<> checkNewTasks(const Topology &topology, const Tasks &tasks, int firstOfStage, int first)
{
    for (const Task &task : tasks) {
        if (const Result<> sound = checkTask(topology, task); !sound)
            return sound;
    }
    if (!canAllStart(tasks, firstOfStage, first))
        return fail(
            Tr::tr("The workflow's tasks wait for each other in a circle, or for one that does not exist."));
    return {};
}

std::unique_ptr<Driver> makeStagedDriver(const dsl::Workflow &workflow, const ValueMap &parameters)
{
    return std::make_unique<StagedDriver>(workflow, parameters);
}

} // namespace cyano::workflow
