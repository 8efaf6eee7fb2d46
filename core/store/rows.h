#pragma once

#include "core/store/database.h"
#include "core/store/encoding.h"

#include <QSqlQuery>

namespace cyano::store {

/// A row's columns, in the order that they were selected.
class Columns
{
public:
    explicit Columns(const QSqlQuery &row) : m_row(row) {}

    QString text() { return m_row.value(m_next++).toString(); }
    qint64 number() { return m_row.value(m_next++).toLongLong(); }
    int smallNumber() { return m_row.value(m_next++).toInt(); }
    Value json() { return decode(m_row.value(m_next++)); }

private:
    const QSqlQuery &m_row;
    int m_next = 0;
};

template <typename Read>
auto readAll(Database &database, const char *sql, Database::Arguments arguments, Read read)
    -> Result<QList<std::invoke_result_t<Read, Columns>>>
{
    QList<std::invoke_result_t<Read, Columns>> records;
    const Result<> done =
        database.read(sql, arguments, [&](const QSqlQuery &row) { records.append(read(Columns(row))); });
    if (!done)
        return done.failure();
    return records;
}

} // namespace cyano::store
