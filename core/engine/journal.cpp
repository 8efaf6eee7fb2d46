#include "core/engine/journal.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::engine {

using Kind = store::Change::Kind;
using workflow::Instance;
using workflow::Task;

void Journal::log(const Task *task, store::Level level, const QString &type, const QString &message)
{
    store::Event event{.time = QDateTime::currentMSecsSinceEpoch(), .level = level, .type = type};
    event.message = m_vault.mask(message);
    if (task) {
        event.task = task->id;
        event.instanceId = task->actorId();
        event.operation = task->operation;
    }
    m_store.addEvent(m_deployment.record, m_execution, event);
}

void Journal::addChange(int task, const QString &instanceId, Kind kind, const QString &name,
                        const Value &value)
{
    m_store.addChange(m_deployment.record, m_execution,
                      {QDateTime::currentMSecsSinceEpoch(), {}, task, instanceId, kind, name, value});
}

void Journal::setState(const Task &task, std::optional<workflow::State> state)
{
    Instance &instance = m_deployment.topology.edit(task.instanceId);
    if (!state || instance.state == *state)
        return;
    instance.state = *state;
    m_store.saveState(m_deployment.record, instance);
    addChange(task.id, instance.id, Kind::State, workflow::stateName(*state));
}

void Journal::setProperty(int task, const QString &instanceId, const QString &name,
                          const std::optional<Value> &value)
{
    Instance &instance = m_deployment.topology.edit(instanceId);
    const QString key = m_vault.seal(name).string();
    const Value sealed = m_vault.seal(value.value_or(Value()));
    const Entry *current = instance.runtimeProperties.find(key);
    if (value ? current && toJson(current->value) == toJson(sealed) : !current)
        return;
    if (value)
        instance.runtimeProperties.insert({key, sealed});
    else
        instance.runtimeProperties.remove(key);
    m_store.saveProperties(m_deployment.record, instance);
    addChange(task, instanceId, value ? Kind::PropertySet : Kind::PropertyRemoved, key, sealed);
}

void Journal::editProperty(const store::Intervention &edit)
{
    const Result<Value> value = m_deployment.topology.find(edit.instanceId)
                                    ? m_vault.unseal(edit.value.value_or(Value()))
                                    : fail(Tr::tr("There is no instance '%1'.").arg(edit.instanceId));
    if (!value) {
        return log(nullptr, store::Level::Error, interventionEvent,
                   Tr::tr("The runtime property '%1' was not changed. %2").arg(edit.name, value.error()));
    }
    setProperty(-1, edit.instanceId, edit.name, edit.value ? std::optional(*value) : std::nullopt);
    const Task about{.id = -1, .instanceId = edit.instanceId};
    log(&about, store::Level::Warning, interventionEvent,
        edit.value ? Tr::tr("The user set the runtime property '%1' to %2")
                         .arg(edit.name, QString::fromUtf8(toJson(secrets::hide(*edit.value))))
                   : Tr::tr("The user removed the runtime property '%1'").arg(edit.name));
}

void Journal::setNote(const QString &instanceId, const QString &name, const std::optional<Value> &value)
{
    Instance &instance = m_deployment.topology.edit(instanceId);
    if (value)
        instance.notes.insert({name, m_vault.seal(*value)});
    else
        instance.notes.remove(name);
    m_store.saveProperties(m_deployment.record, instance);
}

void Journal::recordFinding(const Task &task, bool succeeded, const Value &result)
{
    using enum Task::Purpose;
    if (task.purpose == Run || task.purpose == AwaitHost)
        return;
    Instance &instance = m_deployment.topology.edit(task.actorId());
    ValueMap &findings = instance.systemProperties;
    const Value finding = ValueMap{{"ok", succeeded},
                                   {"timestamp", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs)},
                                   {"result", secrets::hide(m_vault.seal(result))}};
    if (task.purpose == ForgetStatus) {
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
    m_store.saveProperties(m_deployment.record, instance);
}

void Journal::reshape(const workflow::Reshape &reshape)
{
    const workflow::Topology before = m_deployment.topology;
    workflow::Topology &topology = m_deployment.topology;
    topology.reshape(reshape.instances, reshape.scaling);
    m_deployment.record.scaling = reshape.scaling;
    m_store.saveScaling(m_deployment.record);
    for (const Instance &instance : before.instances()) {
        if (!topology.find(instance.id)) {
            m_store.removeInstance(m_deployment.record, instance.id);
            addChange(-1, instance.id, Kind::Removed, instance.node);
        }
    }
    for (const Instance &instance : topology.instances()) {
        const Instance *earlier = before.find(instance.id);
        if (!earlier || earlier->links != instance.links)
            m_store.saveInstance(m_deployment.record, instance);
        if (!earlier)
            addChange(-1, instance.id, Kind::Added, instance.node);
    }
}

} // namespace cyano::engine
