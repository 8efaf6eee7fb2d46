#pragma once

#include "core/deployment/model/records.h"
#include "core/deployment/store/database.h"

namespace cyano::store {

/// Holds the deployment's copy of its blueprint, its lock and its scripts' working folder.
QString folderOf(const Deployment &deployment);
/// Where its scripts' working folder goes when it is removed.
QString removedFolderOf(const Deployment &deployment);

inline constexpr std::chrono::days keepingOfRemoved{30};

/// Rows that have been written since some revision, and the revision to ask from next time.
template <typename Record>
struct Revised
{
    QList<Record> records;
    qint64 revision = 0;
};

/// Everything known of this machine's deployments, in `$CYANO_HOME/store.db`. An object is for one thread.
/// Only the holder of a deployment's RunLock writes to it, but for `requestCancel` and `addIntervention`.
/// Writes take effect together, at `commit`. Runtime properties come and go sealed (see secrets::Vault).
class Store
{
public:
    /// In the user's state folder, unless another is named.
    static Result<std::unique_ptr<Store>> open(const QString &otherHome = {});
    explicit Store(const QString &path) : m_database(path) {}

    /// As it was given to `open`.
    const QString &home() const { return m_home; }

    Result<QList<Deployment>> deployments();
    Result<std::optional<Deployment>> findDeployment(const QString &id);
    /// Fails if there is none.
    Result<Deployment> deployment(const QString &id);
    /// Newest first, and without their instances.
    Result<QList<RemovedDeployment>> removedDeployments();
    /// Their links' records come only with the first reading.
    Result<Revised<workflow::Instance>> instances(const Deployment &deployment, qint64 after = 0);
    Result<QMap<workflow::State, int>> countInstances(const Deployment &deployment);
    /// Oldest first. In both, one whose runner has died is Interrupted.
    Result<QList<Execution>> executions(const Deployment &deployment);
    Result<Execution> execution(const QString &id);
    Result<Checkpoint> checkpoint(const Execution &execution);
    Result<Revised<TaskRecord>> tasks(const Execution &execution, qint64 after = 0);
    Result<QList<Attempt>> attempts(const Execution &execution);
    Result<QList<Event>> events(const EventQuery &query);
    /// Those that no runner has yet taken. They go from the store at the next `commit`.
    Result<QList<Intervention>> takeInterventions(const Execution &execution);
    Result<qint64> lastEventId(const Deployment &deployment);
    Result<QList<Change>> history(const Deployment &deployment);
    /// Whether another execution has since added or removed an instance, or changed a state or a link.
    Result<bool> isOvertaken(const Deployment &deployment, const Execution &execution);

    /// Those that take a record by reference give it its serial.
    void addDeployment(Deployment &deployment);
    /// With its instances as they are, which begin its history.
    void addDeployment(Deployment &deployment, const QList<workflow::Instance> &instances);
    void saveScaling(const Deployment &deployment);
    /// Frees its id, and forgets its inputs. The rest stays until it is purged.
    void markRemoved(const Deployment &deployment, const QStringList &leftovers);
    void purge(const Deployment &deployment);
    void saveInstance(const Deployment &deployment, const workflow::Instance &instance);
    void saveState(const Deployment &deployment, const workflow::Instance &instance);
    /// All its runtime properties at once.
    void saveProperties(const Deployment &deployment, const workflow::Instance &instance);
    /// One of them, at a cost that does not grow with their number. It is also a step of the history.
    void saveProperty(const Deployment &deployment, const Execution &execution, const Change &change);
    /// With its system properties, and which runtime properties are evaluated.
    void saveNotes(const Deployment &deployment, const workflow::Instance &instance);
    void saveLink(const Deployment &deployment, const workflow::Instance &source,
                  const workflow::LinkEnd &end);
    void removeInstance(const Deployment &deployment, const QString &id);

    void addExecution(const Deployment &deployment, Execution &execution);
    /// Its status, outcome and socket.
    void saveExecution(const Execution &execution);
    void saveProgress(const Execution &execution);
    void saveOptions(const Execution &execution);
    void saveCheckpoint(const Execution &execution, const Checkpoint &checkpoint);
    /// Neither of these two undoes a request to cancel, or an ending.
    void markStarted(const Execution &execution);
    void requestCancel(const Execution &execution, bool kill);
    void addIntervention(const Execution &execution, const Intervention &intervention);

    void addTask(const Execution &execution, const TaskRecord &task);
    void saveTask(const Execution &execution, const TaskRecord &task);
    /// Returns its row.
    qint64 beginAttempt(const Execution &execution, int task, qint64 time);
    void endAttempt(qint64 row, qint64 time, const QString &error);
    void endOpenAttempts(const Execution &execution, qint64 time, const QString &error);
    void addEvent(const Deployment &deployment, const Execution &execution, const Event &event);
    /// Returns its row.
    qint64 addChange(const Deployment &deployment, const Execution &execution, const Change &change);

    Result<> commit() { return m_database.commit(); }
    /// Waits until what was committed would survive a power cut. A rehearsal's store does not.
    Result<> flush() { return m_home.isEmpty() ? m_database.flush() : Result<>(); }

private:
    Result<QList<Deployment>> readDeployments(const char *sql, Database::Arguments arguments);
    Result<QList<Execution>> readExecutions(const Deployment &deployment);
    Result<> applyLaterChanges(const Deployment &deployment, workflow::Instance &instance, qint64 from);
    Result<> readLinks(const Deployment &deployment, QList<workflow::Instance> &instances);
    qint64 nextRevision();

    Database m_database;
    QString m_home;
    qint64 m_revision = 0;
};

} // namespace cyano::store
