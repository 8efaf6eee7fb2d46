#pragma once

#include "core/deployment/model/records.h"
#include "core/deployment/model/revision.h"
#include "core/deployment/store/database.h"

namespace cyano::store {

/// Holds the deployment's revisions, its lock and its scripts' working folder.
QString folderOf(const model::Deployment &deployment);
/// Holds one revision's plan, sources and files.
QString folderOf(const model::Deployment &deployment, int revision);
/// Where its scripts' working folder goes when it is removed.
QString removedFolderOf(const model::Deployment &deployment);

inline constexpr std::chrono::days keepingOfRemoved{30};
/// The workflow's record that gives Execution::whyNotResumable.
inline const QString whyNotResumableRecord = QStringLiteral("why_not_resumable");

/// Rows that have been written since some sequence number, and the one to ask from next time.
template <typename Record>
struct Changed
{
    QList<Record> records;
    qint64 sequence = 0;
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

    Result<QList<model::Deployment>> deployments();
    Result<std::optional<model::Deployment>> findDeployment(const QString &id);
    /// Fails if there is none.
    Result<model::Deployment> deployment(const QString &id);
    /// Those that have it among their `dependencies`.
    Result<QList<model::Deployment>> dependants(const model::Deployment &deployment);
    /// Newest first, and without their instances.
    Result<QList<model::RemovedDeployment>> removedDeployments();
    /// Oldest first, and never empty.
    Result<QList<model::RevisionSummary>> revisions(const model::Deployment &deployment);
    /// Reads its plan from the disk, so keep the result.
    Result<model::RevisionPtr> revision(const model::Deployment &deployment, int number);
    /// Their links' records come only with the first reading.
    Result<Changed<model::Instance>> instances(const model::Deployment &deployment, qint64 after = 0);
    Result<QMap<model::State, int>> countInstances(const model::Deployment &deployment);
    /// Oldest first. In both, one whose runner has died is Interrupted.
    Result<QList<model::Execution>> executions(const model::Deployment &deployment);
    Result<model::Execution> execution(const QString &id);
    /// Those that it has started in other deployments, oldest first.
    Result<QList<model::Execution>> executionsCalledBy(const QString &executionId);
    Result<model::Checkpoint> checkpoint(const model::Execution &execution);
    /// What a plugin's workflow has kept for a resume, sealed, in the order that it was last written.
    Result<ValueMap> workflowRecords(const model::Execution &execution);
    Result<Changed<model::TaskRecord>> tasks(const model::Execution &execution, qint64 after = 0);
    Result<QList<model::Attempt>> attempts(const model::Execution &execution);
    Result<QList<model::Event>> events(const model::EventQuery &query);
    /// Those that no runner has yet taken. They go from the store at the next `commit`.
    Result<QList<model::Intervention>> takeInterventions(const model::Execution &execution);
    Result<qint64> lastEventId(const model::Deployment &deployment);
    Result<QList<model::Change>> history(const model::Deployment &deployment);
    /// Whether another revision is in force, or another execution has since added, removed or moved an
    /// instance, or changed a state or a link.
    Result<bool> isOvertaken(const model::Deployment &deployment, const model::Execution &execution);

    /// Those that take a record by reference give it its serial.
    /// The instances, as they are, begin its history. It needs a revision in the same commit.
    void addDeployment(model::Deployment &deployment, const QList<model::Instance> &instances);
    /// Puts it in force, with the record's labels and providers. Its folder must be whole: see
    /// engine::addRevision.
    void addRevision(model::Deployment &deployment, const model::Revision &revision);
    /// Lets the unfinished executions of one revision go on with another that means the same.
    void moveExecutions(const model::Deployment &deployment, int from, int to);
    void saveLabels(const model::Deployment &deployment);
    void saveScaling(const model::Deployment &deployment);
    /// Of a Component or a SharedResource, in place of any that the instance had. It goes with the instance,
    /// and with either deployment.
    void addDependency(const QString &deploymentId, const model::Dependency &dependency);
    void removeDependency(const model::Deployment &deployment, const QString &instanceId);
    /// Frees its id, and forgets its inputs. The rest stays until it is purged.
    void markRemoved(const model::Deployment &deployment, const QStringList &leftovers);
    void purge(const model::Deployment &deployment);
    /// Its shape and revision.
    void saveInstance(const model::Deployment &deployment, const model::Instance &instance);
    void saveState(const model::Deployment &deployment, const model::Instance &instance);
    /// All its runtime properties at once.
    void saveProperties(const model::Deployment &deployment, const model::Instance &instance);
    /// One of them, at a cost that does not grow with their number. It is also a step of the history.
    void saveProperty(const model::Deployment &deployment, const model::Execution &execution,
                      const model::Change &change);
    /// With its system properties, and which runtime properties are evaluated.
    void saveNotes(const model::Deployment &deployment, const model::Instance &instance);
    void saveLink(const model::Deployment &deployment, const model::Instance &source,
                  const model::LinkEnd &end);
    void removeLink(const model::Deployment &deployment, const QString &sourceId, const model::LinkEnd &end);
    void removeInstance(const model::Deployment &deployment, const QString &id);

    /// It gets the revision in force.
    void addExecution(const model::Deployment &deployment, model::Execution &execution);
    /// Its status, outcome, socket and revision.
    void saveExecution(const model::Execution &execution);
    void saveProgress(const model::Execution &execution);
    void saveOptions(const model::Execution &execution);
    void saveCheckpoint(const model::Execution &execution, const model::Checkpoint &checkpoint);
    void saveWorkflowRecord(const model::Execution &execution, const QString &name, const Value &value);
    /// Gives one that is queued the status and error that it has here. Anybody may ask, and the first wins.
    void leaveQueue(const model::Execution &execution);
    /// Neither of these two undoes a request to cancel, or an ending.
    void markStarted(const model::Execution &execution);
    void requestCancel(const model::Execution &execution, bool kill);
    void addIntervention(const model::Execution &execution, const model::Intervention &intervention);

    void addTask(const model::Execution &execution, const model::TaskRecord &task);
    void saveTask(const model::Execution &execution, const model::TaskRecord &task);
    /// With `saveTask`, for one that is from a plugin: its result, and what its driver has changed.
    void saveResult(const model::Execution &execution, const model::TaskRecord &task);
    /// Returns its row.
    qint64 beginAttempt(const model::Execution &execution, int task, qint64 time);
    void endAttempt(qint64 row, qint64 time, const QString &error);
    void endOpenAttempts(const model::Execution &execution, qint64 time, const QString &error);
    void addEvent(const model::Deployment &deployment, const model::Execution &execution,
                  const model::Event &event);
    /// Returns its row.
    qint64 addChange(const model::Deployment &deployment, const model::Execution &execution,
                     const model::Change &change);

    /// For a preview, whose operations must leave nothing in the store.
    void dropWrites() { m_database.dropWrites(); }
    Result<> commit() { return m_database.commit(); }
    /// Waits until what was committed would survive a power cut. A rehearsal's store does not.
    Result<> flush() { return m_home.isEmpty() ? m_database.flush() : Result<>(); }

private:
    Result<QList<model::Deployment>> readDeployments(const char *sql, Database::Arguments arguments);
    Result<> readDependencies(model::Deployment &deployment);
    Result<QList<model::Execution>> readExecutions(const model::Deployment &deployment);
    Result<> applyLaterChanges(const model::Deployment &deployment, model::Instance &instance, qint64 from);
    void makeFirstRevisions();
    Result<> readLinks(const model::Deployment &deployment, QList<model::Instance> &instances);
    qint64 nextSequence();

    Database m_database;
    QString m_home;
    qint64 m_sequence = 0;
};

} // namespace cyano::store
