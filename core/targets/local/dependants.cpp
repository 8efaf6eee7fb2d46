#include "core/targets/local/dependants.h"

#include "core/base/tr.h"

namespace cyano::targets {

namespace {

/// The deployment itself, its parent, and so on up.
QStringList lineageOf(store::Store &store, QString id)
{
    QStringList ids;
    while (!id.isEmpty() && !ids.contains(id)) {
        ids.append(id);
        const Result<model::Deployment> deployment = store.deployment(id);
        id = deployment ? deployment->parentId : QString();
    }
    return ids;
}

/// One whose instances cannot be read may well be.
bool isLive(store::Store &store, const model::Deployment &deployment)
{
    const Result<QMap<model::State, int>> counts = store.countInstances(deployment);
    return !counts
           || std::accumulate(counts->begin(), counts->end(), 0)
                  > counts->value(model::State::Uninitialized) + counts->value(model::State::Deleted);
}

bool isServiceOf(const model::Deployment &service, const QString &environmentId)
{
    return service.dependencies.contains({model::Dependency::Kind::Environment, environmentId});
}

QString adviceOn(const model::Deployment &user, const model::Deployment &used)
{
    if (user.id == used.parentId)
        return Tr::tr("It is a Component of that deployment, so run this there, or give --force.");
    if (isServiceOf(user, used.id)) {
        return Tr::tr("Uninstall that first, or give --force. An uninstall with '-p recursive=true' takes it "
                      "along.");
    }
    return Tr::tr("Uninstall that first, or give --force.");
}

} // namespace

bool disturbsDependants(const QString &workflow)
{
    return QStringList{"uninstall", "reinstall", "stop", "heal", "update"}.contains(workflow);
}

QString topOfTree(store::Store &store, QString deploymentId)
{
    return deploymentId.isEmpty() ? QString() : lineageOf(store, std::move(deploymentId)).last();
}

Diagnostics checkDependants(store::Store &store, const model::Deployment &deployment,
                            const Disturbance &disturbance)
{
    const Severity severity = disturbance.isForced ? Severity::Warning : Severity::Error;
    const Result<QList<model::Deployment>> users = store.dependants(deployment);
    if (!users)
        return {{.severity = severity, .code = "deployment-in-use", .summary = users.error()}};
    Diagnostics findings;
    for (const model::Deployment &user : *users) {
        const QStringList lineage = lineageOf(store, user.id);
        const bool shares = deployment.sharedWith.contains(user.id);
        const bool takesPart = std::ranges::any_of(
            lineage, [&](const QString &id) { return disturbance.partakers.contains(id); });
        if (lineage.contains(deployment.id) || (takesPart && !(shares && disturbance.removesNow)))
            continue;
        if (shares || user.id == deployment.parentId || isLive(store, user)) {
            findings.append(
                {.severity = severity,
                 .code = "deployment-in-use",
                 .summary = Tr::tr("The deployment '%1' relies on '%2'.").arg(user.id, deployment.id),
                 .detail = disturbance.isForced ? QString() : adviceOn(user, deployment),
                 .subject = user.id});
        }
    }
    return findings;
}

Diagnostics checkDependantsOfTree(store::Store &store, const QString &childId, const Disturbance &disturbance)
{
    const Result<model::Deployment> child = store.deployment(childId);
    if (!child)
        return {};
    Diagnostics findings = checkDependants(store, *child, disturbance);
    for (const model::Deployment &below : descendantsOf(store, *child))
        findings += checkDependants(store, below, disturbance);
    return findings;
}

QList<model::Deployment> descendantsOf(store::Store &store, const model::Deployment &deployment)
{
    QList<model::Deployment> found;
    for (const model::Dependency &used : deployment.dependencies) {
        if (used.kind != model::Dependency::Kind::Component)
            continue;
        if (const Result<model::Deployment> child = store.deployment(used.deploymentId))
            found << *child << descendantsOf(store, *child);
    }
    return found;
}

Result<QStringList> liveServicesOf(store::Store &store, const model::Deployment &deployment)
{
    const Result<QList<model::Deployment>> users = store.dependants(deployment);
    if (!users)
        return users.failure();
    QStringList ids;
    for (const model::Deployment &user : *users) {
        if (isServiceOf(user, deployment.id) && isLive(store, user))
            ids.append(user.id);
    }
    return ids;
}

} // namespace cyano::targets
