#pragma once

#include "core/deployment/engine/deployed.h"
#include "core/deployment/workflow/stage.h"
#include "core/system/secrets/vault.h"

namespace cyano::engine {

/// Who gives a runtime property its value. Only this machine's scripts and its user may name a secret in one.
enum class Author { ThisMachine, Elsewhere };

/// The one way in which a run changes a deployment: in memory and in the store together, with its history,
/// and with every secret taken out first.
class Journal
{
public:
    Journal(store::Store &store, Deployed &deployment, const model::Execution &execution,
            secrets::Vault &vault)
        : m_store(store),
          m_deployment(deployment),
          m_execution(execution),
          m_vault(vault),
          m_startingRevision(execution.revision)
    {
    }

    const Deployed &deployment() const { return m_deployment; }
    const model::Execution &execution() const { return m_execution; }
    /// For reading.
    store::Store &store() const { return m_store; }
    secrets::Vault &vault() const { return m_vault; }
    /// The execution's when this runner took it up.
    int startingRevision() const { return m_startingRevision; }

    /// With no task, it is the workflow's own.
    void log(const model::Task *task, model::Level level, model::EventKind type, const QString &message);
    /// These two change the states of instances and links, as the task says.
    void begin(const model::Task &task);
    void end(const model::Task &task, bool hasSucceeded);

    /// At a plugin's word, apart from any task's beginning or end.
    void enterState(int task, const QString &instanceId, model::State state);
    void setLabels(const ValueMap &labels);
    /// Adds an execution that waits for this one, and has its options. The parameters hold no secret.
    model::Execution queue(const model::Task *asker, const QString &workflow, const ValueMap &parameters,
                           bool isForced);

    /// In both, no value removes it. The user is task -1.
    Result<> setProperty(int task, const QString &instanceId, const QString &name,
                         const std::optional<Value> &value, Author author);
    Result<> setNote(const QString &instanceId, const QString &name, const std::optional<Value> &value);
    /// Does and logs a SetProperty, whose value is sealed.
    void editProperty(const model::Intervention &edit);
    /// How many runtime properties this run has written, and which of them after that many.
    qint64 writeCount() const { return m_writeCount; }
    QStringList writtenByOthers(const QString &instanceId, int task, qint64 after) const;
    /// Stores whole the runtime properties that have been stored one by one.
    void consolidate();
    /// Makes the deployment's own whatever its instances hold of secrets that can change.
    void takeOverReferences();

    /// Keeps what a status or drift check found, as its purpose asks.
    void recordFinding(const model::Task &task, bool succeeded, const Value &result);
    void setSystemProperties(const QString &instanceId, const ValueMap &properties);
    void reshape(const workflow::Reshape &reshape);
    /// To a revision that the topology has, in which it has this shape. It keeps its state and properties.
    void moveInstance(const dsl::NodeInstance &shape, int revision);
    /// For a task of an update in place, before it begins: moves its instance, and notes how far it has come.
    void prepareUpdate(const model::Task &task, const model::Checkpoint &checkpoint);

    /// See WorkflowCall::records.
    Result<Value> workflowRecords();
    Result<> setWorkflowRecord(const QString &name, const Value &value);

    /// Nothing is stored before the secrets that it refers to are, so this blocks while the vault is keeping
    /// any.
    Result<> commit();
    /// Commits now or, rather than block for the keyring, leaves it to the runner's next turn.
    Result<> commitSoon(bool toDisk);
    /// Also waits for the disk, unless nothing but the log has changed since it last did.
    Result<> commitToDisk();
    bool isOnDisk() const { return m_isOnDisk; }

private:
    struct Write
    {
        qint64 number = 0;
        int task = 0;
        QString name;
    };

    void setState(const model::Task &task, std::optional<model::State> state);
    void recordLinks(const model::Task &task, bool hasSucceeded);
    bool mayEvaluate(const Value &sealed, Author author) const;
    void addChange(int task, const QString &instanceId, model::Change::Kind kind, const QString &name = {},
                   const Value &value = {});

    store::Store &m_store;
    Deployed &m_deployment;
    const model::Execution &m_execution;
    secrets::Vault &m_vault;
    int m_startingRevision;
    QHash<QString, QList<Write>> m_writes;
    qint64 m_writeCount = 0;
    QSet<QString> m_unconsolidated;
    bool m_isOnDisk = true;
};

} // namespace cyano::engine
