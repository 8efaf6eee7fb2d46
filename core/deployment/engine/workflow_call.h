#pragma once

#include "core/deployment/engine/evaluator.h"
#include "core/deployment/engine/journal.h"
#include "core/deployment/engine/services.h"

namespace cyano::engine {

/// All that a plugin's driver knows and can do, besides deciding. Values come with their secrets in clear,
/// and the runner seals those in a driver's memo and in its tasks' inputs.
class WorkflowCall
{
public:
    WorkflowCall(Journal &journal, Evaluator &evaluator, const Services &services,
                 std::function<void()> wake);

    const Deployed &deployment() const { return m_journal.deployment(); }
    const model::Execution &execution() const { return m_journal.execution(); }
    const dsl::Workflow &definition() const;
    const Services &services() const { return m_services; }

    /// Evaluated.
    Result<Value> parameters();
    /// Of one that has succeeded, also under an earlier runner. In a rehearsal it is model::Unknown.
    Result<Value> resultOf(const model::TaskRecord &task);
    Result<Value> memoOf(const model::Checkpoint &checkpoint);

    void log(model::Level level, const QString &message);
    /// Has the driver asked again, from the event loop.
    void wake() const { m_wake(); }

private:
    Journal &m_journal;
    Evaluator &m_evaluator;
    const Services &m_services;
    std::function<void()> m_wake;
};

} // namespace cyano::engine
