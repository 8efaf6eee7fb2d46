// The Registry's file: its schema, its transactions and its settings.

#include "core/hosts/registry/registry.h"

#include "core/base/home.h"
#include "core/base/tr.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLockFile>
#include <QSqlQuery>

namespace cyano::agents {

namespace {

QString filePath()
{
    return homePath() + "/agents.db";
}

void createVersion1(store::Database &database)
{
    database.write(
        R"(CREATE TABLE IF NOT EXISTS agents (id INTEGER PRIMARY KEY AUTOINCREMENT, deployment TEXT,
        instance TEXT, machine TEXT, owner TEXT, block TEXT, method TEXT, windows INTEGER, stage TEXT, problem TEXT,
        address TEXT, system TEXT, version TEXT, last_seen INTEGER, operation TEXT, dials TEXT, host_name TEXT,
        host_addresses TEXT, booted INTEGER, credential TEXT UNIQUE, token TEXT, UNIQUE (deployment, instance, machine)))");
    database.write(R"(CREATE TABLE IF NOT EXISTS tickets (token TEXT PRIMARY KEY, deployment TEXT, owner TEXT,
        block TEXT, dials TEXT, windows INTEGER, name TEXT, base_folder TEXT, user TEXT, service TEXT, places INTEGER,
        expires_at INTEGER, UNIQUE (deployment, owner, block)))");
    database.write(
        "CREATE TABLE IF NOT EXISTS host_keys (deployment TEXT, endpoint TEXT, key TEXT, UNIQUE (deployment, endpoint))");
    database.write("CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT)");
}

void upgradeToVersion2(store::Database &database)
{
    database.write("ALTER TABLE agents ADD COLUMN marks TEXT");
    database.write("ALTER TABLE agents ADD COLUMN service TEXT");
    database.write("ALTER TABLE agents ADD COLUMN folder TEXT");
    database.write("ALTER TABLE agents ADD COLUMN rejected INTEGER");
    database.write("ALTER TABLE agents ADD COLUMN user TEXT");
    database.write("ALTER TABLE tickets ADD COLUMN for_enrolled_machine INTEGER");
    database.write(
        R"(CREATE TABLE refused (agent INTEGER, marks TEXT, address TEXT, name TEXT, last_seen INTEGER,
        UNIQUE (agent, marks, address)))");
    database.write(R"(CREATE TRIGGER forget_refused AFTER DELETE ON agents
        BEGIN DELETE FROM refused WHERE agent = old.id; END)");
}

/// Makes the file, or brings it up to date, in one transaction.
Result<> upgrade(store::Database &database)
{
    // SQLite does not wait for others when it changes the journal mode.
    QLockFile lock(filePath() + ".lock");
    lock.lock();
    QFile::setPermissions(filePath(), QFile::ReadOwner | QFile::WriteOwner);
    if (const Result<qint64> mode = database.number("PRAGMA journal_mode = WAL"); !mode)
        return mode.failure();
    database.begin();
    // Another process may have done it meanwhile.
    const Result<qint64> found = database.number("PRAGMA user_version");
    if (!found)
        return found.failure();
    if (*found < 1)
        createVersion1(database);
    if (*found < 2) {
        upgradeToVersion2(database);
        database.write("PRAGMA user_version = 2");
    }
    return database.commit();
}

} // namespace

QString Registry::changeFilePath()
{
    return homePath() + "/agents.changed";
}

bool Registry::exists()
{
    return QFileInfo::exists(filePath());
}

Result<> Registry::open()
{
    if (m_database)
        return {};
    if (const Result<QString> home = ensureHome(); !home)
        return home.failure();
    auto database = std::make_unique<store::Database>(filePath());
    const Result<> opened = database->open();
    const Result<qint64> found = opened ? database->number("PRAGMA user_version") : opened.failure();
    if (!found)
        return found.failure();
    if (*found > version) {
        return fail(Tr::tr("%1 was written by a newer Cyanotype, and was left as it is. Upgrade, or set "
                           "CYANO_HOME to another folder.")
                        .arg(filePath()));
    }
    if (const Result<qint64> set = database->number("PRAGMA synchronous = NORMAL"); !set)
        return set.failure();
    if (const Result<> made = *found < version ? upgrade(*database) : Result<>(); !made)
        return made;
    m_database = std::move(database);
    return {};
}

Result<> Registry::read(const char *sql, Arguments arguments,
                        const std::function<void(const QSqlQuery &)> &visit)
{
    const Result<> opened = open();
    return opened ? m_database->read(sql, arguments, visit) : opened;
}

Result<> Registry::change(const char *sql, Arguments arguments)
{
    return change([&](store::Database &database) { database.write(sql, arguments); });
}

Result<> Registry::change(const std::function<void(store::Database &)> &writes)
{
    if (const Result<> opened = open(); !opened)
        return opened;
    m_database->begin();
    writes(*m_database);
    const Result<> committed = m_database->commit();
    // A connection refuses all writes after one has failed, and the listener must outlast a full disk.
    if (!committed)
        m_database.reset();
    if (QFile changeFile(changeFilePath()); committed && changeFile.open(QIODevice::Append))
        changeFile.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    return committed;
}

Result<QString> Registry::setting(const QString &name)
{
    QString value;
    const Result<> done = read("SELECT value FROM settings WHERE name = ?", {name},
                               [&](const QSqlQuery &row) { value = row.value(0).toString(); });
    if (!done)
        return done.failure();
    return value;
}

Result<> Registry::setSetting(const QString &name, const QString &value)
{
    return change("REPLACE INTO settings VALUES (?, ?)", {name, value});
}

Result<QString> Registry::settle(const QString &name, const QString &value)
{
    const Result<> added = change("INSERT OR IGNORE INTO settings VALUES (?, ?)", {name, value});
    return added ? setting(name) : added.failure();
}

Result<QMap<QString, QString>> Registry::hostKeys(const QString &deploymentKey)
{
    QMap<QString, QString> keys;
    const Result<> done =
        read("SELECT endpoint, key FROM host_keys WHERE deployment = ?", {deploymentKey},
             [&](const QSqlQuery &row) { keys.insert(row.value(0).toString(), row.value(1).toString()); });
    if (!done)
        return done.failure();
    return keys;
}

Result<> Registry::addHostKeys(const QString &deploymentKey, const QMap<QString, QString> &keys)
{
    return change([&](store::Database &database) {
        for (auto key = keys.begin(); key != keys.end(); ++key)
            database.write("INSERT OR IGNORE INTO host_keys VALUES (?, ?, ?)",
                           {deploymentKey, key.key(), *key});
    });
}

Result<> Registry::forgetHostKey(const QString &deploymentKey, const QString &endpoint)
{
    return change("DELETE FROM host_keys WHERE deployment = ? AND endpoint = ?", {deploymentKey, endpoint});
}

} // namespace cyano::agents
