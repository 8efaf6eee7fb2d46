#pragma once

#include "core/deployment/engine/services.h"
#include "core/deployment/store/store.h"

namespace cyano::targets {

/// Gives a run's plugins the deployments in its store.
class StoredDeployments : public engine::DeploymentService
{
public:
    explicit StoredDeployments(store::Store &store) : m_store(store) {}

    Async<QList<model::Deployment>> deployments() override;
    Async<QList<model::Instance>> instancesOf(model::Deployment deployment) override;

private:
    store::Store &m_store;
};

} // namespace cyano::targets
