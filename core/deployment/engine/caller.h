#pragma once

#include "core/deployment/engine/journal.h"
#include "core/deployment/engine/property_access.h"
#include "core/deployment/engine/services.h"

namespace cyano::engine {

/// What an operation and a plugin's workflow alike know and can do. Values come and go with their secrets in
/// clear.
class Caller
{
public:
    Q_DISABLE_COPY_MOVE(Caller)

    const Deployed &deployment() const { return m_journal.deployment(); }
    const model::Execution &execution() const { return m_journal.execution(); }
    int startingRevision() const { return m_journal.startingRevision(); }
    /// Null for a workflow.
    const model::TaskRecord *taskIfAny() const { return m_task ? &*m_task : nullptr; }

    const Services &services() const { return m_services; }
    Evaluator &evaluator() const { return m_evaluator; }
    Result<Value> nodeProperties(const model::Instance &instance);
    Result<Value> runtimeProperties(const model::Instance &instance);
    /// As `get_attribute` would answer.
    Result<Value> attribute(const model::Instance &instance, const QString &name);
    /// Is in the store when it returns, as far as Journal::commitSoon says. No value removes the property.
    Result<> setRuntimeProperty(const QString &instanceId, const QString &name,
                                const std::optional<Value> &value);
    /// For a script, which reads and writes in separate steps.
    PropertyAccess &properties() { return m_properties; }

    /// See Instance::notes. A plugin's names begin with its own, and a dot.
    Result<Value> note(const QString &instanceId, const QString &name);
    /// Is on the disk when it returns, and lasts until it is removed by giving no value.
    Result<> setNote(const QString &instanceId, const QString &name, const std::optional<Value> &value);

    /// Makes a secret of a key or password that the operation has made, before it is logged or stored. From
    /// then on operations get it in clear, and people see `<secret:INSTANCE.label>`.
    Result<> conceal(const QString &label, const QString &value);
    /// For the rest of the run, keeps a value that is never stored, such as a token, out of logs and errors.
    void maskAlso(const QString &label, const QString &value) { m_journal.vault().maskAlso(label, value); }

    void log(model::Level level, const QString &message, model::EventKind kind = model::EventKind::Log);
    /// A workflow's line about one instance, or about none if that is empty. An operation's lines are always
    /// about its own.
    void logAbout(const QString &instanceId, model::Level level, model::EventKind type,
                  const QString &message);
    QString mask(const QString &text) const { return m_journal.vault().mask(text); }

    /// Tells the runner that there is something to store, and has it ask the workflow's driver again.
    void wake() const { m_wake(); }

    /// For the code that stands in for a manager.
    Journal &journal() const { return m_journal; }
    int authorId() const { return m_task ? m_task->id : model::Change::byWorkflow; }

protected:
    Caller(Journal &journal, Evaluator &evaluator, const Services &services,
           std::optional<model::TaskRecord> task, std::function<void()> wake);
    ~Caller() = default;

private:
    Journal &m_journal;
    Evaluator &m_evaluator;
    const Services &m_services;
    std::optional<model::TaskRecord> m_task;
    std::function<void()> m_wake;
    PropertyAccess m_properties;
};

} // namespace cyano::engine
