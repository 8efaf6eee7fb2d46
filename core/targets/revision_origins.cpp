#include "core/targets/revision_origins.h"

namespace cyano::targets {

namespace {

/// For each revision that a reload made, the one of which it is a copy with edited files. The history tells:
/// a reload moves its instances at one time and in no execution, and its last copy is of the one then in
/// force.
QMap<int, int> reloadsIn(const QList<model::Change> &history)
{
    using enum model::Change::Kind;
    QHash<QString, int> present;
    QMap<qint64, QMap<int, int>> reloads;
    for (const model::Change &change : history) {
        if (change.kind != Added && change.kind != Revision)
            continue;
        const int number = int(change.value.toInteger(1));
        if (change.kind == Revision && change.executionId.isEmpty())
            reloads[change.time].insert(number, present.value(change.instanceId, 1));
        present.insert(change.instanceId, number);
    }
    QMap<int, int> originals;
    for (const QMap<int, int> &copies : std::as_const(reloads)) {
        originals.insert(copies);
        if (const int inForce = copies.firstKey() - 1; copies.last() != inForce)
            originals.insert(copies.lastKey() + 1, inForce);
    }
    return originals;
}

} // namespace

Async<RevisionOrigins> findRevisionOrigins(Target &target, QString deploymentId)
{
    RevisionOrigins origins;
    if (target.manager())
        co_return origins;
    // The target may be gone by the time that the first has answered.
    Async<QList<model::Change>> reading = target.deployments().history(deploymentId);
    Async<model::DeploymentView> inspecting = target.deployments().inspect(deploymentId, Detail::Progress);
    const QList<model::Change> history = co_await std::move(reading);
    const model::DeploymentView view = co_await std::move(inspecting);
    origins.reloads = reloadsIn(history);
    for (const model::Execution &execution : view.executions) {
        const Value returned = Value(execution.parameters)[returnParameter];
        if (execution.workflow == u"update" && returned.isMap())
            origins.returns.insert(int(returned["revision"].toInteger()), int(returned["to"].toInteger()));
    }
    co_return origins;
}

} // namespace cyano::targets
