#include "core/deployment/store/database.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/system/platform/disk.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

namespace cyano::store {

Database::Database(QString path) : m_path(std::move(path)), m_connection(QString::number(quintptr(this))) {}

Database::~Database()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_connection);
}

Result<> Database::open()
{
    qCDebug(logStore) << "opening" << m_path;
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_connection);
    connection.setDatabaseName(m_path);
    connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=60000");
    if (!connection.open())
        return fail(explain(connection.lastError()));
    return {};
}

QString Database::damage(const QString &cause) const
{
    return Tr::tr("The store %1 is damaged (%2), and was left as it is. Restore it from a backup, or set "
                  "CYANO_HOME to another folder.")
        .arg(m_path, cause);
}

QString Database::explain(const QSqlError &error) const
{
    enum { InputOutput = 10, Corrupt = 11, Full = 13, NotADatabase = 26 };
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case InputOutput:
    case Full:
        return Tr::tr("The store %1 cannot be written (%2). The disk is probably full: make room, and try "
                      "again. What was already stored is safe.")
            .arg(m_path, error.databaseText());
    case Corrupt:
    case NotADatabase:
        return damage(error.databaseText());
    default:
        return Tr::tr("The store %1 cannot be used: %2.").arg(m_path, error.text());
    }
}

Result<QSqlQuery *> Database::execute(const char *sql, Arguments arguments)
{
    std::unique_ptr<QSqlQuery> &query = m_statements[sql];
    if (!query) {
        auto fresh = std::make_unique<QSqlQuery>(QSqlDatabase::database(m_connection));
        fresh->setForwardOnly(true);
        if (!fresh->prepare(QString::fromLatin1(sql)))
            return fail(explain(fresh->lastError()));
        query = std::move(fresh);
    }
    int position = 0;
    for (const QVariant &argument : arguments)
        query->bindValue(position++, argument);
    // The statement alone, since its arguments are users' data.
    qCDebug(logStore) << sql;
    if (!query->exec()) {
        qCDebug(logStore) << "failed with code" << query->lastError().nativeErrorCode();
        return fail(explain(query->lastError()));
    }
    return query.get();
}

Result<> Database::read(const char *sql, Arguments arguments,
                        const std::function<void(const QSqlQuery &)> &visit)
{
    const Result<QSqlQuery *> result = execute(sql, arguments);
    if (!result)
        return result.failure();
    QSqlQuery &query = **result;
    while (query.next())
        visit(query);
    const QSqlError error = query.lastError();
    query.finish();
    if (error.isValid())
        return fail(explain(error));
    return {};
}

Result<qint64> Database::number(const char *sql, Arguments arguments)
{
    qint64 found = 0;
    const Result<> done =
        read(sql, arguments, [&](const QSqlQuery &row) { found = row.value(0).toLongLong(); });
    if (!done)
        return done.failure();
    return found;
}

void Database::begin()
{
    if (!std::exchange(m_inTransaction, true))
        write("BEGIN IMMEDIATE");
}

qint64 Database::write(const char *sql, Arguments arguments)
{
    if (m_dropsWrites)
        return 0;
    begin();
    if (!m_writeError.isEmpty())
        return 0;
    const Result<QSqlQuery *> query = execute(sql, arguments);
    if (!query)
        m_writeError = query.error();
    return query ? (*query)->lastInsertId().toLongLong() : 0;
}

Result<> Database::commit()
{
    if (m_inTransaction)
        write("COMMIT");
    const bool wasOpen = std::exchange(m_inTransaction, false);
    // The error stays, since later writes may build on what was lost.
    if (m_writeError.isEmpty())
        return {};
    if (wasOpen)
        std::ignore = execute("ROLLBACK", {});
    return fail(m_writeError);
}

Result<> Database::flush()
{
    // `PRAGMA synchronous` cannot change within a transaction, and only at its end is it known whether one
    // must wait. SQLite holds no lock on this file that closing it here would drop.
    const QString log = m_path + "-wal";
    qCDebug(logStore) << "waiting for the disk";
    // A store that some tool has taken out of WAL mode waits for the disk at every commit.
    const Result<> synced = QFile::exists(log) ? platform::syncFile(log) : Result<>();
    return synced ? synced : fail(Tr::tr("The store %1 cannot be used: %2.").arg(m_path, synced.error()));
}

Result<> Database::copyTo(const QString &path)
{
    const auto ignore = [](const QSqlQuery &) {};
    if (const Result<> copied = read("VACUUM INTO ?", {path}, ignore); !copied)
        return copied;
    Database copy(path);
    const Result<> opened = copy.open();
    return opened ? copy.read("PRAGMA journal_mode = WAL", {}, ignore) : opened;
}

} // namespace cyano::store
