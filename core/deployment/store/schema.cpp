#include "core/deployment/store/schema.h"

#include "core/base/tr.h"
#include "core/deployment/store/database.h"
#include "core/system/platform/run_lock.h"

#include <QFileInfo>
#include <QLockFile>
#include <QSqlQuery>

#include <array>

namespace cyano::store {

namespace {

using Statements = std::initializer_list<const char *>;

// Each version is reached from the one before, and never changes once released. Documented in docs/store.md.
const Statements version1 = {
    R"(CREATE TABLE deployments (serial INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT, id TEXT UNIQUE,
        blueprint_path TEXT, created_at INTEGER, inputs TEXT, labels TEXT, providers TEXT, scaling TEXT))",
    R"(CREATE TABLE instances (deployment INTEGER, id TEXT, revision INTEGER, state TEXT, node TEXT, shape TEXT,
        runtime_properties TEXT, system_properties TEXT, UNIQUE (deployment, id)))",
    R"(CREATE TABLE executions (serial INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT UNIQUE, deployment INTEGER,
        workflow TEXT, parameters TEXT, options TEXT, status TEXT, error TEXT, leftovers TEXT, created_at INTEGER,
        ended_at INTEGER, done INTEGER, total INTEGER, pid INTEGER, socket TEXT))",
    "CREATE INDEX executions_by_deployment ON executions (deployment)",
    "CREATE TABLE checkpoints (execution INTEGER PRIMARY KEY, stage TEXT, memo TEXT, first_task INTEGER)",
    R"(CREATE TABLE tasks (execution INTEGER, id INTEGER, revision INTEGER, status TEXT, retry_number INTEGER,
        max_retries INTEGER, started_at INTEGER, ended_at INTEGER, next_try_at INTEGER, error TEXT, stage TEXT,
        instance TEXT, operation TEXT, definition TEXT, UNIQUE (execution, id)))",
    "CREATE TABLE attempts (execution INTEGER, task INTEGER, started_at INTEGER, ended_at INTEGER, error TEXT)",
    R"(CREATE TABLE events (id INTEGER PRIMARY KEY, deployment INTEGER, execution INTEGER, task INTEGER,
        time INTEGER, level TEXT, type TEXT, instance TEXT, operation TEXT, message TEXT))",
    "CREATE INDEX events_by_deployment ON events (deployment)",
    "CREATE INDEX events_by_execution ON events (execution)",
    R"(CREATE TABLE changes (id INTEGER PRIMARY KEY, deployment INTEGER, execution INTEGER, task INTEGER,
        time INTEGER, instance TEXT, kind TEXT, name TEXT, value TEXT))",
    "PRAGMA user_version = 1",
};
const Statements version2 = {
    "ALTER TABLE instances ADD COLUMN notes TEXT",
    "ALTER TABLE executions ADD COLUMN paused INTEGER",
    "CREATE TABLE interventions (id INTEGER PRIMARY KEY AUTOINCREMENT, execution INTEGER, request TEXT)",
    "PRAGMA user_version = 2",
};
const Statements version3 = {
    "ALTER TABLE deployments ADD COLUMN removed_id TEXT",
    "ALTER TABLE deployments ADD COLUMN removed_at INTEGER",
    "ALTER TABLE deployments ADD COLUMN leftovers TEXT",
    "ALTER TABLE instances ADD COLUMN generation INTEGER DEFAULT 0",
    "ALTER TABLE instances ADD COLUMN evaluated TEXT",
    "ALTER TABLE instances ADD COLUMN changes_from INTEGER",
    "ALTER TABLE instances ADD COLUMN is_created INTEGER",
    R"(UPDATE instances SET is_created = CASE WHEN state NOT IN ('stopping', 'stopped') THEN state ELSE
        (SELECT name FROM changes c WHERE c.deployment = instances.deployment AND c.instance = instances.id
            AND kind = 'state' AND name NOT IN ('stopping', 'stopped') ORDER BY c.id DESC LIMIT 1)
        END IN ('created', 'configuring', 'configured', 'starting', 'started'))",
    R"(CREATE TABLE links (deployment INTEGER, source TEXT, relationship INTEGER, target TEXT, side TEXT,
        state TEXT, target_generation INTEGER, PRIMARY KEY (deployment, source, relationship, target, side)))",
    // The last establish or unlink that began tells how each link stands. Damage is left for readers to find.
    R"(INSERT INTO links SELECT l.deployment, l.source, l.relationship, l.target, l.side,
        CASE WHEN l.status NOT IN ('succeeded', 'skipped') THEN 'unsure'
             WHEN l.operation LIKE '%.unlink' THEN
                 CASE WHEN s.state IN ('stopped', 'deleting') OR t.state IN ('uninitialized', 'deleted')
                      THEN 'unlinked' ELSE 'unsure' END
             WHEN t.state IN ('uninitialized', 'deleted') THEN 'unsure' ELSE 'established' END, 0
        FROM (SELECT x.deployment, k.instance AS source, json_extract(k.definition, '$.link[0]') AS relationship,
                  json_extract(k.definition, '$.link[1]') AS target, json_extract(k.definition, '$.side') AS side,
                  k.status, k.operation, max(k.rowid)
              FROM tasks k JOIN executions x ON k.execution = x.serial
              WHERE k.operation IN ('cloudify.interfaces.relationship_lifecycle.establish',
                                    'cloudify.interfaces.relationship_lifecycle.unlink')
                  AND (k.started_at > 0 OR k.status = 'skipped') AND json_valid(k.definition)
              GROUP BY 1, 2, 3, 4, 5) l
        JOIN instances s ON s.deployment = l.deployment AND s.id = l.source
        JOIN instances t ON t.deployment = l.deployment AND t.id = l.target
        WHERE s.state NOT IN ('uninitialized', 'deleted'))",
    // `makeFirstRevision` does the rest, for each deployment by itself.
    R"(CREATE TABLE revisions (deployment INTEGER, number INTEGER, created_at INTEGER, blueprint_path TEXT,
        PRIMARY KEY (deployment, number)))",
    "ALTER TABLE instances RENAME COLUMN revision TO sequence",
    "ALTER TABLE tasks RENAME COLUMN revision TO sequence",
    "ALTER TABLE deployments ADD COLUMN revision INTEGER DEFAULT 1",
    "ALTER TABLE instances ADD COLUMN revision INTEGER DEFAULT 1",
    "ALTER TABLE executions ADD COLUMN revision INTEGER DEFAULT 1",
    R"(CREATE TABLE dependencies (deployment INTEGER, instance TEXT, kind TEXT, target INTEGER,
        PRIMARY KEY (deployment, instance)))",
    "CREATE INDEX dependencies_by_target ON dependencies (target)",
    "ALTER TABLE executions ADD COLUMN caller TEXT",
    "ALTER TABLE executions ADD COLUMN caller_task INTEGER DEFAULT -1",
    "CREATE TABLE workflow_records (execution INTEGER, name TEXT, value TEXT, UNIQUE (execution, name))",
    "PRAGMA user_version = 3",
};
const std::array<const Statements *, schemaVersion> versions = {&version1, &version2, &version3};

/// Runners outlive an update of the program, and an older one would damage the new tables.
Result<> checkNoRunner(Database &database, const QString &path)
{
    const QString folders = QFileInfo(path).path() + "/deployments/";
    Result<> verdict;
    const Result<> read = database.read(
        R"(SELECT key, d.id, pid FROM deployments d JOIN executions x ON x.deployment = d.serial
           WHERE status IN ('pending', 'started', 'cancelling', 'kill_cancelling'))",
        {}, [&](const QSqlQuery &row) {
            if (!platform::RunLock::isHeld(folders + row.value(0).toString()))
                return;
            verdict =
                fail(Tr::tr("An older Cyanotype is still running a workflow on '%1', so the store cannot be "
                            "upgraded yet. Wait for that run to end, or end its process, %2, and then "
                            "resume it.")
                         .arg(row.value(1).toString(), row.value(2).toString()));
        });
    return read ? verdict : read;
}

Result<> upgrade(Database &database, const QString &path)
{
    // SQLite does not wait for others when it changes the journal mode.
    QLockFile lock(path + ".lock");
    lock.lock();
    if (const Result<qint64> mode = database.number("PRAGMA journal_mode = WAL"); !mode)
        return mode.failure();
    database.begin();
    // Another process may have been first.
    const Result<qint64> reached = database.number("PRAGMA user_version");
    if (reached && *reached > 0 && *reached < schemaVersion) {
        if (const Result<> idle = checkNoRunner(database, path); !idle)
            return idle;
    }
    for (qint64 next = reached ? *reached : schemaVersion; next < schemaVersion; ++next) {
        for (const char *statement : *versions.at(next))
            database.write(statement);
    }
    return database.commit();
}

} // namespace

Result<> prepareSchema(Database &database, const QString &path, bool mayCreate)
{
    const Result<qint64> tables = database.number("SELECT count(*) FROM sqlite_master");
    const Result<qint64> version = database.number("PRAGMA user_version");
    if (!version)
        return version.failure();
    if (*version > schemaVersion) {
        return fail(
            Tr::tr("The store %1 was written by a newer Cyanotype, and was left as it is. Upgrade, or "
                   "set CYANO_HOME to another folder.")
                .arg(path));
    }
    if (!tables)
        return tables.failure();
    if (*version < 0 || (*version == 0 && (*tables > 0 || !mayCreate))) {
        return fail(
            Tr::tr("The store %1 is damaged: its records of the deployments are gone. Restore it from "
                   "a backup, or set CYANO_HOME to another folder.")
                .arg(path));
    }
    // A commit survives any crash of the process without waiting for the disk; see Database::flush.
    for (const char *setting : {"PRAGMA synchronous = NORMAL", "PRAGMA wal_autocheckpoint = 8000"}) {
        if (const Result<qint64> set = database.number(setting); !set)
            return set.failure();
    }
    return *version == schemaVersion ? Result<>() : upgrade(database, path);
}

} // namespace cyano::store
