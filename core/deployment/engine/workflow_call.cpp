#include "core/deployment/engine/workflow_call.h"

#include "core/deployment/model/unknown.h"
#include "core/deployment/workflow/update.h"

namespace cyano::engine {

WorkflowCall::WorkflowCall(Journal &journal, Evaluator &evaluator, const Services &services,
                           std::function<void()> wake)
    : m_journal(journal), m_evaluator(evaluator), m_services(services), m_wake(std::move(wake))
{
}

const dsl::Workflow &WorkflowCall::definition() const
{
    const dsl::Workflow *found = workflow::definitionOf(deployment().blueprint(), execution());
    Q_ASSERT(found);
    return *found;
}

Result<Value> WorkflowCall::parameters()
{
    return m_evaluator.evaluate(execution().parameters);
}

Result<Value> WorkflowCall::resultOf(const model::TaskRecord &task)
{
    return deployment().isRehearsal ? model::Unknown::value() : m_evaluator.unseal(task.result);
}

Result<Value> WorkflowCall::memoOf(const model::Checkpoint &checkpoint)
{
    return m_evaluator.unseal(checkpoint.memo);
}

void WorkflowCall::log(model::Level level, const QString &message)
{
    m_journal.log(nullptr, level, model::EventKind::Log, message);
    wake();
}

} // namespace cyano::engine
