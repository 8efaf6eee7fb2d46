#pragma once

#include "core/deployment/store/database.h"
#include "core/deployment/store/encoding.h"

#include <QSqlQuery>
#include <QSqlRecord>

namespace cyano::store {

/// A row's columns, in the order that they were selected. One that holds what was never written there is
/// named in `damaged`.
class Columns
{
public:
    Columns(const QSqlQuery &row, QString &damaged) : m_row(row), m_damaged(damaged) {}

    void skip(int count) { m_next += count; }
    QString text() { return m_row.value(m_next++).toString(); }
    qint64 number()
    {
        bool isNumber = true;
        const QVariant column = m_row.value(m_next++);
        const qint64 read = column.isNull() ? 0 : column.toLongLong(&isNumber);
        expect(isNumber);
        return read;
    }
    int smallNumber() { return int(number()); }
    Value json()
    {
        const std::optional<Value> value = decode(m_row.value(m_next++));
        expect(value.has_value());
        return value.value_or(Value());
    }
    ValueMap map()
    {
        const Value value = json();
        expect(value.isMap());
        return value.map();
    }
    /// For a column that is null until there is something to put in it.
    Value jsonOrNull(Value::Kind kind)
    {
        const Value value = json();
        expect(value.isNull() || value.kind() == kind);
        return value;
    }
    /// An enumerator, by the two functions that spell it.
    template <typename Enum>
    Enum named(Enum (*fromName)(const QString &), QString (*toName)(Enum))
    {
        const QString name = text();
        expect(toName(fromName(name)) == name);
        return fromName(name);
    }

    /// For the message, if one of the columns so far is damaged.
    void nameOwner(const QString &deploymentId)
    {
        if (!m_damaged.isEmpty() && !m_damaged.contains(u'.'))
            m_damaged.prepend(deploymentId + u'.');
    }

    /// About the column that was read last.
    void expect(bool isSound)
    {
        if (!isSound && m_damaged.isEmpty())
            m_damaged = m_row.record().fieldName(m_next - 1);
    }

private:
    const QSqlQuery &m_row;
    QString &m_damaged;
    int m_next = 0;
};

QString damagedColumn(const Database &database, const QString &column);

template <typename Read>
auto readAll(Database &database, const char *sql, Database::Arguments arguments, Read read)
    -> Result<QList<std::invoke_result_t<Read, Columns>>>
{
    QList<std::invoke_result_t<Read, Columns>> records;
    QString damaged;
    const Result<> done = database.read(
        sql, arguments, [&](const QSqlQuery &row) { records.append(read(Columns(row, damaged))); });
    if (!done)
        return done.failure();
    if (!damaged.isEmpty())
        return fail(damagedColumn(database, damaged));
    return records;
}

} // namespace cyano::store
