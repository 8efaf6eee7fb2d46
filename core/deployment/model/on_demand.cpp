#include "core/deployment/model/on_demand.h"

namespace cyano::model {

namespace {

bool hasTypeLabel(const Deployment &deployment, const char *value)
{
    return Value(deployment.labels)["csys-obj-type"].list().contains(Value(value));
}

} // namespace

bool isOnDemand(const Deployment &deployment)
{
    return hasTypeLabel(deployment, "on-demand-resource");
}

bool leavesWithLastUser(const Deployment &deployment)
{
    return isOnDemand(deployment) && !hasTypeLabel(deployment, "on-demand-uninstall-off");
}

} // namespace cyano::model
