#pragma once

#include "core/base/retry.h"
#include "core/deployment/engine/caller.h"
#include "core/deployment/engine/plugin.h"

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
/// The same for the process of a plugin's workflow.
QByteArray workflowProcessMark(const QString &executionId);

/// All that a plugin knows and can do during one attempt. Values come and go with their secrets in clear.
class Call : public Caller
{
public:
    /// `wake` tells the runner that there is something to store.
    Call(Journal &journal, Evaluator &evaluator, const Services &services, model::TaskRecord task,
         std::function<void()> wake, bool isResumed);

    const model::TaskRecord &task() const { return *taskIfAny(); }
    const Site &site() const { return m_site; }
    /// Whether an earlier runner of this execution had begun the operation.
    bool isResumed() const { return m_isResumed; }
    /// Evaluated.
    const Value &inputs() const { return m_inputs; }
    Result<> evaluateInputs();

    /// Only the first counts. The job is destroyed later, from the event loop.
    void finish(Outcome outcome);
    const std::optional<Outcome> &outcome() const { return m_outcome; }

private:
    Site m_site;
    Value m_inputs;
    bool m_isResumed;
    std::optional<Outcome> m_outcome;
};

} // namespace cyano::engine
