// How the Store reads and writes what ties one deployment to another.

#include "core/deployment/store/store.h"

#include "core/deployment/store/rows.h"

namespace cyano::store {

using namespace model;

namespace {

const QString consumerLabel = QStringLiteral("csys-consumer-id");

QStringList consumersOf(const Deployment &deployment)
{
    QStringList ids = deployment.sharedWith;
    for (const Dependency &dependency : deployment.dependencies) {
        if (dependency.kind == Dependency::Kind::Component)
            ids.append(dependency.deploymentId);
    }
    return ids;
}

} // namespace

QString encodeLabels(const Deployment &deployment)
{
    const QStringList derived = consumersOf(deployment);
    ValueMap labels;
    for (const Entry &label : deployment.labels) {
        ValueList values = label.value.list();
        if (label.name == consumerLabel)
            values.removeIf([&](const Value &id) { return derived.contains(id.string()); });
        if (values.size() == label.value.list().size())
            labels.insert(label);
        else if (!values.isEmpty())
            labels.insert({label.name, values});
    }
    return encode(labels);
}

Result<> Store::readDependencies(Deployment &deployment)
{
    using enum Dependency::Kind;
    const auto rows = readAll(
        m_database,
        R"(SELECT u.id, kind, t.id, instance FROM dependencies d
                                 JOIN deployments u ON u.serial = d.deployment
                                 JOIN deployments t ON t.serial = d.target
                                 WHERE d.deployment = ? OR d.target = ? ORDER BY d.rowid)",
        {deployment.serial, deployment.serial}, [](Columns row) {
            return std::pair<QString, Dependency>{
                row.text(), {row.named(dependencyKindNamed, dependencyKindName), row.text(), row.text()}};
        });
    if (!rows)
        return rows.failure();
    for (const auto &[user, dependency] : *rows) {
        if (user == deployment.id) {
            deployment.dependencies.append(dependency);
        } else if (dependency.kind == Component) {
            deployment.parentId = user;
            deployment.parentInstanceId = dependency.instanceId;
        } else if (!deployment.sharedWith.contains(user)) {
            deployment.sharedWith.append(user);
        }
    }
    if (const QStringList consumers = consumersOf(deployment); !consumers.isEmpty()) {
        QStringList all = toStrings(Value(deployment.labels)[consumerLabel]) + consumers;
        all.removeDuplicates();
        deployment.labels.insert({consumerLabel, Value::fromStrings(all)});
    }
    const auto addOnce = [&](Dependency::Kind kind, const QString &id) {
        if (id != deployment.id
            && std::ranges::count(deployment.dependencies, id, &Dependency::deploymentId) == 0)
            deployment.dependencies.append({kind, id});
    };
    for (const QString &id : toStrings(Value(deployment.labels)[parentLabel])) {
        if (id != deployment.parentId)
            addOnce(Environment, id);
    }
    for (const QString &id : std::as_const(deployment.providers))
        addOnce(Capability, id);
    return {};
}

Result<QList<Deployment>> Store::dependants(const Deployment &deployment)
{
    // Only likely rows are decoded, so that damage to an unrelated deployment is not in the way.
    const QString quoted = encode(deployment.id);
    Result<QList<Deployment>> found = readDeployments(
        R"(SELECT * FROM deployments WHERE id NOT NULL AND (instr(providers, ?) OR instr(labels, ?)
           OR serial IN (SELECT deployment FROM dependencies WHERE target = ?)) ORDER BY id)",
        {quoted, quoted, deployment.serial});
    if (found) {
        found->removeIf([&](const Deployment &other) {
            return std::ranges::count(other.dependencies, deployment.id, &Dependency::deploymentId) == 0;
        });
    }
    return found;
}

Result<QList<Execution>> Store::executionsCalledBy(const QString &executionId)
{
    const auto owners = readDeployments(
        "SELECT * FROM deployments WHERE id NOT NULL AND serial IN (SELECT deployment FROM executions WHERE caller = ?)",
        {executionId});
    if (!owners)
        return owners.failure();
    QList<Execution> called;
    for (const Deployment &owner : *owners) {
        const Result<QList<Execution>> all = executions(owner);
        if (!all)
            return all;
        std::ranges::copy_if(*all, std::back_inserter(called),
                             [&](const Execution &each) { return each.caller.executionId == executionId; });
    }
    std::ranges::sort(called, {}, &Execution::serial);
    return called;
}

void Store::addDependency(const QString &deploymentId, const Dependency &dependency)
{
    Q_ASSERT(!dependency.instanceId.isEmpty());
    m_database.write(
        R"(INSERT OR REPLACE INTO dependencies
           SELECT u.serial, ?, ?, t.serial FROM deployments u, deployments t WHERE u.id = ? AND t.id = ?)",
        {dependency.instanceId, dependencyKindName(dependency.kind), deploymentId, dependency.deploymentId});
}

void Store::removeDependency(const Deployment &deployment, const QString &instanceId)
{
    m_database.write("DELETE FROM dependencies WHERE deployment = ? AND instance = ?",
                     {deployment.serial, instanceId});
}

} // namespace cyano::store
