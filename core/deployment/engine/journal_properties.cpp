// How the Journal changes an instance's runtime properties and notes.

#include "core/deployment/engine/journal.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace cyano::engine {

using model::Instance;
using Keys = secrets::Vault::Keys;

namespace {

/// The calls that an instance's runtime properties held as plain data, and hold no longer.
const QString formerCallsNote = QStringLiteral("unevaluated_calls");

ValueList callsIn(const Value &value)
{
    ValueList calls;
    dsl::forEachFunctionCall(value, [&](const dsl::FunctionCall &call) { calls.append(call.call); });
    return calls;
}

} // namespace

/// A script that copies what a host wrote, or changes another part of it, does not vouch for it.
bool Journal::mayEvaluate(const Value &sealed, Author author) const
{
    const ValueList calls = author == Author::ThisMachine ? callsIn(sealed) : ValueList();
    if (calls.isEmpty())
        return false;
    for (const Instance &instance : m_deployment.topology.instances()) {
        const Value former = Value(instance.notes)[formerCallsNote];
        if (std::ranges::any_of(former.list(), [&](const Value &call) { return calls.contains(call); }))
            return false;
        for (const Entry &property : instance.runtimeProperties) {
            if (!instance.evaluatedProperties.contains(property.name)
                && std::ranges::any_of(callsIn(property.value),
                                       [&](const Value &call) { return calls.contains(call); }))
                return false;
        }
    }
    return true;
}

Result<> Journal::setProperty(int task, const QString &instanceId, const QString &name,
                              const std::optional<Value> &value, Author author)
{
    Instance &instance = m_deployment.topology.edit(instanceId);
    const Entry *current = findProperty(instance, name, &m_vault);
    if (!current && !value)
        return {};
    const Result<QString> key = current ? current->name : m_vault.sealKey(name);
    const Result<Value> sealed = key ? m_vault.seal(value.value_or(Value())) : key.failure();
    if (!sealed)
        return sealed.failure();
    if (current && !instance.evaluatedProperties.contains(*key) && dsl::containsFunction(current->value)) {
        ValueList former = Value(instance.notes)[formerCallsNote].list();
        for (const Value &call : callsIn(current->value)) {
            if (!former.contains(call))
                former.append(call);
        }
        instance.notes.insert({formerCallsNote, former});
        m_store.saveNotes(m_deployment.record, instance);
    }
    const bool isEvaluated = mayEvaluate(*sealed, author);
    if (isEvaluated != instance.evaluatedProperties.contains(*key)) {
        if (!instance.evaluatedProperties.remove(*key))
            instance.evaluatedProperties.insert(*key);
        m_store.saveNotes(m_deployment.record, instance);
    }
    if (value && current && toJson(current->value) == toJson(*sealed))
        return {};

    if (value)
        instance.runtimeProperties.insert({*key, *sealed});
    else
        instance.runtimeProperties.remove(*key);
    using enum model::Change::Kind;
    m_store.saveProperty(m_deployment.record, m_execution,
                         {QDateTime::currentMSecsSinceEpoch(),
                          {},
                          task,
                          instanceId,
                          value ? PropertySet : PropertyRemoved,
                          *key,
                          *sealed});
    m_unconsolidated.insert(instanceId);
    m_writes[instanceId].append({++m_writeCount, task, name});
    m_isOnDisk = false;
    return {};
}

QStringList Journal::writtenByOthers(const QString &instanceId, int task, qint64 after) const
{
    QStringList names;
    const QList<Write> writes = m_writes.value(instanceId);
    for (auto write = writes.crbegin(); write != writes.crend() && write->number > after; ++write) {
        if (write->task != task)
            names.prepend(write->name);
    }
    names.removeDuplicates();
    return names;
}

void Journal::consolidate()
{
    for (const QString &id : std::exchange(m_unconsolidated, {})) {
        if (const Instance *instance = m_deployment.topology.find(id))
            m_store.saveProperties(m_deployment.record, *instance);
    }
}

void Journal::editProperty(const model::Intervention &edit)
{
    const Result<Value> value = m_deployment.topology.find(edit.instanceId)
                                    ? m_vault.unseal(edit.value.value_or(Value()))
                                    : fail(Tr::tr("There is no instance '%1'.").arg(edit.instanceId));
    const Result<> set =
        value ? setProperty(-1, edit.instanceId, edit.name, edit.value ? std::optional(*value) : std::nullopt,
                            Author::ThisMachine)
              : value.failure();
    if (!set) {
        return log(nullptr, model::Level::Error, model::EventKind::Intervention,
                   Tr::tr("The runtime property '%1' was not changed. %2").arg(edit.name, set.error()));
    }
    consolidate();
    const model::Task about{.id = -1, .instanceId = edit.instanceId};
    log(&about, model::Level::Warning, model::EventKind::Intervention,
        edit.value ? Tr::tr("The user set the runtime property '%1' to %2")
                         .arg(edit.name, QString::fromUtf8(toJson(secrets::hide(*edit.value))))
                   : Tr::tr("The user removed the runtime property '%1'").arg(edit.name));
}

Result<> Journal::setNote(const QString &instanceId, const QString &name, const std::optional<Value> &value)
{
    const Result<Value> sealed = m_vault.seal(value.value_or(Value()), Keys::Clear);
    if (!sealed)
        return sealed.failure();
    Instance &instance = m_deployment.topology.edit(instanceId);
    const Entry *current = instance.notes.find(name);
    if (value ? current && toJson(current->value) == toJson(*sealed) : !current)
        return {};
    if (value)
        instance.notes.insert({name, *sealed});
    else
        instance.notes.remove(name);
    m_store.saveNotes(m_deployment.record, instance);
    m_isOnDisk = false;
    return {};
}

void Journal::takeOverReferences()
{
    // One that cannot be read now stays as it is, and is reported by whatever needs it.
    const auto takenOver = [this](const ValueMap &stored, Keys keys) {
        ValueMap entries;
        for (const Entry &entry : stored) {
            const Value alone = ValueMap{entry};
            const Result<Value> clear = m_vault.refersElsewhere(alone) ? m_vault.unseal(alone) : fail({});
            const Result<Value> sealed = clear ? m_vault.seal(*clear, keys) : clear;
            entries.insert(sealed ? sealed->map().at(0) : entry);
        }
        return entries;
    };
    for (const Instance &listed : QList(m_deployment.topology.instances())) {
        if (!m_vault.refersElsewhere(ValueList{listed.runtimeProperties, listed.notes}))
            continue;
        Instance &instance = m_deployment.topology.edit(listed.id);
        instance.runtimeProperties = takenOver(listed.runtimeProperties, Keys::Sealed);
        instance.notes = takenOver(listed.notes, Keys::Clear);
        m_store.saveProperties(m_deployment.record, instance);
        m_store.saveNotes(m_deployment.record, instance);
    }
}

} // namespace cyano::engine
