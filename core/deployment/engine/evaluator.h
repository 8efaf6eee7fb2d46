#pragma once

#include "core/deployment/engine/deployed.h"

namespace cyano::secrets {
class Vault;
}

namespace cyano::engine {

/// The note on an instance for which an operation has only pretended to run.
inline const QString rehearsedNote = QStringLiteral("rehearsed");

/// Whom `SELF`, or `SOURCE` and `TARGET`, stand for. Outputs have none.
struct Scope
{
    QString self;
    QString source;
    QString target;

    static Scope of(const model::Task &task);
};

/// Evaluates the run-time functions against a deployment as it is now.
class Evaluator
{
public:
    /// With no vault, every secret reads `<secret:NAME>`.
    Evaluator(const Deployed &deployment, store::Store &store, secrets::Vault *vault);
    /// Knows no secret and no other deployment.
    explicit Evaluator(const Deployed &deployment) : m_deployment(deployment) {}

    Result<Value> evaluate(const Value &value, const Scope &scope = {});
    Result<Value> unseal(const Value &sealed);
    /// The instance that `get_attribute` means by a name: the only one, the one that the scope is related to,
    /// or the one in the same instance of a scaling group.
    Result<const model::Instance *> instanceNamed(const QString &name, const Scope &scope) const;
    /// That of the scope's own or source instance, or else the one in force.
    const model::Revision &revisionOf(const Scope &scope) const;
    /// The runtime property, or else the node's property, or else null.
    Result<Value> attribute(const model::Instance &instance, const ValueList &path);

private:
    Result<Value> answer(const dsl::FunctionCall &call, const Scope &scope);
    /// Dell's platform puts each deployment in an environment, which a rehearsal does without.
    bool isRehearsedForPlatform() const;
    Value unknown();
    /// Keeps what can be known of a value that cannot be computed with unknown arguments.
    Result<Value> evaluateParts(const Value &value, const Scope &scope);
    /// Evaluates only what lies on the path. Null if a step is missing.
    Result<Value> evaluatePath(Value value, const ValueList &path, const Scope &scope);
    Result<Value> attributesOfAll(dsl::Function function, const ValueList &arguments, const Scope &scope);
    const model::Instance *closestInstance(const QString &node, const model::Instance &from) const;
    Result<Value> secret(const ValueList &arguments);
    Result<Value> capability(const QString &deploymentId, const ValueList &path);
    Result<Value> label(const ValueList &arguments) const;
    Result<Value> system(const ValueList &arguments, const Scope &scope);
    Result<Value> consumers(const QString &field);

    const Deployed &m_deployment;
    store::Store *m_store = nullptr;
    secrets::Vault *m_vault = nullptr;
    int m_depth = 0;
    int m_unknownsMet = 0;
    /// Other deployments, by key, so that each is read once.
    QHash<QString, Deployed> m_providers;
};

QString inventoryNeedsPlatform();

} // namespace cyano::engine
