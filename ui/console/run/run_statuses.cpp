#include "ui/console/run/run_statuses.h"

#include "core/base/tr.h"

namespace cyano::ui {

using model::Instance;
using model::State;
using model::TaskRecord;
using model::TaskStatus;

namespace {

/// The higher it is, the more it matters when instances differ.
int urgency(RunState state)
{
    using enum RunState;
    constexpr std::array rising{None,    Skipped, Done,     Drifted, Waiting,
                                Blocked, Running, Retrying, Paused,  Failed};
    return int(std::ranges::find(rising, state) - rising.begin());
}

RunState stateOf(const IndexedView &view, const TaskRecord &task)
{
    // A heal that has succeeded has made up for whatever failed on its way.
    if (task.isOver() || view.run().status == model::Status::Terminated)
        return RunState::None;
    if (task.status == TaskStatus::Failed)
        return RunState::Failed;
    if (view.blockerOf(task.id))
        return RunState::Blocked;
    if (!view.isRunning())
        return RunState::None;
    if (task.isPaused())
        return RunState::Paused;
    if (task.status == TaskStatus::Pending)
        return RunState::Waiting;
    return task.status == TaskStatus::Retrying || task.retryNumber > 0 ? RunState::Retrying
                                                                       : RunState::Running;
}

/// What check_drift found, of the instance itself or of one of its relationships.
const Value *driftOf(const Instance &instance)
{
    for (const Entry &entry : instance.systemProperties) {
        if (entry.name == u"configuration_drift" && entry.value["result"].isTruthy())
            return &entry.value["result"];
        if (!entry.name.endsWith(u"_configuration_drift"))
            continue;
        for (const Entry &other : entry.value.map()) {
            if (other.value["result"].isTruthy())
                return &other.value["result"];
        }
    }
    return nullptr;
}

RunState restingState(const Instance &instance)
{
    if (instance.state != State::Started)
        return RunState::Skipped;
    const Entry *health = instance.systemProperties.find(QStringLiteral("status"));
    if (health && !health->value["ok"].toBool(true))
        return RunState::Failed;
    return driftOf(instance) ? RunState::Drifted : RunState::Done;
}

/// The names of the fields that differ, where the plugin lists them.
QString driftText(const Value &drift)
{
    return drift.isMap() ? drift.map().names().join(u", ") : valueText(drift);
}

RunStatus restingStatus(const Instance &instance)
{
    const RunState state = restingState(instance);
    const Value health = Value(instance.systemProperties)["status"];
    if (state == RunState::Failed)
        return {
            .state = state, .text = Tr::tr("Unhealthy"), .detail = deepestCause(valueText(health["result"]))};
    if (state == RunState::Drifted)
        return {.state = state, .text = Tr::tr("Drifted"), .detail = driftText(*driftOf(instance))};
    return {state, state == RunState::Done && health.isMap() ? Tr::tr("Healthy") : stateWord(instance.state)};
}

QString waitingText(const IndexedView &view, const TaskRecord &task)
{
    for (const model::Wait &wait : task.waitsFor) {
        const TaskRecord *awaited = view.task(wait.task);
        if (awaited && !awaited->isOver() && awaited->instanceId != task.instanceId)
            return Tr::tr("Waits for %1").arg(nodeOfInstance(awaited->instanceId));
    }
    return Tr::tr("Waiting");
}

RunStatus busyStatus(const IndexedView &view, const TaskRecord &task, qint64 now)
{
    const QString operation = shortOperation(task.operation);
    switch (const RunState state = stateOf(view, task)) {
    case RunState::Failed:
        return {.state = state,
                .text = Tr::tr("Failed in %1").arg(operation),
                .detail = deepestCause(task.error)};
    case RunState::Paused:
        return {.state = state,
                .text = Tr::tr("Paused"),
                .detail = task.status == TaskStatus::Paused ? QString() : deepestCause(task.error)};
    case RunState::Blocked:
        return {state, Tr::tr("Blocked")};
    case RunState::Waiting:
        return {state, waitingText(view, task)};
    case RunState::Retrying:
        return {.state = state, .text = verdictOf(task).text, .detail = retryText(task, now)};
    default:
        return {state, task.stateBefore ? stateWord(*task.stateBefore) : Tr::tr("Running %1").arg(operation)};
    }
}

} // namespace

const TaskRecord *pressingTask(const IndexedView &view, const QString &instanceId)
{
    const TaskRecord *pressing = nullptr;
    int highest = urgency(RunState::None);
    // A bystander of a heal has tasks too, which only pass the order on.
    bool hasWork = false;
    for (const TaskRecord *task : view.tasksOf(instanceId)) {
        hasWork =
            hasWork || (!task->isOver() && (task->isOperation() || task->stateBefore || task->stateAfter));
        if (const int own = urgency(stateOf(view, *task)); own > highest) {
            highest = own;
            pressing = task;
        }
    }
    return hasWork ? pressing : nullptr;
}

RunState stateOf(const IndexedView &view, const Instance &instance)
{
    const TaskRecord *task = pressingTask(view, instance.id);
    return task ? stateOf(view, *task) : restingState(instance);
}

Verdict verdictOf(const IndexedView &view, const TaskRecord &task)
{
    if (task.isOver() || task.status == TaskStatus::Failed)
        return verdictOf(task);
    if (view.blockerOf(task.id))
        return {{"lock"}, Tr::tr("Blocked")};
    return view.isRunning() ? verdictOf(task) : Verdict{{"skipped"}, Tr::tr("Not done")};
}

const Instance *pressingInstance(const IndexedView &view, const QList<const Instance *> &instances)
{
    const Instance *pressing = nullptr;
    int highest = urgency(RunState::None);
    for (const Instance *instance : instances) {
        if (const int own = urgency(stateOf(view, *instance)); own > highest) {
            highest = own;
            pressing = instance;
        }
    }
    return pressing;
}

RunStatus statusOf(const IndexedView &view, const QList<const Instance *> &instances, qint64 now)
{
    const Instance *instance = pressingInstance(view, instances);
    const TaskRecord *task = instance ? pressingTask(view, instance->id) : nullptr;
    RunStatus status = task       ? busyStatus(view, *task, now)
                       : instance ? restingStatus(*instance)
                                  : RunStatus{RunState::Skipped, Tr::tr("No instances")};
    status.instances = int(instances.size());
    status.instancesDone = int(std::ranges::count_if(
        instances, [&](const Instance *each) { return !pressingTask(view, each->id); }));
    return status;
}

QHash<std::pair<QString, int>, RunStatus> edgeStatuses(const IndexedView &view)
{
    QHash<std::pair<QString, int>, RunStatus> edges;
    for (const TaskRecord &task : view.tasks) {
        const RunState state = task.side == model::Task::Side::Node ? RunState::None : stateOf(view, task);
        if (urgency(state) < urgency(RunState::Running))
            continue;
        const QString source = nodeOfInstance(task.instanceId);
        RunStatus &edge = edges[{source, view.indexOf(source, task.link.relationship)}];
        if (urgency(state) <= urgency(edge.state))
            continue;
        const QString operation = shortOperation(task.operation);
        edge = {.state = state,
                .text = state == RunState::Running ? operation
                                                   : operation + QStringLiteral(" · ") + verdictOf(task).text,
                .detail = deepestCause(task.error)};
    }
    return edges;
}

} // namespace cyano::ui
