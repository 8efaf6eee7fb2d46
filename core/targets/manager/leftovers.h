#pragma once

#include "core/targets/manager/client.h"
#include "core/targets/target.h"

// What an uninstall may have left behind. A manager forgets that with the deployment, so it is kept here.

namespace cyano::manager {

/// One line for each instance with an operation that failed in this run, if it is an uninstall that has
/// ended.
Step<QStringList> leftoversOf(Client &client, model::Execution run);

/// For a deployment that is about to be installed again, which overwrites the runtime properties of its
/// leftovers.
Step<> holdLeftovers(Client &client, QString deploymentId);
/// Once the deployment has gone.
void dropHeldLeftovers(const Profile &profile, const QString &key);
/// Records what may remain of a deployment that is about to be deleted. It does nothing if nothing may.
Step<> keepLeftovers(Client &client, model::Deployment deployment);

/// These block. The records are of one manager and tenant, newest first.
Result<QList<model::RemovedDeployment>> keptLeftovers(const Profile &profile);
/// What became of the operations that failed.
Result<QList<model::Event>> keptEvents(const Profile &profile, const model::EventQuery &query);
Result<> purgeLeftovers(const Profile &profile, const QString &key);

} // namespace cyano::manager
