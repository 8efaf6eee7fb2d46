#pragma once

#include "core/deployment/engine/workflow_call.h"
#include "core/deployment/workflow/driver.h"

namespace cyano::python {

/// Turns the operations that a workflow's process describes into the runner's tasks, and their ends into
/// outcomes for it. The descriptions and outcomes are those of `cyano_plugin/dispatcher.py`.
class WorkflowTasks
{
public:
    /// `records` are the runner's own, and stay up to date.
    WorkflowTasks(engine::WorkflowCall &call, const QList<model::TaskRecord> &records);

    /// A graph is about to run. Its operations are checked, and then held.
    Result<> announce(const Value &graph);
    Result<> send(const Value &described);
    void ignoreFailureOf(const QString &key);
    /// What the runner is to do about all of that, if anything.
    std::optional<workflow::MoreTasks> takeDecision();

    Result<> noteEnded(const QList<int> &ids);
    bool hasOutcomes() const { return !m_outcomes.isEmpty(); }
    ValueList takeOutcomes() { return std::exchange(m_outcomes, {}); }

    /// By Cloudify's id of the task. Null if the runner has none.
    const model::TaskRecord *recordOf(const QString &key) const;
    const QList<model::TaskRecord> &records() const { return m_records; }
    /// Those that have been sent and have not ended.
    const QHash<int, model::Task> &underWay() const { return m_underWay; }

private:
    Result<model::Task> taskFrom(const Value &described) const;
    void hold(model::Task &task, const ValueList &waits);
    Result<> report(const model::TaskRecord &task);

    engine::WorkflowCall &m_call;
    const QList<model::TaskRecord> &m_records;
    QHash<QString, int> m_ids;
    QHash<int, model::Task> m_underWay;
    workflow::MoreTasks m_decision;
    ValueList m_outcomes;
};

/// Makes secrets of the private keys and passwords in what a workflow has sent, before that is stored.
Result<> concealWorkflowSecrets(engine::WorkflowCall &call, const Value &sent);
/// The failure says that there is no such state.
Result<model::State> instanceStateNamed(const QString &name);

} // namespace cyano::python
