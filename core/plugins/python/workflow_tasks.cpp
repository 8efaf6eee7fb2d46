#include "core/plugins/python/workflow_tasks.h"

#include "core/base/tr.h"
#include "core/blueprint/dsl/functions.h"
#include "core/blueprint/dsl/secret_names.h"
#include "core/deployment/engine/report.h"
#include "core/system/secrets/private_keys.h"

namespace cyano::python {

using model::Task;
using model::TaskRecord;

namespace {

/// A manager's default, for the retries that a workflow's handler asks for.
constexpr int usualHandlerRetries = 60;

/// A workflow may call an operation by its last name.
QString fullNameOf(const dsl::Operations &operations, const QString &name)
{
    if (const dsl::Operation *named = operations.find(name))
        return named->name;
    const auto found = std::ranges::find(operations, name, &dsl::Operation::shortName);
    return found == operations.end() ? name : found->name;
}

/// Empty if neither instance has one to the other.
QString relationshipBetween(const workflow::Topology &topology, const QString &oneId, const QString &otherId)
{
    for (const auto &[sourceId, targetId] : {std::pair(oneId, otherId), std::pair(otherId, oneId)}) {
        const model::Instance *source = topology.find(sourceId);
        for (const dsl::InstanceLink &link : source ? source->links : QList<dsl::InstanceLink>()) {
            if (link.targetId == targetId)
                return topology.relationshipOf(*source, link).type;
        }
    }
    return {};
}

/// `label` is the nearest key above the value that is named like a password, or empty.
Result<> concealWorkflowPasswords(engine::WorkflowCall &call, const Value &value, const QString &label)
{
    if (value.isString() || value.isNumber())
        return label.isEmpty() ? Result<>() : call.conceal(label, value.toPythonString());
    // The arguments of a function such as get_secret are names.
    if (dsl::asFunctionCall(value))
        return {};
    for (const Value &item : value.list()) {
        if (const Result<> concealed = concealWorkflowPasswords(call, item, label); !concealed)
            return concealed;
    }
    for (const Entry &entry : value.map()) {
        const QString &inner = dsl::isNamedLikePassword(entry.name) ? entry.name : label;
        if (const Result<> concealed = concealWorkflowPasswords(call, entry.value, inner); !concealed)
            return concealed;
    }
    return {};
}

} // namespace

Result<> concealWorkflowSecrets(engine::WorkflowCall &call, const Value &sent)
{
    for (const QString &key : secrets::privateKeysIn(sent)) {
        if (const Result<> concealed = call.conceal("private_key", key); !concealed)
            return concealed;
    }
    return concealWorkflowPasswords(call, sent, {});
}

Result<model::State> instanceStateNamed(const QString &name)
{
    const model::State state = model::stateNamed(name);
    if (model::stateName(state) != name)
        return fail(Tr::tr("'%1' is not a state of a node instance.").arg(name));
    return state;
}

WorkflowTasks::WorkflowTasks(engine::WorkflowCall &call, const QList<TaskRecord> &records)
    : m_call(call), m_records(records)
{
    for (const TaskRecord &task : records)
        m_ids.insert(task.key, task.id);
}

const TaskRecord *WorkflowTasks::recordOf(const QString &key) const
{
    const int id = m_ids.value(key, -1);
    return id >= 0 && id < m_records.size() ? &m_records[id] : nullptr;
}

Result<Task> WorkflowTasks::taskFrom(const Value &described) const
{
    const workflow::Topology &topology = m_call.deployment().topology;
    Task task{.instanceId = described["instance"].string(),
              .inputs = described["inputs"].map(),
              .purpose = described["awaits_host"].toBool() ? Task::Purpose::AwaitHost : Task::Purpose::Run,
              .hold = Task::Hold::Held,
              .key = described["key"].string(),
              .leavesRetriesToDriver = described["decides_retries"].toBool()};
    const model::Instance *instance = topology.find(task.instanceId);
    if (!instance)
        return fail(Tr::tr("There is no instance '%1'.").arg(task.instanceId));
    const dsl::Operations *operations = &topology.nodeOf(*instance).operations;
    if (described["target"].isString()) {
        task.side = described["is_target_side"].toBool() ? Task::Side::Target : Task::Side::Source;
        task.link.targetId = described["target"].string();
        // Of several relationships to one target, Cloudify's library knows only the last.
        for (const dsl::InstanceLink &link : instance->links) {
            if (link.targetId != task.link.targetId)
                continue;
            task.link = link;
            const dsl::Relationship &relationship = topology.relationshipOf(*instance, link);
            operations = task.side == Task::Side::Source ? &relationship.sourceOperations
                                                         : &relationship.targetOperations;
        }
    }
    task.operation = fullNameOf(*operations, described["operation"].string());
    if (const Result<model::State> state = instanceStateNamed(described["state_after"].string()))
        task.stateAfter = *state;
    if (!task.isOperation())
        return fail(Tr::tr("The workflow sent a task that names no operation."));
    if (const Result<> sound = workflow::checkTask(topology, task); !sound)
        return sound.failure();
    if (const Result<> concealed = concealWorkflowSecrets(m_call, task.inputs); !concealed)
        return concealed.failure();
    return task;
}

void WorkflowTasks::hold(Task &task, const ValueList &waits)
{
    const int known = int(m_records.size());
    for (const Value &key : waits) {
        const int id = m_ids.value(key.string(), -1);
        if (id < 0)
            continue;
        const QString &awaited =
            id < known ? m_records[id].instanceId : m_decision.tasks[id - known].instanceId;
        task.waitsFor.append(
            {id, relationshipBetween(m_call.deployment().topology, task.instanceId, awaited)});
    }
    task.id = known + int(m_decision.tasks.size());
    m_ids.insert(task.key, task.id);
    m_decision.tasks.append(task);
}

Result<> WorkflowTasks::announce(const Value &graph)
{
    for (const Value &name : graph["states"].list()) {
        if (const Result<model::State> state = instanceStateNamed(name.string()); !state)
            return state.failure();
    }
    const ValueList &operations = graph["operations"].list();
    model::Tasks tasks;
    for (const Value &described : operations) {
        const Result<Task> task = taskFrom(described);
        if (!task)
            return task.failure();
        tasks.append(*task);
    }
    // The pre-flight blocks, which would hold up what is running.
    if (const Result<> clear = m_underWay.isEmpty() && !tasks.isEmpty() ? m_call.check(tasks) : Result<>();
        !clear)
        return clear;
    for (qsizetype index = 0; index < tasks.size(); ++index) {
        if (!m_ids.contains(tasks[index].key))
            hold(tasks[index], operations[index]["waits"].list());
    }
    m_call.wake();
    return {};
}

Result<> WorkflowTasks::send(const Value &described)
{
    Result<Task> task = taskFrom(described);
    if (!task)
        return task.failure();
    // It ended under an earlier runner, before the workflow heard of that.
    if (const TaskRecord *record = recordOf(task->key); record && record->isOver())
        return report(*record);
    const TaskRecord *retried = recordOf(described["retry_of"].string());
    if (retried && !retried->isOver() && !m_ids.contains(task->key))
        m_ids.insert(task->key, retried->id);
    if (m_ids.contains(task->key))
        task->id = m_ids.value(task->key);
    else
        hold(*task, ValueList(1, described["retry_of"]));
    if (m_underWay.contains(task->id))
        return fail(Tr::tr("The workflow sent %1 while it was under way.").arg(engine::describe(*task)));
    m_underWay.insert(task->id, *task);
    m_decision.released.append(*task);
    m_call.wake();
    return {};
}

void WorkflowTasks::ignoreFailureOf(const QString &key)
{
    if (const TaskRecord *record = recordOf(key))
        m_decision.ignored.append(record->id);
    m_call.wake();
}

std::optional<workflow::MoreTasks> WorkflowTasks::takeDecision()
{
    if (m_decision.tasks.isEmpty() && m_decision.released.isEmpty() && m_decision.ignored.isEmpty())
        return {};
    return std::exchange(m_decision, {});
}

Result<> WorkflowTasks::noteEnded(const QList<int> &ids)
{
    for (const int id : ids) {
        if (const Result<> reported = m_underWay.remove(id) ? report(m_records[id]) : Result<>(); !reported)
            return reported;
    }
    return {};
}

Result<> WorkflowTasks::report(const TaskRecord &task)
{
    const std::optional<qint64> &own = m_call.deployment().topology.operationOf(task)->maxRetries;
    ValueMap outcome = {
        {"key", task.key},
        {"most_retries", own.value_or(m_call.execution().options.retries.value_or(usualHandlerRetries))}};
    if (task.status == model::TaskStatus::Failed || task.status == model::TaskStatus::Ignored) {
        outcome.insert({"error", task.error.section(u'\n', 0, 0)});
        outcome.insert({"may_retry_help", task.mayRetryHelp});
    } else if (const Result<Value> result = m_call.resultOf(task)) {
        // The user may have skipped the wait for a host.
        outcome.insert({"result", task.purpose == Task::Purpose::AwaitHost ? Value(true) : *result});
    } else {
        return result.failure();
    }
    m_outcomes.append(outcome);
    return {};
}

} // namespace cyano::python
