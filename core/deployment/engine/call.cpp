#include "core/deployment/engine/call.h"

namespace cyano::engine {

QByteArray processMark(const QString &executionId, const model::TaskRecord &task)
{
    return "CYANO_ATTEMPT=" + executionId.toLatin1() + '/' + QByteArray::number(task.id) + '/'
           + QByteArray::number(task.retryNumber);
}

QByteArray workflowProcessMark(const QString &executionId)
{
    return "CYANO_ATTEMPT=" + executionId.toLatin1() + "/workflow";
}

Call::Call(Journal &journal, Evaluator &evaluator, const Services &services, model::TaskRecord task,
           std::function<void()> wake, bool isResumed)
    : Caller(journal, evaluator, services, std::move(task), std::move(wake)),
      m_site(Site::of(journal.deployment(), this->task())),
      m_isResumed(isResumed)
{
}

Result<> Call::evaluateInputs()
{
    // A driver may pass on what a host said, which must not be taken for a function.
    const ValueMap plain = task().isFromPlugin ? task().inputs : ValueMap();
    Value written = m_site.inputs;
    for (const Entry &input : plain)
        written = written.with(input.name, {});
    const Result<Value> inputs = evaluator().evaluate(written, Scope::of(task()));
    if (!inputs)
        return inputs.failure();
    m_inputs = *inputs;
    for (const Entry &input : plain) {
        const Result<Value> clear = evaluator().unseal(ValueMap{input});
        if (!clear)
            return clear.failure();
        m_inputs = m_inputs.with(clear->map().at(0).name, clear->map().at(0).value);
    }
    properties().noteInputs(m_site.inputs);
    return {};
}

void Call::finish(Outcome outcome)
{
    if (!m_outcome)
        m_outcome = std::move(outcome);
    wake();
}

} // namespace cyano::engine
