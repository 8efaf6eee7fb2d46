// How the Runner asks the workflow's driver for tasks, and takes them on.

#include "core/deployment/engine/runner.h"

#include "core/base/tr.h"
#include "core/deployment/engine/preflight.h"
#include "core/deployment/engine/report.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/update.h"

namespace cyano::engine {

using model::Level;
using model::Status;
using model::TaskRecord;
using model::TaskStatus;

void Runner::makeDriver()
{
    const dsl::Workflow &definition = m_workflowCall.definition();
    m_isDrivenByPlugin = !workflow::isStaged(definition, m_deployment.topology.extensions());
    if (!m_isDrivenByPlugin)
        m_driver = workflow::makeStagedDriver(definition, m_execution.parameters);
    else if (Plugin *plugin = pluginFor(m_plugins, m_deployment, definition))
        m_driver = plugin->drive(m_workflowCall);
    if (!m_driver)
        m_failure = Tr::tr("This machine cannot run the workflow '%1'.").arg(definition.name);
}

bool Runner::advance()
{
    if (m_failure) {
        dropWaitingTasks();
        if (m_driver)
            m_driver->windDown(false);
    }
    if (isIdle()) {
        endTrial();
        forgetFinishedScaleOut();
    }
    if (isEnding()) {
        if (isIdle() && !(m_driver && m_driver->isWindingDown()))
            end(m_failure ? Status::Failed : Status::Cancelled, m_failure.value_or(QString()));
        return false;
    }

    const workflow::Decision decision = m_driver->next(
        {m_deployment.topology, m_checkpoint, m_tasks, std::exchange(m_endedTasks, {}), isIdle()});
    Result<> taken;
    bool hasMore = false;
    if (const auto *more = std::get_if<workflow::MoreTasks>(&decision)) {
        if (m_checkpoint.stage == model::StageKind::None)
            m_checkpoint.stage = model::StageName::named(m_execution.workflow);
        taken = addTasks(more->tasks, more->memo);
        for (const int id : more->ignored)
            ignoreFailure(m_tasks[id]);
        for (const model::Task &task : more->released)
            taken = taken ? release(task) : taken;
        hasMore = !more->tasks.isEmpty() || !more->released.isEmpty() || !more->ignored.isEmpty();
    } else if (const auto *stage = std::get_if<workflow::Stage>(&decision)) {
        taken = beginStage(*stage);
        hasMore = true;
    } else if (const auto *failed = std::get_if<workflow::Failed>(&decision)) {
        taken = fail(failed->reason);
    } else if (std::holds_alternative<workflow::Succeeded>(decision)) {
        end(Status::Terminated);
    }
    if (!taken)
        m_failure = taken.error();
    return hasMore || !taken;
}

namespace {

/// The leftovers of the live instances that an update's stage drops.
QStringList forgottenBy(const workflow::Stage &stage, const workflow::Topology &topology)
{
    if (!stage.reshape || !stage.reshape->moved)
        return {};
    workflow::InstanceIds kept;
    for (const dsl::NodeInstance &shape : stage.reshape->instances)
        kept.insert(shape.id);
    QStringList lines;
    for (const model::Instance &instance : topology.instances()) {
        if (instance.isLive() && !kept.contains(instance.id))
            lines.append(leftoverOfForgotten(instance));
    }
    return lines;
}

} // namespace

Result<> Runner::checkWayAhead()
{
    // The pre-flight assumed success and no drift. Otherwise the way ahead may need more than it checked.
    const auto succeeded = [](const TaskRecord &task) { return task.status == TaskStatus::Succeeded; };
    if (m_isDrivenByPlugin
        || (!workflow::isTrial(m_checkpoint.stage)
            && std::all_of(m_tasks.cbegin() + m_checkpoint.firstTask, m_tasks.cend(), succeeded)))
        return {};
    Preflight preflight(m_deployment, m_store, m_journal.vault(), m_plugins, m_execution.options);
    std::ignore = preflight.needWorkflow(m_workflowCall.definition(), m_execution.parameters,
                                         workflow::progressOf(m_checkpoint, m_tasks));
    if (const Diagnostics findings = preflight.findings(); hasErrors(findings))
        return fail(findings.first().message());
    return {};
}

Result<> Runner::beginStage(const workflow::Stage &stage)
{
    Q_ASSERT(isIdle() && stage.name != model::StageKind::None);
    if (const Result<> clear = checkWayAhead(); !clear)
        return clear;
    noteLeftovers();
    for (const QString &note : stage.notes)
        m_journal.log(nullptr, Level::Warning, model::EventKind::WorkflowStage, note);
    if (const QStringList lines = forgottenBy(stage, m_deployment.topology); !lines.isEmpty()) {
        m_execution.leftovers += lines;
        m_store.saveExecution(m_execution);
    }
    if (stage.reshape)
        m_journal.reshape(*stage.reshape);
    m_checkpoint = {stage.name, {}, int(m_tasks.size())};
    m_queue = TaskQueue(m_checkpoint.firstTask);
    beginTrial();
    return addTasks(workflow::numberedFrom(m_checkpoint.firstTask, stage.tasks), stage.memo);
}

void Runner::beginTrial()
{
    if (!workflow::isTrial(m_checkpoint.stage))
        return;
    m_beforeTrial = m_deployment.topology;
    m_deployment.topology = workflow::topologyDuring(*m_beforeTrial, m_checkpoint.stage, {});
}

void Runner::endTrial()
{
    if (!m_beforeTrial)
        return;
    const workflow::Topology trial = std::exchange(m_deployment.topology, *m_beforeTrial);
    m_beforeTrial.reset();
    for (const model::Instance &tried : trial.instances()) {
        if (!m_deployment.topology.find(tried.id))
            continue;
        model::Instance &instance = m_deployment.topology.edit(tried.id);
        instance.runtimeProperties = tried.runtimeProperties;
        instance.evaluatedProperties = tried.evaluatedProperties;
        instance.systemProperties = tried.systemProperties;
        instance.notes = tried.notes;
    }
}

Result<> Runner::addTasks(const model::Tasks &tasks, const std::optional<Value> &memo)
{
    const auto stored = [this](const Value &value) {
        return m_isDrivenByPlugin ? m_journal.vault().seal(value) : Result<Value>(value);
    };
    if (m_isDrivenByPlugin) {
        const Result<> sound = workflow::checkNewTasks(m_deployment.topology, tasks, m_checkpoint.firstTask,
                                                       int(m_tasks.size()));
        if (!sound)
            return sound;
    }
    QList<TaskRecord> records;
    records.reserve(tasks.size());
    for (const model::Task &planned : tasks) {
        TaskRecord &task = records.emplace_back(TaskRecord{planned, m_checkpoint.stage});
        task.isFromPlugin = m_isDrivenByPlugin;
        if (!task.inputs.isEmpty()) {
            const Result<Value> inputs = stored(task.inputs);
            if (!inputs)
                return inputs.failure();
            task.inputs = inputs->map();
        }
    }
    const Result<Value> kept = memo ? stored(*memo) : m_checkpoint.memo;
    if (!kept)
        return kept.failure();

    m_checkpoint.memo = *kept;
    m_store.saveCheckpoint(m_execution, m_checkpoint);
    for (TaskRecord &task : records) {
        Q_ASSERT(task.id == m_tasks.size());
        m_execution.operationsTotal += task.isOperation();
        m_store.addTask(m_execution, task);
        m_tasks.append(std::move(task));
    }
    m_queue.catchUp(m_tasks);
    return {};
}

void Runner::noteLeftovers()
{
    m_execution.leftovers.append(leftovers(m_deployment.topology, m_tasks.mid(m_checkpoint.firstTask)));
}

void Runner::forgetFinishedScaleOut()
{
    const workflow::Topology &topology = m_deployment.topology;
    if (topology.scaling().unfinished && workflow::isScaleOutFinished(topology))
        m_journal.reshape(
            {{topology.instances().begin(), topology.instances().end()}, {topology.scaling().counts}});
}

} // namespace cyano::engine
