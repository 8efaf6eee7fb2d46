#pragma once

#include "core/targets/manager/connection.h"

// What a tenant holds, in a few requests however many deployments it has.

namespace cyano::manager {

Step<targets::DeploymentPage> findDeployments(Connection &connection, targets::DeploymentQuery query);
Step<QList<targets::DeploymentSummary>> allDeployments(Connection &connection);
/// Of every deployment, oldest first.
Step<QList<model::Execution>> allRuns(Client &client);
/// A view for each deployment, by id, with nothing but its id, its instances and their relationships.
Step<QList<model::DeploymentView>> allInstances(Client &client);

} // namespace cyano::manager
