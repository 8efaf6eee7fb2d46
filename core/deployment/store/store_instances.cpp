// How the Store reads and writes instances.

#include "core/deployment/store/store.h"

#include "core/deployment/store/rows.h"

namespace cyano::store {

using namespace model;

Result<Changed<Instance>> Store::instances(const Deployment &deployment, qint64 after)
{
    qint64 sequence = after;
    QList<qint64> changesFrom;
    auto records = readAll(
        m_database,
        R"(SELECT sequence, changes_from, id, node, state, shape, runtime_properties, system_properties, notes,
           evaluated, generation, is_created, revision FROM instances WHERE deployment = ? AND sequence > ? ORDER BY rowid)",
        {deployment.serial, after}, [&](Columns row) {
            sequence = std::max(sequence, row.number());
            changesFrom.append(row.number());
            Instance instance{{row.text(), row.text()}, row.named(stateNamed, stateName)};
            row.expect(readShape(row.json(), instance));
            instance.runtimeProperties = row.map();
            instance.systemProperties = row.map();
            instance.notes = row.jsonOrNull(Value::Kind::Map).map();
            for (const QString &name : toStrings(row.jsonOrNull(Value::Kind::List)))
                instance.evaluatedProperties.insert(name);
            instance.generation = row.smallNumber();
            instance.isCreated = row.number() != 0;
            instance.revision = row.smallNumber();
            return instance;
        });
    if (!records)
        return records.failure();
    for (qsizetype index = 0; index < records->size(); ++index) {
        if (changesFrom[index] == 0)
            continue;
        if (const Result<> applied = applyLaterChanges(deployment, (*records)[index], changesFrom[index]);
            !applied)
            return applied.failure();
    }
    if (const Result<> linked = after == 0 ? readLinks(deployment, *records) : Result<>(); !linked)
        return linked.failure();
    m_sequence = std::max(m_sequence, sequence);
    return Changed<Instance>{*records, sequence};
}

Result<> Store::applyLaterChanges(const Deployment &deployment, Instance &instance, qint64 from)
{
    const auto applied = readAll(
        m_database,
        R"(SELECT kind, name, value FROM changes WHERE id >= ? AND deployment = ? AND instance = ? ORDER BY id)",
        {from, deployment.serial, instance.id}, [&](Columns row) {
            const Change::Kind kind = row.named(changeKindNamed, changeKindName);
            const QString name = row.text();
            if (kind == Change::Kind::PropertySet)
                instance.runtimeProperties.insert({name, row.json()});
            else if (kind == Change::Kind::PropertyRemoved)
                instance.runtimeProperties.remove(name);
            return true;
        });
    if (!applied)
        return applied.failure();
    return applied->isEmpty() ? fail(damagedColumn(m_database, "runtime_properties")) : Result<>();
}

Result<> Store::readLinks(const Deployment &deployment, QList<Instance> &instances)
{
    QHash<QString, QMap<LinkEnd, LinkRecord>> bySource;
    const auto read = readAll(
        m_database,
        "SELECT source, relationship, target, side, state, target_generation FROM links WHERE deployment = ?",
        {deployment.serial}, [&](Columns row) {
            auto &records = bySource[row.text()];
            const LinkEnd end{dsl::RelationshipKey(row.text()), row.text(), row.text() == u"target"};
            records.insert(end, {row.named(linkStateNamed, linkStateName), row.smallNumber()});
            return true;
        });
    if (!read)
        return read.failure();
    for (Instance &instance : instances)
        instance.linkRecords = bySource.take(instance.id);
    return {};
}

Result<QMap<State, int>> Store::countInstances(const Deployment &deployment)
{
    const auto rows =
        readAll(m_database, "SELECT state, count(*) FROM instances WHERE deployment = ? GROUP BY state",
                {deployment.serial},
                [](Columns row) { return std::pair{row.named(stateNamed, stateName), row.smallNumber()}; });
    if (!rows)
        return rows.failure();
    return QMap<State, int>(std::map<State, int>(rows->begin(), rows->end()));
}

void Store::saveInstance(const Deployment &deployment, const Instance &instance)
{
    m_database.write(
        R"(INSERT INTO instances VALUES (?, ?, ?, ?, ?, ?, '{}', '{}', NULL, ?, NULL, NULL, ?, ?)
           ON CONFLICT (deployment, id) DO UPDATE SET sequence = excluded.sequence, shape = excluded.shape,
               revision = excluded.revision)",
        {deployment.serial, instance.id, nextSequence(), stateName(instance.state), instance.node,
         encode(shapeOf(instance)), instance.generation, int(instance.isCreated), instance.revision});
}

void Store::saveState(const Deployment &deployment, const Instance &instance)
{
    m_database.write(
        "UPDATE instances SET sequence = ?, state = ?, generation = ?, is_created = ? WHERE deployment = ? AND id = ?",
        {nextSequence(), stateName(instance.state), instance.generation, int(instance.isCreated),
         deployment.serial, instance.id});
    if (!instance.isLive())
        m_database.write("DELETE FROM links WHERE deployment = ? AND source = ?",
                         {deployment.serial, instance.id});
}

void Store::saveProperties(const Deployment &deployment, const Instance &instance)
{
    m_database.write(
        "UPDATE instances SET sequence = ?, runtime_properties = ?, changes_from = NULL WHERE deployment = ? AND id = ?",
        {nextSequence(), encode(instance.runtimeProperties), deployment.serial, instance.id});
}

void Store::saveProperty(const Deployment &deployment, const Execution &execution, const Change &change)
{
    const qint64 row = addChange(deployment, execution, change);
    m_database.write(
        "UPDATE instances SET sequence = ?, changes_from = coalesce(changes_from, ?) WHERE deployment = ? AND id = ?",
        {nextSequence(), row, deployment.serial, change.instanceId});
}

void Store::saveNotes(const Deployment &deployment, const Instance &instance)
{
    m_database.write(
        "UPDATE instances SET sequence = ?, system_properties = ?, notes = ?, evaluated = ? WHERE deployment = ? AND id = ?",
        {nextSequence(), encode(instance.systemProperties), encode(instance.notes),
         encode(Value::fromStrings(instance.evaluatedProperties.values())), deployment.serial, instance.id});
}

void Store::saveLink(const Deployment &deployment, const Instance &source, const LinkEnd &end)
{
    const auto &[relationship, target, isTargetSide] = end;
    Q_ASSERT(!relationship.isNull() && source.linkRecords.contains(end));
    const LinkRecord record = source.linkRecords.value(end);
    m_database.write("INSERT OR REPLACE INTO links VALUES (?, ?, ?, ?, ?, ?, ?)",
                     {deployment.serial, source.id, relationship.text(), target,
                      isTargetSide ? QString("target") : QString("source"), linkStateName(record.state),
                      record.targetGeneration});
}

void Store::removeLink(const Deployment &deployment, const QString &sourceId, const LinkEnd &end)
{
    const auto &[relationship, target, isTargetSide] = end;
    m_database.write(
        "DELETE FROM links WHERE deployment = ? AND source = ? AND relationship = ? AND target = ? AND side = ?",
        {deployment.serial, sourceId, relationship.text(), target,
         isTargetSide ? QString("target") : QString("source")});
}

void Store::removeInstance(const Deployment &deployment, const QString &id)
{
    removeDependency(deployment, id);
    m_database.write("DELETE FROM links WHERE deployment = ? AND source = ?", {deployment.serial, id});
    m_database.write("DELETE FROM instances WHERE deployment = ? AND id = ?", {deployment.serial, id});
}

} // namespace cyano::store
