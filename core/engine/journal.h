#pragma once

#include "core/engine/deployed.h"
#include "core/secrets/vault.h"
#include "core/workflow/workflows.h"

namespace cyano::engine {

inline const QString interventionEvent = QStringLiteral("intervention");

/// The one way in which a run changes a deployment: in memory and in the store together, with its history,
/// and with every secret taken out first.
class Journal
{
public:
    Journal(store::Store &store, Deployed &deployment, const store::Execution &execution,
            secrets::Vault &vault)
        : m_store(store), m_deployment(deployment), m_execution(execution), m_vault(vault)
    {
    }

    const Deployed &deployment() const { return m_deployment; }
    const store::Execution &execution() const { return m_execution; }
    secrets::Vault &vault() const { return m_vault; }

    /// With no task, it is the workflow's own.
    void log(const workflow::Task *task, store::Level level, const QString &type, const QString &message);
    void setState(const workflow::Task &task, std::optional<workflow::State> state);
    /// In both, no value removes it. The user is task -1.
    void setProperty(int task, const QString &instanceId, const QString &name,
                     const std::optional<Value> &value);
    void setNote(const QString &instanceId, const QString &name, const std::optional<Value> &value);
    /// Does and logs a SetProperty, whose value is sealed.
    void editProperty(const store::Intervention &edit);
    /// Keeps what a status or drift check found, as its purpose asks.
    void recordFinding(const workflow::Task &task, bool succeeded, const Value &result);
    void reshape(const workflow::Reshape &reshape);
    Result<> commit() { return m_store.commit(); }

private:
    void addChange(int task, const QString &instanceId, store::Change::Kind kind, const QString &name = {},
                   const Value &value = {});

    store::Store &m_store;
    Deployed &m_deployment;
    const store::Execution &m_execution;
    secrets::Vault &m_vault;
};

} // namespace cyano::engine
