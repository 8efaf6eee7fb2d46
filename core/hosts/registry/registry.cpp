#include "core/hosts/registry/registry.h"

#include "core/deployment/store/store.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QFileInfo>
#include <QSqlQuery>

namespace cyano::agents {

namespace {

/// Only this is kept, so that the file gives nobody an agent's identity.
QString digestOf(const QByteArray &credential)
{
    return QString::fromLatin1(QCryptographicHash::hash(credential, QCryptographicHash::Sha256).toHex());
}

/// A null string would be bound as NULL, which equals nothing.
QString text(const QString &value)
{
    return value.isNull() ? QString("") : value;
}

template <typename T>
Result<std::optional<T>> firstOf(const Result<QList<T>> &all)
{
    if (!all)
        return all.failure();
    return all->isEmpty() ? std::optional<T>() : all->first();
}

} // namespace

Placement Record::asInstalled(Placement placement) const
{
    placement.installedAs = user;
    placement.installedIn = folder;
    return placement;
}

bool Ticket::isOpen() const
{
    return places > 0 && QDateTime::currentMSecsSinceEpoch() < expiresAt;
}

Result<QList<Record>> Registry::readRecords(const char *sql, Arguments arguments)
{
    QList<Record> records;
    const Result<> done = read(sql, arguments, [&](const QSqlQuery &row) {
        int column = 0;
        const auto next = [&] { return row.value(column++); };
        Record &record = records.emplace_back();
        record.id = next().toLongLong();
        for (QString *field : {&record.deploymentKey, &record.instanceId, &record.machine, &record.owner,
                               &record.block, &record.method})
            *field = next().toString();
        record.isWindows = next().toBool();
        record.stage = stageNamed(next().toString());
        for (QString *field : {&record.problem, &record.address, &record.system, &record.version})
            *field = next().toString();
        record.lastSeen = next().toLongLong();
        for (QString *field : {&record.operation, &record.dials, &record.hostName, &record.hostAddresses})
            *field = next().toString();
        record.hasBooted = next().toBool();
        // The credential and the token.
        column += 2;
        record.marks = MachineMarks::fromText(next().toString());
        record.service = next().toString();
        record.folder = next().toString();
        record.isRejected = next().toBool();
        record.user = next().toString();
    });
    if (const Result<> added = done ? addRefusedMachines(records) : done; !added)
        return added.failure();
    return records;
}

Result<QList<Record>> Registry::agents(const QString &deploymentKey)
{
    return readRecords("SELECT * FROM agents WHERE ? IN ('', deployment) ORDER BY id", {text(deploymentKey)});
}

Result<std::optional<Record>> Registry::find(qint64 id)
{
    return firstOf(readRecords("SELECT * FROM agents WHERE id = ?", {id}));
}

Result<std::optional<Record>> Registry::find(const QString &deploymentKey, const QString &instanceId,
                                             const QString &machine)
{
    return firstOf(readRecords("SELECT * FROM agents WHERE deployment = ? AND instance = ? AND machine = ?",
                               {deploymentKey, instanceId, text(machine)}));
}

Result<std::optional<Record>> Registry::findByCredential(const QByteArray &credential)
{
    return firstOf(readRecords("SELECT * FROM agents WHERE credential = ?", {digestOf(credential)}));
}

Result<Record> Registry::ensure(const Record &record)
{
    const Result<> added = change(
        R"(INSERT OR IGNORE INTO agents (deployment, instance, machine, owner, block, method, windows, stage)
           VALUES (?, ?, '', ?, '', ?, ?, 'waiting'))",
        {record.deploymentKey, record.instanceId, record.instanceId, record.method, record.isWindows});
    const auto found = added ? find(record.deploymentKey, record.instanceId) : added.failure();
    if (!found)
        return found.failure();
    return found->value_or(record);
}

Result<> Registry::setStage(qint64 id, Stage stage, const QString &problem)
{
    return change("UPDATE agents SET stage = ?, problem = ? WHERE id = ?", {stageName(stage), problem, id});
}

Result<> Registry::setAddress(qint64 id, const QString &address)
{
    return change("UPDATE agents SET address = ? WHERE id = ?", {address, id});
}

Result<> Registry::setOperation(qint64 id, const QString &operation)
{
    return change("UPDATE agents SET operation = ? WHERE id = ?", {operation, id});
}

Result<> Registry::setDials(qint64 id, const QString &dials)
{
    return change("UPDATE agents SET dials = ? WHERE id = ?", {dials, id});
}

Result<> Registry::setRejected(qint64 id)
{
    return change("UPDATE agents SET rejected = 1 WHERE id = ?", {id});
}

Result<> Registry::setBooted(qint64 id)
{
    return change("UPDATE agents SET booted = 1 WHERE id = ?", {id});
}

Result<> Registry::setHeard(qint64 id, const QString &description)
{
    const QStringList parts = description.trimmed().split(u'\t');
    const QString plain = parts.first().simplified().left(200);
    const auto part = [&](qsizetype index) {
        return index < parts.size() ? QVariant(parts[index].left(1024)) : QVariant();
    };
    return change(
        R"(UPDATE agents SET stage = 'connected', problem = '', rejected = 0, version = ?, system = ?,
                     service = coalesce(?, service), folder = coalesce(?, folder), user = coalesce(?, user),
                     last_seen = ? WHERE id = ?)",
        {plain.section(u' ', 0, 0), plain.section(u' ', 1), part(1), part(2), part(3),
         QDateTime::currentMSecsSinceEpoch(), id});
}

Result<> Registry::setLost(qint64 id, const QString &problem)
{
    return change(
        "UPDATE agents SET stage = 'lost', problem = ? WHERE id = ? AND stage IN ('connected', 'lost')",
        {problem, id});
}

Result<> Registry::setLastSeen(const QMap<qint64, qint64> &times)
{
    return change([&](store::Database &database) {
        for (auto time = times.begin(); time != times.end(); ++time)
            database.write("UPDATE agents SET last_seen = ? WHERE id = ?", {*time, time.key()});
    });
}

Result<> Registry::rename(qint64 id, const QString &instanceId, const QString &machine)
{
    return change("UPDATE OR REPLACE agents SET instance = ?, machine = ? WHERE id = ?",
                  {instanceId, text(machine), id});
}

Result<> Registry::remove(const Record &record)
{
    return change([&](store::Database &database) {
        database.write("DELETE FROM agents WHERE id = ?", {record.id});
        if (record.machine.isEmpty()) {
            database.write("DELETE FROM tickets WHERE deployment = ? AND owner = ? AND block = ''",
                           {record.deploymentKey, record.instanceId});
        }
    });
}

Result<> Registry::sweep()
{
    QStringList gone;
    const Result<> done = read(
        "SELECT deployment FROM agents UNION SELECT deployment FROM tickets UNION SELECT deployment FROM host_keys",
        {}, [&](const QSqlQuery &row) {
            if (!QFileInfo::exists(store::folderOf({.key = row.value(0).toString()})))
                gone.append(row.value(0).toString());
        });
    for (const QString &key : std::as_const(gone)) {
        if (const Result<> forgotten = forget(key); !forgotten)
            return forgotten;
    }
    return done;
}

Result<> Registry::forget(const QString &deploymentKey)
{
    return change([&](store::Database &database) {
        database.write("DELETE FROM agents WHERE deployment = ?", {deploymentKey});
        database.write("DELETE FROM tickets WHERE deployment = ?", {deploymentKey});
        database.write("DELETE FROM host_keys WHERE deployment = ?", {deploymentKey});
    });
}

Result<QList<Ticket>> Registry::readTickets(const char *sql, Arguments arguments)
{
    QList<Ticket> tickets;
    const Result<> done = read(sql, arguments, [&](const QSqlQuery &row) {
        const auto at = [&](int column) { return row.value(column).toString(); };
        tickets.append(Ticket{at(0), at(1), at(2), at(3), at(4),
                              Placement{row.value(5).toBool(), at(6), at(7), at(8), at(9)},
                              row.value(10).toInt(), row.value(11).toLongLong(), row.value(12).toBool()});
    });
    if (!done)
        return done.failure();
    return tickets;
}

Result<QList<Ticket>> Registry::tickets()
{
    return readTickets("SELECT * FROM tickets", {});
}

Result<std::optional<Ticket>> Registry::ticket(const QString &token)
{
    return firstOf(readTickets("SELECT * FROM tickets WHERE token = ?", {token}));
}

Result<std::optional<Ticket>> Registry::ticket(const QString &deploymentKey, const QString &owner,
                                               const QString &block)
{
    return firstOf(readTickets("SELECT * FROM tickets WHERE deployment = ? AND owner = ? AND block = ?",
                               {deploymentKey, owner, text(block)}));
}

Result<> Registry::save(const Ticket &ticket)
{
    const Placement &placement = ticket.placement;
    return change("REPLACE INTO tickets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                  {ticket.token, ticket.deploymentKey, ticket.owner, text(ticket.block), ticket.dials,
                   placement.isWindows, placement.name, placement.baseFolder, placement.user,
                   placement.service, ticket.places, ticket.expiresAt, ticket.isForEnrolledMachine});
}

Result<> Registry::prolong(const QString &token, qint64 until)
{
    return change("UPDATE tickets SET expires_at = ? WHERE token = ?", {until, token});
}

Result<bool> Registry::enrol(const QString &token, const QByteArray &credential, const Record &machine)
{
    bool isAccepted = false;
    const Result<> done = change([&](store::Database &database) {
        const QString digest = digestOf(credential);
        const auto found = ticket(token);
        const auto holder = findByCredential(credential);
        const auto repeats = database.number("SELECT count(*) FROM agents WHERE credential = ? AND token = ?",
                                             {digest, token});
        if (!found || !*found || !holder || !repeats)
            return;
        const Ticket &offer = **found;
        const bool isAnothers = *holder
                                && std::tie((*holder)->deploymentKey, (*holder)->owner, (*holder)->block)
                                       != std::tie(offer.deploymentKey, offer.owner, offer.block);
        isAccepted = *repeats > 0 || (offer.isOpen() && !isAnothers);
        if (!isAccepted || *repeats > 0)
            return;

        // A copy of one of a block's machines must not take that machine's record. The listener reports it.
        if (!offer.block.isEmpty() && *holder && !(*holder)->marks.isEmpty()
            && !machine.marks.hasSameHardware((*holder)->marks))
            return;

        qint64 id = *holder ? (*holder)->id : 0;
        if (offer.block.isEmpty()) {
            const auto own = find(offer.deploymentKey, offer.owner);
            id = own && *own ? (*own)->id : 0;
        } else if (id == 0) {
            id = database.write(
                R"(INSERT INTO agents (deployment, instance, owner, block, method, windows)
                                   VALUES (?, ?, ?, ?, 'init_script', ?))",
                {offer.deploymentKey, offer.owner, offer.owner, offer.block, offer.placement.isWindows});
            database.write("UPDATE agents SET machine = block || ' #' || id WHERE id = ?", {id});
        }
        database.write("UPDATE tickets SET places = places - 1 WHERE token = ?", {token});
        database.write(
            R"(UPDATE agents SET credential = ?, token = ?, dials = ?, address = ?, host_name = ?,
                          host_addresses = ?, marks = ?, stage = 'installed', problem = '' WHERE id = ?)",
            {digest, token, offer.dials, machine.address, machine.hostName, machine.hostAddresses,
             machine.marks.toText(), id});
        database.write("DELETE FROM refused WHERE agent = ?", {id});
    });
    if (!done)
        return done.failure();
    return isAccepted;
}

} // namespace cyano::agents
