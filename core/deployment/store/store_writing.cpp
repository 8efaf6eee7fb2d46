#include "core/deployment/store/store.h"

#include "core/deployment/store/encoding.h"

namespace cyano::store {

using namespace model;

/// A writer has read the instances and tasks that it changes, so it counts on from their sequence numbers.
qint64 Store::nextSequence()
{
    return ++m_sequence;
}

void Store::addDeployment(Deployment &deployment, const QList<Instance> &instances)
{
    using enum Change::Kind;
    deployment.serial = m_database.write(
        "INSERT INTO deployments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL, 1)",
        {deployment.key, deployment.id, deployment.blueprintPath, deployment.createdAt,
         encode(deployment.inputs), encodeLabels(deployment),
         encode(Value::fromStrings(deployment.providers)), encode(deployment.scaling.toValue())});
    if (!deployment.parentId.isEmpty())
        addDependency(deployment.parentId,
                      {Dependency::Kind::Component, deployment.id, deployment.parentInstanceId});
    for (const Instance &instance : instances) {
        const auto record = [&](Change::Kind kind, const QString &name, const Value &value = {}) {
            addChange(deployment, {}, {deployment.createdAt, {}, -1, instance.id, kind, name, value});
        };
        saveInstance(deployment, instance);
        record(Added, instance.node, instance.revision);
        if (instance.state == State::Uninitialized && instance.runtimeProperties.isEmpty())
            continue;
        saveProperties(deployment, instance);
        saveNotes(deployment, instance);
        for (const LinkEnd &end : instance.linkRecords.keys())
            saveLink(deployment, instance, end);
        record(State, stateName(instance.state));
        for (const Entry &property : instance.runtimeProperties)
            record(PropertySet, property.name, property.value);
    }
}

void Store::saveLabels(const Deployment &deployment)
{
    m_database.write("UPDATE deployments SET labels = ? WHERE serial = ?",
                     {encodeLabels(deployment), deployment.serial});
}

void Store::saveScaling(const Deployment &deployment)
{
    m_database.write("UPDATE deployments SET scaling = ? WHERE serial = ?",
                     {encode(deployment.scaling.toValue()), deployment.serial});
}

void Store::markRemoved(const Deployment &deployment, const QStringList &leftovers)
{
    m_database.write("DELETE FROM dependencies WHERE ? IN (deployment, target)", {deployment.serial});
    m_database.write(
        "UPDATE deployments SET removed_id = id, id = NULL, inputs = '{}', removed_at = ?, leftovers = ? WHERE serial = ?",
        {QDateTime::currentMSecsSinceEpoch(), encode(Value::fromStrings(leftovers)), deployment.serial});
}

void Store::purge(const Deployment &deployment)
{
    for (
        const char *sql : {
            "DELETE FROM tasks WHERE execution IN (SELECT serial FROM executions WHERE deployment = ?)",
            "DELETE FROM attempts WHERE execution IN (SELECT serial FROM executions WHERE deployment = ?)",
            "DELETE FROM checkpoints WHERE execution IN (SELECT serial FROM executions WHERE deployment = ?)",
            "DELETE FROM workflow_records WHERE execution IN (SELECT serial FROM executions WHERE deployment = ?)",
            "DELETE FROM interventions WHERE execution IN (SELECT serial FROM executions WHERE deployment = ?)",
            "DELETE FROM executions WHERE deployment = ?",
            "DELETE FROM events WHERE deployment = ?",
            "DELETE FROM changes WHERE deployment = ?",
            "DELETE FROM links WHERE deployment = ?",
            "DELETE FROM instances WHERE deployment = ?",
            "DELETE FROM revisions WHERE deployment = ?",
            "DELETE FROM deployments WHERE serial = ?",
        })
        m_database.write(sql, {deployment.serial});
}

void Store::addExecution(const Deployment &deployment, Execution &execution)
{
    Q_ASSERT(deployment.serial != 0 && execution.serial == 0);
    execution.revision = deployment.revision;
    execution.serial = m_database.write(
        "INSERT INTO executions VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, NULL, ?, 0, 0, 0, 0, ?, 0, ?, ?, ?)",
        {execution.id, deployment.serial, execution.workflow, encode(execution.parameters),
         encode(optionsToValue(execution.options)), statusName(execution.status), execution.createdAt,
         execution.socket, execution.revision, execution.caller.executionId, execution.caller.task});
}

void Store::saveExecution(const Execution &execution)
{
    m_database.write(
        "UPDATE executions SET status = ?, error = ?, leftovers = ?, created_at = ?, ended_at = ?, socket = ?, revision = ?, paused = 0 WHERE serial = ?",
        {statusName(execution.status), execution.error, encode(Value::fromStrings(execution.leftovers)),
         execution.createdAt, execution.endedAt, execution.socket, execution.revision, execution.serial});
}

void Store::saveProgress(const Execution &execution)
{
    m_database.write("UPDATE executions SET done = ?, total = ?, pid = ?, paused = ? WHERE serial = ?",
                     {execution.operationsDone, execution.operationsTotal, execution.pid,
                      execution.pausedTasks, execution.serial});
}

void Store::saveOptions(const Execution &execution)
{
    m_database.write("UPDATE executions SET options = ? WHERE serial = ?",
                     {encode(optionsToValue(execution.options)), execution.serial});
}

void Store::saveCheckpoint(const Execution &execution, const Checkpoint &checkpoint)
{
    m_database.write(
        "INSERT OR REPLACE INTO checkpoints VALUES (?, ?, ?, ?)",
        {execution.serial, checkpoint.stage.name(), encode(checkpoint.memo), checkpoint.firstTask});
}

void Store::saveWorkflowRecord(const Execution &execution, const QString &name, const Value &value)
{
    m_database.write("INSERT OR REPLACE INTO workflow_records VALUES (?, ?, ?)",
                     {execution.serial, name, encode(value)});
}

void Store::leaveQueue(const Execution &execution)
{
    m_database.write(
        "UPDATE executions SET status = ?, error = ?, ended_at = ? WHERE serial = ? AND status = 'queued'",
        {statusName(execution.status), execution.error, execution.endedAt, execution.serial});
}

void Store::markStarted(const Execution &execution)
{
    m_database.write("UPDATE executions SET status = 'started' WHERE serial = ? AND status = 'pending'",
                     {execution.serial});
}

void Store::requestCancel(const Execution &execution, bool kill)
{
    m_database.write(
        "UPDATE executions SET status = ? WHERE serial = ? AND status IN ('pending', 'started', 'cancelling')",
        {statusName(kill ? Status::KillCancelling : Status::Cancelling), execution.serial});
}

void Store::addIntervention(const Execution &execution, const Intervention &intervention)
{
    m_database.write("INSERT INTO interventions VALUES (NULL, ?, ?)",
                     {execution.serial, encode(interventionToValue(intervention))});
}

void Store::addTask(const Execution &execution, const TaskRecord &task)
{
    Q_ASSERT(task.side == Task::Side::Node || !task.link.relationship.isNull());
    m_database.write("INSERT INTO tasks VALUES (?, ?, ?, 'pending', 0, 0, 0, 0, 0, NULL, ?, ?, ?, ?)",
                     {execution.serial, task.id, nextSequence(), task.stage.name(), task.instanceId,
                      task.operation, encode(definitionOf(task))});
}

void Store::saveResult(const Execution &execution, const TaskRecord &task)
{
    m_database.write("UPDATE tasks SET definition = ? WHERE execution = ? AND id = ?",
                     {encode(definitionOf(task)), execution.serial, task.id});
}

void Store::saveTask(const Execution &execution, const TaskRecord &task)
{
    m_database.write(
        R"(UPDATE tasks SET sequence = ?, status = ?, retry_number = ?, max_retries = ?, started_at = ?,
                        ended_at = ?, next_try_at = ?, error = ? WHERE execution = ? AND id = ?)",
        {nextSequence(), taskStatusName(task.status), task.retryNumber, task.maxRetries, task.startedAt,
         task.endedAt, task.nextTryAt, task.error, execution.serial, task.id});
}

qint64 Store::beginAttempt(const Execution &execution, int task, qint64 time)
{
    return m_database.write("INSERT INTO attempts VALUES (?, ?, ?, 0, NULL)", {execution.serial, task, time});
}

void Store::endAttempt(qint64 row, qint64 time, const QString &error)
{
    m_database.write("UPDATE attempts SET ended_at = ?, error = ? WHERE rowid = ?", {time, error, row});
}

void Store::endOpenAttempts(const Execution &execution, qint64 time, const QString &error)
{
    m_database.write("UPDATE attempts SET ended_at = ?, error = ? WHERE execution = ? AND ended_at = 0",
                     {time, error, execution.serial});
}

void Store::addEvent(const Deployment &deployment, const Execution &execution, const Event &event)
{
    m_database.write("INSERT INTO events VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {deployment.serial, execution.serial, event.task, event.time, levelName(event.level),
                      event.type.name(), event.instanceId, event.operation, event.message});
}

qint64 Store::addChange(const Deployment &deployment, const Execution &execution, const Change &change)
{
    return m_database.write("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                            {deployment.serial, execution.serial, change.task, change.time, change.instanceId,
                             changeKindName(change.kind), change.name,
                             change.value.isNull() ? QVariant() : encode(change.value)});
}

} // namespace cyano::store
