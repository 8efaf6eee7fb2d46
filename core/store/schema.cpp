#include "core/store/schema.h"

#include "core/base/tr.h"
#include "core/store/database.h"

#include <QLockFile>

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
const std::array<const Statements *, schemaVersion> versions = {&version1, &version2};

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
    // A commit survives any crash of the process without waiting for the disk.
    for (const char *setting : {"PRAGMA synchronous = NORMAL", "PRAGMA wal_autocheckpoint = 8000"}) {
        if (const Result<qint64> set = database.number(setting); !set)
            return set.failure();
    }
    return *version == schemaVersion ? Result<>() : upgrade(database, path);
}

} // namespace cyano::store
