#include "core/deployment/engine/caller.h"

namespace cyano::engine {

Caller::Caller(Journal &journal, Evaluator &evaluator, const Services &services,
               std::optional<model::TaskRecord> task, std::function<void()> wake)
    : m_journal(journal),
      m_evaluator(evaluator),
      m_services(services),
      m_task(std::move(task)),
      m_wake(std::move(wake)),
      m_properties(journal, evaluator, authorId(), m_wake)
{
}

Result<Value> Caller::nodeProperties(const model::Instance &instance)
{
    return m_evaluator.evaluate(deployment().topology.nodeOf(instance).properties, {instance.id});
}

Result<Value> Caller::runtimeProperties(const model::Instance &instance)
{
    return m_evaluator.unseal(instance.runtimeProperties);
}

Result<Value> Caller::attribute(const model::Instance &instance, const QString &name)
{
    return m_evaluator.attribute(instance, {name});
}

Result<> Caller::setRuntimeProperty(const QString &instanceId, const QString &name,
                                    const std::optional<Value> &value)
{
    // What a plugin publishes is mostly a cloud's or a host's word.
    const Result<> set = m_journal.setProperty(authorId(), instanceId, name, value, Author::Elsewhere);
    m_wake();
    return set ? m_journal.commitSoon(false) : set;
}

Result<Value> Caller::note(const QString &instanceId, const QString &name)
{
    return m_evaluator.unseal(Value(deployment().topology.find(instanceId)->notes)[name]);
}

Result<> Caller::setNote(const QString &instanceId, const QString &name, const std::optional<Value> &value)
{
    const Result<> set = m_journal.setNote(instanceId, name, value);
    m_wake();
    return set ? m_journal.commitToDisk() : set;
}

Result<> Caller::conceal(const QString &label, const QString &value)
{
    return m_journal.vault().adopt((m_task ? m_task->actorId() : execution().workflow) + u'.' + label, value);
}

void Caller::log(model::Level level, const QString &message, model::EventKind kind)
{
    logAbout({}, level, kind, message);
}

void Caller::logAbout(const QString &instanceId, model::Level level, model::EventKind type,
                      const QString &message)
{
    const model::Task about{.id = -1, .instanceId = instanceId};
    m_journal.log(m_task ? &*m_task : &about, level, type, message);
    m_wake();
}

} // namespace cyano::engine
