#include "core/deployment/engine/call.h"

namespace cyano::engine {

QByteArray processMark(const QString &executionId, const model::TaskRecord &task)
{
    return "CYANO_ATTEMPT=" + executionId.toLatin1() + '/' + QByteArray::number(task.id) + '/'
           + QByteArray::number(task.retryNumber);
}

Call::Call(Journal &journal, Evaluator &evaluator, const Services &services, model::TaskRecord task,
           std::function<void()> wake, bool isResumed)
    : m_journal(journal),
      m_evaluator(evaluator),
      m_services(services),
      m_task(std::move(task)),
      m_site(Site::of(journal.deployment(), m_task)),
      m_wake(std::move(wake)),
      m_properties(journal, evaluator, m_task.id, m_wake),
      m_isResumed(isResumed)
{
}

Result<> Call::evaluateInputs()
{
    // A driver may pass on what a host said, which must not be taken for a function.
    const ValueMap plain = m_task.isFromPlugin ? m_task.inputs : ValueMap();
    Value written = m_site.inputs;
    for (const Entry &input : plain)
        written = written.with(input.name, {});
    const Result<Value> inputs = m_evaluator.evaluate(written, Scope::of(m_task));
    if (!inputs)
        return inputs.failure();
    m_inputs = *inputs;
    for (const Entry &input : plain) {
        const Result<Value> clear = m_evaluator.unseal(ValueMap{input});
        if (!clear)
            return clear.failure();
        m_inputs = m_inputs.with(clear->map().at(0).name, clear->map().at(0).value);
    }
    m_properties.noteInputs(m_site.inputs);
    return {};
}

Result<Value> Call::nodeProperties(const model::Instance &instance)
{
    return m_evaluator.evaluate(deployment().topology.nodeOf(instance).properties, {instance.id});
}

Result<Value> Call::runtimeProperties(const model::Instance &instance)
{
    return m_evaluator.unseal(instance.runtimeProperties);
}

Result<Value> Call::attribute(const model::Instance &instance, const QString &name)
{
    return m_evaluator.attribute(instance, {name});
}

Result<> Call::setRuntimeProperty(const QString &instanceId, const QString &name,
                                  const std::optional<Value> &value)
{
    // What a plugin publishes is mostly a cloud's or a host's word.
    const Result<> set = m_journal.setProperty(m_task.id, instanceId, name, value, Author::Elsewhere);
    m_wake();
    return set ? m_journal.commitSoon(false) : set;
}

Result<Value> Call::note(const QString &instanceId, const QString &name)
{
    return m_evaluator.unseal(Value(deployment().topology.find(instanceId)->notes)[name]);
}

Result<> Call::setNote(const QString &instanceId, const QString &name, const std::optional<Value> &value)
{
    const Result<> set = m_journal.setNote(instanceId, name, value);
    m_wake();
    return set ? m_journal.commitToDisk() : set;
}

Result<> Call::conceal(const QString &label, const QString &value)
{
    return m_journal.vault().adopt(m_task.actorId() + u'.' + label, value);
}

void Call::log(model::Level level, const QString &message, model::EventKind kind)
{
    m_journal.log(&m_task, level, kind, message);
    m_wake();
}

void Call::finish(Outcome outcome)
{
    if (!m_outcome)
        m_outcome = std::move(outcome);
    m_wake();
}

} // namespace cyano::engine
