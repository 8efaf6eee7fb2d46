#pragma once

#include "core/targets/deployments.h"

// How a target's deployments hang together, as far as a list of them shows.

namespace cyano::targets {

/// The deployment of which it is a Component, or else its environment. Empty if it has neither.
QString ownerOf(const model::Deployment &deployment);

struct TreePlace
{
    /// In the list that was given.
    qsizetype index = 0;
    /// 0 unless its owner is in the list too.
    int depth = 0;
};

/// Those without an owner newest first, each followed by what it owns, oldest first.
QList<TreePlace> inTreeOrder(const QList<DeploymentSummary> &summaries);

/// The ids of those that use it in any way, its parent among them.
QStringList dependantsOf(const QString &id, const QList<DeploymentSummary> &summaries);
/// The ids of those that have it as their environment.
QStringList servicesOf(const QString &id, const QList<DeploymentSummary> &summaries);
/// The others that are uninstalled when these instances of one are: children at any depth, what is installed
/// on demand and has no further user and, if wanted, services.
QList<DeploymentSummary> uninstalledWith(const model::Deployment &deployment, const QStringList &instanceIds,
                                         const QList<DeploymentSummary> &summaries, bool withServices);

} // namespace cyano::targets
