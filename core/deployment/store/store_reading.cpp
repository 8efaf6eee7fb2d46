#include "core/deployment/store/store.h"

#include "core/base/home.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/deployment/store/first_revision.h"
#include "core/deployment/store/rows.h"
#include "core/deployment/store/runner_log.h"
#include "core/deployment/store/schema.h"
#include "core/system/platform/run_lock.h"

#include <QDir>

namespace cyano::store {

using namespace model;

namespace {

Deployment readDeployment(Columns &row, const QString &home)
{
    Deployment deployment{row.number(),
                          row.text(),
                          row.text(),
                          row.text(),
                          row.number(),
                          row.map(),
                          row.map(),
                          toStrings(row.jsonOrNull(Value::Kind::List)),
                          Scaling::fromValue(row.jsonOrNull(Value::Kind::Map)),
                          home};
    row.nameOwner(deployment.id);
    return deployment;
}

} // namespace

QString damagedColumn(const Database &database, const QString &column)
{
    return database.damage(Tr::tr("a value of '%1' cannot be read").arg(column));
}

QString removedFolderOf(const Deployment &deployment)
{
    return (deployment.home.isEmpty() ? homePath() : deployment.home) + "/removed/" + deployment.key;
}

QString folderOf(const Deployment &deployment)
{
    return (deployment.home.isEmpty() ? homePath() : deployment.home) + "/deployments/" + deployment.key;
}

Result<std::unique_ptr<Store>> Store::open(const QString &otherHome)
{
    const Result<QString> home = otherHome.isEmpty() ? ensureHome() : otherHome;
    if (!home)
        return home.failure();
    const QString path = *home + "/store.db";
    const bool isUnused = QDir(*home + "/deployments").isEmpty();
    auto store = std::make_unique<Store>(path);
    store->m_home = otherHome;
    if (const Result<> opened = store->m_database.open(); !opened)
        return opened.failure();
    if (const Result<> prepared = prepareSchema(store->m_database, path, isUnused); !prepared)
        return prepared.failure();
    store->makeFirstRevisions();
    return store;
}

void Store::makeFirstRevisions()
{
    const auto due = readAll(
        m_database,
        "SELECT id FROM deployments WHERE id NOT NULL AND serial NOT IN (SELECT deployment FROM revisions)",
        {}, [](Columns row) { return row.text(); });
    // One that fails must not keep the others from use. Whoever needs its revision is told why.
    for (const QString &id : due ? *due : QStringList()) {
        if (const Result<Deployment> record = deployment(id))
            std::ignore = makeFirstRevision(m_database.path(), *record);
    }
}

Result<QList<Deployment>> Store::readDeployments(const char *sql, Database::Arguments arguments)
{
    Result<QList<Deployment>> all = readAll(m_database, sql, arguments, [this](Columns row) {
        Deployment deployment = readDeployment(row, m_home);
        constexpr int columnsOfRemoval = 3;
        row.skip(columnsOfRemoval);
        deployment.revision = row.smallNumber();
        return deployment;
    });
    for (qsizetype index = 0; all && index < all->size(); ++index) {
        if (const Result<> read = readDependencies((*all)[index]); !read)
            return read.failure();
    }
    return all;
}

Result<QList<RemovedDeployment>> Store::removedDeployments()
{
    return readAll(m_database, "SELECT * FROM deployments WHERE id IS NULL ORDER BY removed_at DESC", {},
                   [this](Columns row) {
                       RemovedDeployment removed{readDeployment(row, m_home)};
                       removed.deployment.id = row.text();
                       removed.removedAt = row.number();
                       removed.leftovers = toStrings(row.jsonOrNull(Value::Kind::List));
                       if (removed.leftovers.isEmpty())
                           removed.expiresAt =
                               removed.removedAt + std::chrono::milliseconds(keepingOfRemoved).count();
                       if (const QString work = removedFolderOf(removed.deployment); QFileInfo(work).isDir())
                           removed.workFolder = work;
                       return removed;
                   });
}

Result<QList<Deployment>> Store::deployments()
{
    return readDeployments("SELECT * FROM deployments WHERE id NOT NULL ORDER BY id", {});
}

Result<std::optional<Deployment>> Store::findDeployment(const QString &id)
{
    const auto found = readDeployments("SELECT * FROM deployments WHERE id = ?", {id});
    if (!found)
        return found.failure();
    return found->isEmpty() ? std::optional<Deployment>() : found->first();
}

Result<Deployment> Store::deployment(const QString &id)
{
    const Result<std::optional<Deployment>> found = findDeployment(id);
    if (!found)
        return found.failure();
    if (*found)
        return **found;
    const auto ids = readAll(m_database, "SELECT id FROM deployments WHERE id NOT NULL", {},
                             [](Columns row) { return row.text(); });
    return fail(
        withSuggestion(Tr::tr("There is no deployment '%1'.").arg(id), id, ids ? *ids : QStringList()));
}

Result<QList<Execution>> Store::readExecutions(const Deployment &deployment)
{
    return readAll(m_database,
                   R"(SELECT serial, id, workflow, parameters, options, status, error, leftovers, created_at,
                      ended_at, done, total, pid, socket, paused, revision, caller, caller_task,
                      (SELECT value FROM workflow_records WHERE execution = serial AND name = ?) AS resumable
                      FROM executions WHERE deployment = ? ORDER BY serial)",
                   {whyNotResumableRecord, deployment.serial}, [&](Columns row) {
                       Execution execution{row.number(),
                                           row.text(),
                                           deployment.id,
                                           row.text(),
                                           row.map(),
                                           optionsFromValue(row.map()),
                                           row.named(statusNamed, statusName),
                                           row.text(),
                                           toStrings(row.jsonOrNull(Value::Kind::List)),
                                           row.number(),
                                           row.number(),
                                           row.smallNumber(),
                                           row.smallNumber(),
                                           row.number(),
                                           row.text(),
                                           row.smallNumber()};
                       execution.revision = row.smallNumber();
                       execution.caller = {row.text(), row.smallNumber()};
                       const QString refusal = row.jsonOrNull(Value::Kind::String).string();
                       if (execution.status != Status::Terminated)
                           execution.whyNotResumable = refusal;
                       row.nameOwner(deployment.id);
                       return execution;
                   });
}

Result<QList<Execution>> Store::executions(const Deployment &deployment)
{
    const QString folder = folderOf(deployment);
    Result<QList<Execution>> all = readExecutions(deployment);
    if (!all || std::ranges::none_of(*all, &Execution::isActive) || platform::RunLock::isHeld(folder))
        return all;
    // The runner may have ended properly, or another begun, since the rows were read.
    all = readExecutions(deployment);
    if (all && !platform::RunLock::isHeld(folder)) {
        for (Execution &execution : *all) {
            if (!execution.isActive())
                continue;
            execution.status = Status::Interrupted;
            execution.error = endOfRunner(execution.id);
        }
    }
    return all;
}

Result<Execution> Store::execution(const QString &id)
{
    const auto owners = readDeployments(
        "SELECT * FROM deployments WHERE id NOT NULL AND serial = (SELECT deployment FROM executions WHERE id = ?)",
        {id});
    if (!owners)
        return owners.failure();
    for (const Deployment &owner : *owners) {
        const Result<QList<Execution>> all = executions(owner);
        if (!all)
            return all.failure();
        if (const auto found = std::ranges::find(*all, id, &Execution::id); found != all->end())
            return *found;
    }
    return fail(Tr::tr("There is no execution '%1'.").arg(id));
}

Result<Checkpoint> Store::checkpoint(const Execution &execution)
{
    const auto found = readAll(
        m_database, "SELECT stage, memo, first_task FROM checkpoints WHERE execution = ?", {execution.serial},
        [](Columns row) { return Checkpoint{StageName::named(row.text()), row.json(), row.smallNumber()}; });
    if (!found)
        return found.failure();
    return found->value(0);
}

Result<ValueMap> Store::workflowRecords(const Execution &execution)
{
    const auto rows =
        readAll(m_database, "SELECT name, value FROM workflow_records WHERE execution = ? ORDER BY rowid",
                {execution.serial}, [](Columns row) { return Entry{row.text(), row.json()}; });
    if (!rows)
        return rows.failure();
    ValueMap records;
    for (const Entry &row : *rows)
        records.insert(row);
    return records;
}

Result<Changed<TaskRecord>> Store::tasks(const Execution &execution, qint64 after)
{
    qint64 sequence = after;
    const auto records = readAll(
        m_database,
        R"(SELECT sequence, id, instance, operation, stage, status, retry_number, max_retries, started_at, ended_at,
           next_try_at, error, definition FROM tasks WHERE execution = ? AND sequence > ? ORDER BY id)",
        {execution.serial, after}, [&](Columns row) {
            sequence = std::max(sequence, row.number());
            TaskRecord task{{row.smallNumber(), row.text(), row.text()},
                            StageName::named(row.text()),
                            row.named(taskStatusNamed, taskStatusName),
                            row.smallNumber(),
                            row.smallNumber(),
                            row.number(),
                            row.number(),
                            row.number(),
                            row.text()};
            row.expect(readDefinition(row.json(), task));
            return task;
        });
    if (!records)
        return records.failure();
    for (qsizetype id = 0; after == 0 && id < records->size(); ++id) {
        const auto isAmiss = [&](const Wait &wait) { return wait.task < 0 || wait.task >= records->size(); };
        if (records->at(id).id != id || std::ranges::any_of(records->at(id).waitsFor, isAmiss))
            return fail(m_database.damage(Tr::tr("a step of an execution is missing")));
    }
    m_sequence = std::max(m_sequence, sequence);
    return Changed<TaskRecord>{*records, sequence};
}

Result<QList<Attempt>> Store::attempts(const Execution &execution)
{
    return readAll(
        m_database,
        "SELECT task, started_at, ended_at, error FROM attempts WHERE execution = ? ORDER BY rowid",
        {execution.serial},
        [](Columns row) { return Attempt{row.smallNumber(), row.number(), row.number(), row.text()}; });
}

Result<QList<Intervention>> Store::takeInterventions(const Execution &execution)
{
    qint64 last = 0;
    const auto found =
        readAll(m_database, "SELECT id, request FROM interventions WHERE execution = ? ORDER BY id",
                {execution.serial}, [&](Columns row) {
                    last = row.number();
                    return interventionFromValue(row.json());
                });
    if (last != 0)
        m_database.write("DELETE FROM interventions WHERE execution = ? AND id <= ?",
                         {execution.serial, last});
    return found;
}

Result<QList<Change>> Store::history(const Deployment &deployment)
{
    return readAll(m_database,
                   R"(SELECT time, x.id, task, instance, kind, name, value
                      FROM changes c LEFT JOIN executions x ON c.execution = x.serial
                      WHERE c.deployment = ? ORDER BY c.id)",
                   {deployment.serial}, [](Columns row) {
                       return Change{row.number(),
                                     row.text(),
                                     row.smallNumber(),
                                     row.text(),
                                     row.named(changeKindNamed, changeKindName),
                                     row.text(),
                                     row.json()};
                   });
}

Result<bool> Store::isOvertaken(const Deployment &deployment, const Execution &execution)
{
    if (execution.revision != deployment.revision)
        return true;
    const Result<qint64> later = m_database.number(
        // An earlier execution may have been resumed since, and a later one may have run while this was
        // queued.
        R"(WITH this (deployment, serial, began, in_order) AS (VALUES (?, ?, ?, ?))
           SELECT EXISTS (SELECT 1 FROM changes c, this WHERE c.deployment = this.deployment
               AND kind IN ('added', 'removed', 'state', 'revision') AND execution NOT IN (0, this.serial)
               AND (in_order AND execution > this.serial OR time > began))
           OR EXISTS (SELECT 1 FROM this, executions x JOIN tasks k ON k.execution = x.serial
               WHERE x.deployment = this.deployment AND x.serial != this.serial AND k.status = 'succeeded'
               AND (in_order AND x.serial > this.serial OR k.ended_at > began)
               AND substr(k.operation, instr(k.operation, '.')) IN (
                   '.interfaces.relationship_lifecycle.establish', '.interfaces.relationship_lifecycle.unlink')))",
        {deployment.serial, execution.serial, execution.createdAt, int(!execution.options.wasQueued)});
    if (!later)
        return later.failure();
    return *later > 0;
}

} // namespace cyano::store
