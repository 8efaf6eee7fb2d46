#include "core/deployment/engine/journal.h"

#include "core/base/tr.h"
#include "core/deployment/engine/original_paths.h"
#include "core/deployment/workflow/links.h"
#include "core/deployment/workflow/update.h"
#include "core/deployment/workflow/update_plan.h"
#include "core/deployment/workflow/update_shapes.h"

#include <QUuid>

namespace cyano::engine {

using model::Instance;
using model::Task;

void Journal::log(const Task *task, model::Level level, model::EventKind type, const QString &message)
{
    model::Event event{.time = QDateTime::currentMSecsSinceEpoch(), .level = level, .type = type};
    event.message = m_vault.mask(withOriginalPaths(message, m_deployment.record));
    if (task) {
        event.task = task->id;
        event.instanceId = task->actorId();
        event.operation = task->operation;
    }
    m_store.addEvent(m_deployment.record, m_execution, event);
}

void Journal::addChange(int task, const QString &instanceId, model::Change::Kind kind, const QString &name,
                        const Value &value)
{
    m_store.addChange(m_deployment.record, m_execution,
                      {QDateTime::currentMSecsSinceEpoch(), {}, task, instanceId, kind, name, value});
}

void Journal::setState(const Task &task, std::optional<model::State> state)
{
    Instance &instance = m_deployment.topology.edit(task.instanceId);
    if (!state || instance.state == *state)
        return;
    instance.enter(*state);
    m_store.saveState(m_deployment.record, instance);
    addChange(task.id, instance.id, model::Change::Kind::State, model::stateName(*state));
}

void Journal::enterState(int task, const QString &instanceId, model::State state)
{
    setState({.id = task, .instanceId = instanceId}, state);
    m_isOnDisk = false;
}

void Journal::setLabels(const ValueMap &labels)
{
    m_deployment.record.labels = labels;
    m_store.saveLabels(m_deployment.record);
    m_isOnDisk = false;
}

model::Execution Journal::queue(const Task *asker, const QString &workflow, const ValueMap &parameters,
                                bool isForced)
{
    model::Execution queued{.id = QUuid::createUuid().toString(QUuid::WithoutBraces),
                            .deploymentId = m_deployment.record.id,
                            .workflow = workflow,
                            .parameters = parameters,
                            .options = m_execution.options,
                            .status = model::Status::Queued,
                            .createdAt = QDateTime::currentMSecsSinceEpoch()};
    queued.options.debugging = {};
    queued.options.isForced = isForced;
    queued.options.wasQueued = true;
    m_store.addExecution(m_deployment.record, queued);
    log(asker, model::Level::Info, model::EventKind::Log,
        Tr::tr("Queued the %1 workflow, to run when this one has succeeded (execution %2).")
            .arg(workflow, queued.id));
    m_isOnDisk = false;
    return queued;
}

void Journal::recordLinks(const Task &task, bool hasSucceeded)
{
    for (const model::LinkEnd &end : workflow::recordLinkProgress(m_deployment.topology, task, hasSucceeded))
        m_store.saveLink(m_deployment.record, *m_deployment.topology.find(task.instanceId), end);
}

void Journal::begin(const Task &task)
{
    setState(task, task.stateBefore);
    recordLinks(task, false);
    m_isOnDisk = false;
}

void Journal::end(const Task &task, bool hasSucceeded)
{
    recordLinks(task, hasSucceeded);
    setState(task, task.stateAfter);
    m_isOnDisk = false;
}

Result<> Journal::commit()
{
    const Result<> kept = m_vault.finishKeeping();
    return kept ? m_store.commit() : kept;
}

Result<> Journal::commitSoon(bool toDisk)
{
    if (m_vault.isKeeping())
        return {};
    return toDisk ? commitToDisk() : commit();
}

Result<> Journal::commitToDisk()
{
    const Result<> stored = commit();
    return !stored || std::exchange(m_isOnDisk, true) ? stored : m_store.flush();
}

void Journal::recordFinding(const Task &task, bool succeeded, const Value &result)
{
    using enum Task::Purpose;
    if (task.purpose == Run || task.purpose == AwaitHost || task.purpose == Update)
        return;
    Instance &instance = m_deployment.topology.edit(task.actorId());
    ValueMap &findings = instance.systemProperties;
    const Value finding = ValueMap{{"ok", succeeded},
                                   {"timestamp", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                                   {"result", m_vault.maskValue(result)}};
    if (task.purpose == ForgetStatus || task.purpose == FinishUpdate) {
        if (findings.isEmpty())
            return;
        findings = {};
    } else if (task.side == Task::Side::Node) {
        findings.insert(
            {task.purpose == CheckStatus ? QString("status") : QString("configuration_drift"), finding});
    } else {
        const bool isSource = task.side == Task::Side::Source;
        const QString key = QString(isSource ? "source" : "target") + "_relationships_configuration_drift";
        findings.insert(
            {key, Value(findings)[key].with(isSource ? task.link.targetId : task.instanceId, finding)});
    }
    m_store.saveNotes(m_deployment.record, instance);
}

void Journal::setSystemProperties(const QString &instanceId, const ValueMap &properties)
{
    Instance &instance = m_deployment.topology.edit(instanceId);
    instance.systemProperties = m_vault.maskValue(properties).map();
    m_store.saveNotes(m_deployment.record, instance);
}

Result<Value> Journal::workflowRecords()
{
    const Result<ValueMap> stored = m_store.workflowRecords(m_execution);
    return stored ? m_vault.unseal(*stored) : stored.failure();
}

Result<> Journal::setWorkflowRecord(const QString &name, const Value &value)
{
    const Result<Value> sealed = m_vault.seal(value);
    if (!sealed)
        return sealed.failure();
    m_store.saveWorkflowRecord(m_execution, name, *sealed);
    m_isOnDisk = false;
    return {};
}

void Journal::reshape(const workflow::Reshape &reshape)
{
    const workflow::Topology before = m_deployment.topology;
    workflow::Topology &topology = m_deployment.topology;
    topology.reshape(reshape.moved ? workflow::withPresentShapes(topology, reshape) : reshape.instances,
                     reshape.scaling);
    m_deployment.record.scaling = reshape.scaling;
    m_store.saveScaling(m_deployment.record);
    for (const Instance &instance : before.instances()) {
        if (!topology.find(instance.id)) {
            m_store.removeInstance(m_deployment.record, instance.id);
            addChange(-1, instance.id, model::Change::Kind::Removed, instance.node);
        }
    }
    for (const Instance &instance : topology.instances()) {
        const Instance *earlier = before.find(instance.id);
        if (!earlier || earlier->links != instance.links)
            m_store.saveInstance(m_deployment.record, instance);
        if (!earlier)
            addChange(-1, instance.id, model::Change::Kind::Added, instance.node, instance.revision);
    }
    for (const dsl::NodeInstance &shape : reshape.moved ? reshape.instances : QList<dsl::NodeInstance>()) {
        if (const Instance *earlier = before.find(shape.id))
            moveInstance(shape,
                         reshape.moved->contains(shape.id) ? topology.revision().number : earlier->revision);
    }
}

void Journal::moveInstance(const dsl::NodeInstance &shape, int revision)
{
    const Instance earlier = *m_deployment.topology.find(shape.id);
    m_deployment.topology.moveInstance(shape, revision);
    const Instance &instance = *m_deployment.topology.find(shape.id);
    m_store.saveInstance(m_deployment.record, instance);
    for (const model::LinkEnd &end : earlier.linkRecords.keys()) {
        if (!instance.linkRecords.contains(end))
            m_store.removeLink(m_deployment.record, instance.id, end);
    }
    for (auto record = instance.linkRecords.cbegin(); record != instance.linkRecords.cend(); ++record) {
        const auto old = earlier.linkRecords.constFind(record.key());
        if (old == earlier.linkRecords.cend() || old->state != record->state
            || old->targetGeneration != record->targetGeneration)
            m_store.saveLink(m_deployment.record, instance, record.key());
    }
    if (earlier.revision != revision)
        addChange(-1, instance.id, model::Change::Kind::Revision, instance.node, revision);
}

void Journal::prepareUpdate(const Task &task, const model::Checkpoint &checkpoint)
{
    if (task.purpose != Task::Purpose::Update && task.purpose != Task::Purpose::FinishUpdate)
        return;
    workflow::Topology &topology = m_deployment.topology;
    moveInstance(workflow::shapeAfterUpdate(checkpoint.memo, *topology.find(task.instanceId)),
                 topology.revision().number);
    Instance &instance = topology.edit(task.instanceId);
    if (task.purpose == Task::Purpose::Update)
        instance.notes.insert({workflow::unfinishedUpdateNote, instance.generation});
    else
        instance.notes.remove(workflow::unfinishedUpdateNote);
    m_store.saveNotes(m_deployment.record, instance);
}

} // namespace cyano::engine
