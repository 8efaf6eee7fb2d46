#pragma once

#include "core/deployment/store/store.h"

// Which deployments keep another from being uninstalled, stopped, healed, updated or deleted.

namespace cyano::targets {

/// Whether the deployments that rely on one refuse this workflow there.
bool disturbsDependants(const QString &workflow);

/// The id of the deployment at the top of its tree of Components.
QString topOfTree(store::Store &store, QString deploymentId);

struct Disturbance
{
    /// These, and their children at any depth, take part and so do not count. The deployment's own children
    /// never do.
    QStringList partakers;
    /// Whether it is taken away now. One that has it as a SharedResource then counts, even if it takes part.
    bool removesNow = false;
    bool isForced = false;
};

/// One finding for each deployment that relies on it: an error, unless that is forced.
Diagnostics checkDependants(store::Store &store, const model::Deployment &deployment,
                            const Disturbance &disturbance);

/// The same for a child and its own children, at any depth.
Diagnostics checkDependantsOfTree(store::Store &store, const QString &childId,
                                  const Disturbance &disturbance);

/// Its children, at any depth.
QList<model::Deployment> descendantsOf(store::Store &store, const model::Deployment &deployment);

/// The live deployments that have it as their environment.
Result<QStringList> liveServicesOf(store::Store &store, const model::Deployment &deployment);

} // namespace cyano::targets
