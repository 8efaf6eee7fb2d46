#include "core/targets/local/stored_deployments.h"

namespace cyano::targets {

Async<QList<model::Deployment>> StoredDeployments::deployments()
{
    co_return m_store.deployments();
}

Async<QList<model::Instance>> StoredDeployments::instancesOf(model::Deployment deployment)
{
    // Other operations get their turn while a plugin goes through many deployments.
    co_await delay(std::chrono::milliseconds(0));
    const auto instances = co_await m_store.instances(deployment);
    co_return instances.records;
}

} // namespace cyano::targets
