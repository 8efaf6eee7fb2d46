#pragma once

#include "core/base/result.h"

#include <QVariant>

#include <functional>
#include <memory>
#include <unordered_map>

class QSqlError;
class QSqlQuery;

namespace cyano::store {

/// One connection to an SQLite file, for the thread that made it. Writes gather in a transaction until
/// `commit`, which reports the first of them that failed.
class Database
{
public:
    using Arguments = std::initializer_list<QVariant>;

    explicit Database(QString path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString &path() const { return m_path; }
    Result<> open();
    /// `sql` must be a literal, because its statement is kept by address.
    Result<> read(const char *sql, Arguments arguments, const std::function<void(const QSqlQuery &)> &visit);
    /// The first column of the first row, or 0.
    Result<qint64> number(const char *sql, Arguments arguments = {});
    /// Takes the write lock, unless a write has already.
    void begin();
    /// Returns the row that an insert made.
    qint64 write(const char *sql, Arguments arguments = {});
    Result<> commit();
    /// From now on, every write does nothing.
    void dropWrites() { m_dropsWrites = true; }
    /// Waits until what was committed would survive a power cut.
    Result<> flush();
    /// Writes a consistent copy to a file that does not exist yet.
    Result<> copyTo(const QString &path);
    /// The message for a store that holds what was never written to it.
    QString damage(const QString &cause) const;

private:
    Result<QSqlQuery *> execute(const char *sql, Arguments arguments);
    QString explain(const QSqlError &error) const;

    QString m_path;
    QString m_connection;
    std::unordered_map<const char *, std::unique_ptr<QSqlQuery>> m_statements;
    bool m_inTransaction = false;
    bool m_dropsWrites = false;
    QString m_writeError;
};

} // namespace cyano::store
