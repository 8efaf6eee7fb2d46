// The part of Registry that binds a credential to one machine, and remembers the others that showed it.

#include "core/hosts/registry/registry.h"

#include "core/base/tr.h"

#include <QDateTime>
#include <QSqlQuery>

namespace cyano::agents {

namespace {

/// A refused machine dials every 10 s, so one that is quiet for this long has been switched off or cleaned.
constexpr qint64 reportedFor = 120'000;

} // namespace

Result<> Registry::addRefusedMachines(QList<Record> &records)
{
    return read("SELECT agent, name, address FROM refused WHERE last_seen > ? GROUP BY agent, address",
                {QDateTime::currentMSecsSinceEpoch() - reportedFor}, [&](const QSqlQuery &row) {
                    const auto record = std::ranges::find(records, row.value(0).toLongLong(), &Record::id);
                    if (record != records.end())
                        record->refused.append({row.value(1).toString(), row.value(2).toString()});
                });
}

Result<> Registry::bind(qint64 id, const MachineMarks &marks, const QString &address)
{
    return change([&](store::Database &database) {
        database.write("UPDATE agents SET marks = ?, address = ? WHERE id = ?",
                       {marks.toText(), address, id});
    });
}

Result<bool> Registry::isRefused(qint64 id, const MachineMarks &marks, const QString &address)
{
    bool isFound = false;
    const Result<> done =
        read("SELECT marks, address FROM refused WHERE agent = ?", {id}, [&](const QSqlQuery &row) {
            const MachineMarks known = MachineMarks::fromText(row.value(0).toString());
            isFound |= marks.isEmpty() ? known.isEmpty() && row.value(1).toString() == address
                                       : marks.hasSameBoot(known) && marks.hasSameHardware(known);
        });
    if (!done)
        return done.failure();
    return isFound;
}

Result<> Registry::refuse(qint64 id, const MachineMarks &marks, const RefusedMachine &machine)
{
    return change([&](store::Database &database) {
        database.write(
            "REPLACE INTO refused VALUES (?, coalesce(?, ''), ?, ?, ?)",
            {id, marks.toText(), machine.address, machine.name, QDateTime::currentMSecsSinceEpoch()});
        database.write(R"(DELETE FROM refused WHERE agent = ? AND rowid NOT IN
                          (SELECT rowid FROM refused WHERE agent = ? ORDER BY last_seen DESC LIMIT 32))",
                       {id, id});
    });
}

Result<> Registry::acceptMachine(qint64 id, const QString &address)
{
    bool isFound = false;
    const Result<> done = change([&](store::Database &database) {
        const Result<qint64> row = database.number(
            "SELECT rowid FROM refused WHERE agent = ? AND address = ? AND last_seen > 0 ORDER BY last_seen DESC LIMIT 1",
            {id, address});
        isFound = row && *row != 0;
        if (!isFound)
            return;
        // The machine that loses the credential must not regain it by outlasting the other.
        database.write(
            "INSERT OR IGNORE INTO refused SELECT id, coalesce(marks, ''), address, host_name, 0 FROM agents WHERE id = ?",
            {id});
        database.write(
            "UPDATE agents SET (marks, address) = (SELECT marks, address FROM refused WHERE rowid = ?) WHERE id = ?",
            {*row, id});
        database.write(R"(DELETE FROM refused WHERE agent = ? AND (address = ? AND last_seen > 0
                          OR marks != '' AND marks = (SELECT marks FROM agents WHERE id = ?)))",
                       {id, address, id});
    });
    if (done && !isFound)
        return fail(Tr::tr("No machine at %1 has been refused in this agent's place.").arg(address));
    return done;
}

} // namespace cyano::agents
