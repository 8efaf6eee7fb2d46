#include "core/deployment/engine/workflow_call.h"

#include "core/deployment/model/unknown.h"
#include "core/deployment/workflow/update.h"

namespace cyano::engine {

WorkflowCall::WorkflowCall(Journal &journal, Evaluator &evaluator, const Services &services,
                           std::function<void()> wake, Check check)
    : Caller(journal, evaluator, services, std::nullopt, std::move(wake)), m_check(std::move(check))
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
    // One by one, since a lone parameter may have a function's name.
    ValueMap evaluated;
    for (const Entry &parameter : execution().parameters) {
        const Result<Value> value = evaluator().evaluate(parameter.value);
        if (!value)
            return value;
        evaluated.insert({parameter.name, *value});
    }
    return Value(evaluated);
}

Result<Value> WorkflowCall::resultOf(const model::TaskRecord &task)
{
    return deployment().isRehearsal ? model::Unknown::value() : evaluator().unseal(task.result);
}

Result<Value> WorkflowCall::records()
{
    return journal().workflowRecords();
}

Result<> WorkflowCall::setRecord(const QString &name, const Value &value)
{
    wake();
    return journal().setWorkflowRecord(name, value);
}

Result<> WorkflowCall::refuseResuming(const QString &reason)
{
    return setRecord(store::whyNotResumableRecord, mask(reason));
}

void WorkflowCall::setState(const QString &instanceId, model::State state)
{
    const model::Task change{.id = model::Change::byWorkflow,
                             .instanceId = instanceId,
                             .stateAfter = state,
                             .purpose = model::Task::Purpose::ForgetStatus};
    if (state == model::State::Deleted)
        journal().recordFinding(change, true, {});
    journal().end(change, true);
    wake();
}

void WorkflowCall::reshape(const workflow::Reshape &reshape)
{
    journal().reshape(reshape);
    wake();
}

} // namespace cyano::engine
