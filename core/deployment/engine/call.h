#pragma once

#include "core/base/retry.h"
#include "core/deployment/engine/journal.h"
#include "core/deployment/engine/plugin.h"
#include "core/deployment/engine/property_access.h"

namespace cyano::engine {

/// Why an operation did not succeed. A plain message is one that trying again will not help.
struct OperationError
{
    OperationError(QString message, Retry retry = {}) : message(std::move(message)), retry(retry) {}

    /// Its first line says what happened, and the rest may quote output.
    QString message;
    Retry retry;
    /// How often to try again if neither the blueprint nor the user has said.
    std::optional<int> usualRetries;
};

/// What came of one attempt.
using Outcome = Result<Value, OperationError>;

inline Failure<OperationError> failOperation(const QString &message, Retry retry = {})
{
    return {OperationError(message, retry)};
}

/// `NAME=value` in the environment of every process of one attempt, by which they are found if the runner
/// dies.
QByteArray processMark(const QString &executionId, const model::TaskRecord &task);

/// All that a plugin knows and can do during one attempt. Values come and go with their secrets in clear.
class Call
{
public:
    /// `wake` tells the runner that there is something to store.
    Call(Journal &journal, Evaluator &evaluator, const Services &services, model::TaskRecord task,
         std::function<void()> wake, bool isResumed);

    const Deployed &deployment() const { return m_journal.deployment(); }
    const model::Execution &execution() const { return m_journal.execution(); }
    int startingRevision() const { return m_journal.startingRevision(); }
    const model::TaskRecord &task() const { return m_task; }
    const Site &site() const { return m_site; }
    /// Whether an earlier runner of this execution had begun the operation.
    bool isResumed() const { return m_isResumed; }
    /// Evaluated.
    const Value &inputs() const { return m_inputs; }
    Result<> evaluateInputs();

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
    QString mask(const QString &text) const { return m_journal.vault().mask(text); }

    /// Only the first counts. The job is destroyed later, from the event loop.
    void finish(Outcome outcome);
    const std::optional<Outcome> &outcome() const { return m_outcome; }

private:
    Journal &m_journal;
    Evaluator &m_evaluator;
    const Services &m_services;
    model::TaskRecord m_task;
    Site m_site;
    Value m_inputs;
    std::function<void()> m_wake;
    PropertyAccess m_properties;
    bool m_isResumed;
    std::optional<Outcome> m_outcome;
};

} // namespace cyano::engine
