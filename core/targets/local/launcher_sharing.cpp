// How the Launcher records that a run's deployment uses another.

#include "core/targets/local/launcher.h"

#include "core/targets/local/change_listener.h"

namespace cyano::targets {

Result<> Launcher::share(const QString &deploymentId)
{
    // Whoever would take it away holds this lock while they look for its users.
    if (const Result<model::Deployment> claimed = claim(deploymentId); !claimed)
        return claimed.failure();
    m_store.addDependency(m_commission.callerId,
                          {model::Dependency::Kind::SharedResource, deploymentId, m_commission.instanceId});
    const Result<> stored = m_store.commit();
    announceChange(m_environment.home());
    return stored;
}

Result<> Launcher::stopSharing()
{
    const Result<model::Deployment> user = m_store.deployment(m_commission.callerId);
    if (!user)
        return user.failure();
    if (!user->childOf(m_commission.instanceId).isEmpty())
        return {};
    m_store.removeDependency(*user, m_commission.instanceId);
    const Result<> stored = m_store.commit();
    announceChange(m_environment.home());
    return stored;
}

} // namespace cyano::targets
