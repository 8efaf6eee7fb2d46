#pragma once

#include "core/deployment/engine/evaluator.h"

namespace cyano::engine {

/// In a pre-flight, a preview or a rehearsal, a value that only the real run can tell is a `get_capability`
/// of this deployment, which cannot exist. Plans and plugins then leave it for later, as they do any
/// function.
inline const QString unknownDeployment = QStringLiteral("<unknown>");

Value unknownCall();
bool holdsUnknownCall(const Value &value);

/// For looking ahead: whether it is one of the `get_attribute` functions.
bool readsAttribute(const dsl::FunctionCall &call);
/// Whether it is a `get_secret` of a deployment's own secret in a rehearsal, which has no values.
bool readsUnreachedSecret(const dsl::FunctionCall &call, const Deployed &deployment);

/// Evaluates what one deployment gives to another, such as a child's inputs.
class PassedValues
{
public:
    using Mask = std::function<QString(const QString &)>;
    using IsUnknown = std::function<bool(const dsl::FunctionCall &)>;

    /// With `isUnknown` it looks ahead: those calls, and any that fail, become `unknownCall`.
    PassedValues(Evaluator &evaluator, Scope scope, Mask mask, IsUnknown isUnknown = {})
        : m_evaluator(evaluator),
          m_scope(std::move(scope)),
          m_mask(std::move(mask)),
          m_isUnknown(std::move(isUnknown))
    {
    }

    Result<Value> inClear(const Value &written) { return evaluate(written, false); }
    /// Leaves each `get_secret` of the user's secrets, for the other deployment to read when it needs to.
    Result<Value> withSecretsUnread(const Value &written) { return evaluate(written, true); }
    /// Whether a scalar that one of those has given holds a secret.
    bool isSecret(const Value &scalar) const;

private:
    Result<Value> evaluate(const Value &written, bool leavesSecrets);
    Result<Value> answer(const dsl::FunctionCall &call);

    Evaluator &m_evaluator;
    Scope m_scope;
    Mask m_mask;
    IsUnknown m_isUnknown;
    /// The mask passes over short secrets.
    QSet<QString> m_fromSecrets;
};

/// For TypedPasswords::alsoAt.
QStringList pathsOfSecrets(const ValueMap &values, const std::function<bool(const Value &)> &isSecret);

} // namespace cyano::engine
