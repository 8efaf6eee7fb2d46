#pragma once

#include "core/targets/local/child_plans.h"

namespace cyano::targets {

/// By node, the number of its instances that a run installs or updates, and that keep a child.
using NodeCounts = QMap<QString, int>;

/// Errors for the ids that those nodes, and their children at any depth, cannot use: a child's that is
/// another deployment's, and a shared or adopted one's that cannot be joined. With `refusesTwins`, two
/// children may not have one id either. It blocks.
Diagnostics checkDeploymentIds(store::Store &store, const RunEnvironment &environment,
                               const engine::Deployed &deployment, const std::vector<PlannedChild> &children,
                               const NodeCounts &nodes, bool refusesTwins);

/// Whether it is one of those errors.
bool isAboutDeploymentId(const Diagnostic &finding);

} // namespace cyano::targets
