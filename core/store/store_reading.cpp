#include "core/store/store.h"

#include "core/base/home.h"
#include "core/base/suggest.h"
#include "core/base/tr.h"
#include "core/store/rows.h"
#include "core/store/run_lock.h"
#include "core/store/schema.h"

#include <QDir>

namespace cyano::store {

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
    return store;
}

Result<QList<Deployment>> Store::readDeployments(const char *sql, Database::Arguments arguments)
{
    return readAll(m_database, sql, arguments, [this](Columns row) {
        return Deployment{row.number(),     row.text(),
                          row.text(),       row.text(),
                          row.number(),     row.json().map(),
                          row.json().map(), toStrings(row.json()),
                          row.json(),       m_home};
    });
}

Result<QList<Deployment>> Store::deployments()
{
    return readDeployments("SELECT * FROM deployments ORDER BY id", {});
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
    const auto ids =
        readAll(m_database, "SELECT id FROM deployments", {}, [](Columns row) { return row.text(); });
    return fail(
        withSuggestion(Tr::tr("There is no deployment '%1'.").arg(id), id, ids ? *ids : QStringList()));
}

Result<Revised<workflow::Instance>> Store::instances(const Deployment &deployment, qint64 after)
{
    qint64 revision = after;
    const auto records = readAll(
        m_database,
        R"(SELECT revision, id, node, state, shape, runtime_properties, system_properties, notes FROM instances
           WHERE deployment = ? AND revision > ? ORDER BY rowid)",
        {deployment.serial, after}, [&](Columns row) {
            revision = std::max(revision, row.number());
            workflow::Instance instance{{row.text(), row.text()}, workflow::stateNamed(row.text())};
            readShape(row.json(), instance);
            instance.runtimeProperties = row.json().map();
            instance.systemProperties = row.json().map();
            instance.notes = row.json().map();
            return instance;
        });
    if (!records)
        return records.failure();
    m_revision = std::max(m_revision, revision);
    return Revised<workflow::Instance>{*records, revision};
}

Result<QMap<workflow::State, int>> Store::countInstances(const Deployment &deployment)
{
    QMap<workflow::State, int> counts;
    const Result<> done =
        m_database.read("SELECT state, count(*) FROM instances WHERE deployment = ? GROUP BY state",
                        {deployment.serial}, [&](const QSqlQuery &row) {
                            counts[workflow::stateNamed(row.value(0).toString())] = row.value(1).toInt();
                        });
    if (!done)
        return done.failure();
    return counts;
}

Result<QList<Execution>> Store::readExecutions(const Deployment &deployment)
{
    return readAll(m_database,
                   R"(SELECT serial, id, workflow, parameters, options, status, error, leftovers, created_at,
                      ended_at, done, total, pid, socket, paused FROM executions WHERE deployment = ? ORDER BY serial)",
                   {deployment.serial}, [&](Columns row) {
                       return Execution{row.number(),
                                        row.text(),
                                        deployment.id,
                                        row.text(),
                                        row.json().map(),
                                        optionsFromValue(row.json()),
                                        statusNamed(row.text()),
                                        row.text(),
                                        toStrings(row.json()),
                                        row.number(),
                                        row.number(),
                                        row.smallNumber(),
                                        row.smallNumber(),
                                        row.number(),
                                        row.text(),
                                        row.smallNumber()};
                   });
}

Result<QList<Execution>> Store::executions(const Deployment &deployment)
{
    const QString folder = folderOf(deployment);
    Result<QList<Execution>> all = readExecutions(deployment);
    if (!all || std::ranges::none_of(*all, &Execution::isActive) || RunLock::isHeld(folder))
        return all;
    // The runner may have ended properly, or another begun, since the rows were read.
    all = readExecutions(deployment);
    if (all && !RunLock::isHeld(folder)) {
        for (Execution &execution : *all) {
            if (execution.isActive())
                execution.status = Status::Interrupted;
        }
    }
    return all;
}

Result<Execution> Store::execution(const QString &id)
{
    const auto owners = readDeployments(
        "SELECT * FROM deployments WHERE serial = (SELECT deployment FROM executions WHERE id = ?)", {id});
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
        [](Columns row) { return Checkpoint{row.text(), row.json(), row.smallNumber()}; });
    if (!found)
        return found.failure();
    return found->value(0);
}

Result<Revised<TaskRecord>> Store::tasks(const Execution &execution, qint64 after)
{
    qint64 revision = after;
    const auto records = readAll(
        m_database,
        R"(SELECT revision, id, instance, operation, stage, status, retry_number, max_retries, started_at, ended_at,
           next_try_at, error, definition FROM tasks WHERE execution = ? AND revision > ? ORDER BY id)",
        {execution.serial, after}, [&](Columns row) {
            revision = std::max(revision, row.number());
            TaskRecord task{{row.smallNumber(), row.text(), row.text()},
                            row.text(),
                            taskStatusNamed(row.text()),
                            row.smallNumber(),
                            row.smallNumber(),
                            row.number(),
                            row.number(),
                            row.number(),
                            row.text()};
            readDefinition(row.json(), task);
            return task;
        });
    if (!records)
        return records.failure();
    m_revision = std::max(m_revision, revision);
    return Revised<TaskRecord>{*records, revision};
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
    return readAll(
        m_database,
        R"(SELECT time, x.id, task, instance, kind, name, value
                      FROM changes c LEFT JOIN executions x ON c.execution = x.serial
                      WHERE c.deployment = ? ORDER BY c.id)",
        {deployment.serial}, [](Columns row) {
            return Change{
                row.number(), row.text(), row.smallNumber(), row.text(), changeKindNamed(row.text()),
                row.text(),   row.json()};
        });
}

Result<bool> Store::isOvertaken(const Deployment &deployment, const Execution &execution)
{
    const Result<qint64> later = m_database.number(
        R"(SELECT count(*) FROM changes WHERE deployment = ? AND execution > ?
           AND kind IN ('added', 'removed', 'state'))",
        {deployment.serial, execution.serial});
    if (!later)
        return later.failure();
    return *later > 0;
}

} // namespace cyano::store
