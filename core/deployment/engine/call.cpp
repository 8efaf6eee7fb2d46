#include "core/deployment/engine/call.h"

namespace cyano::engine {

QByteArray processMark(const QString &executionId, const model::TaskRecord &task)
{
    return "CYANO_ATTEMPT=" + executionId.toLatin1() + '/' + QByteArray::number(task.id) + '/'
           + QByteArray::number(task.retryNumber);
}

Call::Call(Journal &journal, Evaluator &evaluator, model::TaskRecord task, std::function<void()> wake,
           bool isResumed)
    : m_journal(journal),
      m_evaluator(evaluator),
      m_task(std::move(task)),
      m_site(Site::of(journal.deployment(), m_task)),
      m_wake(std::move(wake)),
      m_properties(journal, evaluator, m_task.id, m_wake),
      m_isResumed(isResumed)
{
}

Result<> Call::evaluateInputs()
{
    const Result<Value> inputs = m_evaluator.evaluate(m_site.inputs, Scope::of(m_task));
    if (!inputs)
        return inputs.failure();
    m_inputs = *inputs;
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
    return set ? m_journal.commit() : set;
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

Async<> Call::storeSecret(QString name, Value value)
{
    return m_journal.vault().change(std::move(name), std::move(value));
}

Async<QString> Call::secret(QString name)
{
    const QStringList names(name);
    co_await m_journal.vault().loadLater(names);
    co_return m_journal.vault().value(name);
}

void Call::log(model::Level level, const QString &message)
{
    m_journal.log(&m_task, level, model::EventKind::Log, message);
    m_wake();
}

void Call::finish(Outcome outcome)
{
    if (!m_outcome)
        m_outcome = std::move(outcome);
    m_wake();
}

} // namespace cyano::engine
