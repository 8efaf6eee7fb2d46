#pragma once

#include "core/deployment/engine/caller.h"

namespace cyano::engine {

/// All that a plugin's driver knows and can do, besides deciding. The runner seals the secrets in a driver's
/// memo and records, and in its tasks' inputs.
class WorkflowCall : public Caller
{
public:
    using Check = std::function<Result<>(const model::Tasks &)>;

    WorkflowCall(Journal &journal, Evaluator &evaluator, const Services &services, std::function<void()> wake,
                 Check check);

    const dsl::Workflow &definition() const;

    /// Evaluated.
    Result<Value> parameters();
    /// Of one that has succeeded, also under an earlier runner. In a rehearsal it is model::Unknown.
    Result<Value> resultOf(const model::TaskRecord &task);

    /// What it keeps for a resume, by name. Unlike the memo, each is written by itself.
    Result<Value> records();
    Result<> setRecord(const QString &name, const Value &value);
    /// Should the execution not succeed, it cannot be resumed, for this reason. An empty one allows it again.
    Result<> refuseResuming(const QString &reason);

    /// The pre-flight's errors for tasks that it is about to add. It may block.
    Result<> check(const model::Tasks &tasks) const { return m_check(tasks); }

    void setState(const QString &instanceId, model::State state);
    /// No task of an instance that goes may be under way.
    void reshape(const workflow::Reshape &reshape);

private:
    Check m_check;
};

} // namespace cyano::engine
