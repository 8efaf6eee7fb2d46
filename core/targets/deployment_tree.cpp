#include "core/targets/deployment_tree.h"

#include "core/deployment/model/on_demand.h"

namespace cyano::targets {

namespace {

QStringList usersOf(const QString &id, const QList<DeploymentSummary> &summaries,
                    std::optional<model::Dependency::Kind> kind)
{
    const auto isUse = [&](const model::Dependency &dependency) {
        return dependency.deploymentId == id && dependency.kind == kind.value_or(dependency.kind);
    };
    QStringList ids;
    for (const DeploymentSummary &summary : summaries) {
        if (std::ranges::any_of(summary.deployment.dependencies, isUse))
            ids.append(summary.deployment.id);
    }
    ids.sort();
    return ids;
}

} // namespace

QString ownerOf(const model::Deployment &deployment)
{
    if (!deployment.parentId.isEmpty())
        return deployment.parentId;
    const auto environment = std::ranges::find(deployment.dependencies, model::Dependency::Kind::Environment,
                                               &model::Dependency::kind);
    return environment == deployment.dependencies.end() ? QString() : environment->deploymentId;
}

QList<TreePlace> inTreeOrder(const QList<DeploymentSummary> &summaries)
{
    QList<qsizetype> newestFirst(summaries.size());
    std::iota(newestFirst.begin(), newestFirst.end(), 0);
    std::ranges::stable_sort(newestFirst, std::greater(), [&](qsizetype index) {
        return std::pair(summaries[index].deployment.createdAt, summaries[index].deployment.serial);
    });
    QSet<QString> listed;
    QHash<QString, QList<qsizetype>> owned;
    for (const qsizetype index : std::as_const(newestFirst)) {
        listed.insert(summaries[index].deployment.id);
        owned[ownerOf(summaries[index].deployment)].append(index);
    }

    QList<TreePlace> places;
    QSet<qsizetype> placed;
    const auto addTree = [&](qsizetype top) {
        QList<TreePlace> stack{{top, 0}};
        while (!stack.isEmpty()) {
            const TreePlace place = stack.takeLast();
            if (placed.contains(place.index))
                continue;
            placed.insert(place.index);
            places.append(place);
            for (const qsizetype index : owned.value(summaries[place.index].deployment.id))
                stack.append({index, place.depth + 1});
        }
    };
    for (const qsizetype index : std::as_const(newestFirst)) {
        if (!listed.contains(ownerOf(summaries[index].deployment)))
            addTree(index);
    }
    // Labels can make deployments each other's environment.
    std::ranges::for_each(newestFirst, addTree);
    return places;
}

QStringList dependantsOf(const QString &id, const QList<DeploymentSummary> &summaries)
{
    return usersOf(id, summaries, std::nullopt);
}

QStringList servicesOf(const QString &id, const QList<DeploymentSummary> &summaries)
{
    return usersOf(id, summaries, model::Dependency::Kind::Environment);
}

QList<DeploymentSummary> uninstalledWith(const model::Deployment &deployment, const QStringList &instanceIds,
                                         const QList<DeploymentSummary> &summaries, bool withServices)
{
    QSet<QString> gone;
    const auto letsGo = [&](const QString &userId, const QString &usedId) {
        const auto stays = [&](const model::Dependency &use) {
            return use.deploymentId == usedId && !instanceIds.contains(use.instanceId);
        };
        return userId == deployment.id ? std::ranges::none_of(deployment.dependencies, stays)
                                       : gone.contains(userId);
    };
    const auto isOfGoneEnvironment = [&](const model::Dependency &use) {
        return use.kind == model::Dependency::Kind::Environment
               && (use.deploymentId == deployment.id || gone.contains(use.deploymentId));
    };
    const auto goes = [&](const model::Deployment &other) {
        const auto letsGoOfIt = [&](const QString &userId) { return letsGo(userId, other.id); };
        if (!other.parentId.isEmpty())
            return other.parentId == deployment.id ? instanceIds.contains(other.parentInstanceId)
                                                   : gone.contains(other.parentId);
        return (withServices && std::ranges::any_of(other.dependencies, isOfGoneEnvironment))
               || (model::leavesWithLastUser(other) && !other.sharedWith.isEmpty()
                   && std::ranges::all_of(other.sharedWith, letsGoOfIt));
    };
    QList<DeploymentSummary> found;
    for (qsizetype before = -1; std::exchange(before, found.size()) != found.size();) {
        for (const DeploymentSummary &summary : summaries) {
            const QString &id = summary.deployment.id;
            if (id != deployment.id && !gone.contains(id) && goes(summary.deployment)) {
                gone.insert(id);
                found.append(summary);
            }
        }
    }
    return found;
}

} // namespace cyano::targets
