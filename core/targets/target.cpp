#include "core/targets/target.h"

namespace cyano::targets {

void Target::findDeployments(const DeploymentQuery &query, Reply<DeploymentPage> reply)
{
    const auto select = [query,
                         handle = std::move(reply.handle)](const Result<QList<DeploymentSummary>> &all) {
        if (!all)
            return handle(all.failure());
        QList<DeploymentSummary> matching = *all;
        matching.removeIf([&](const DeploymentSummary &summary) {
            return !summary.deployment.id.contains(query.search, Qt::CaseInsensitive);
        });
        std::ranges::stable_sort(matching, std::greater(), [](const DeploymentSummary &summary) {
            return summary.deployment.createdAt;
        });
        handle(DeploymentPage{matching.mid(query.offset, query.limit), int(matching.size())});
    };
    deployments({reply.receiver, select});
}

void Target::resumeInMovedCloud(const QString &executionId, Reply<Launch> reply)
{
    resume(executionId, std::move(reply));
}

void Target::removedDeployments(Reply<QList<model::RemovedDeployment>> reply)
{
    QTimer::singleShot(0, reply.receiver,
                       [handle = std::move(reply.handle)] { handle(QList<model::RemovedDeployment>()); });
}

void Target::purge(const QString &, Reply<> reply)
{
    QTimer::singleShot(0, reply.receiver, [handle = std::move(reply.handle)] { handle(Result<>()); });
}

} // namespace cyano::targets
