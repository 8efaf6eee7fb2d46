#pragma once

#include "core/targets/manager/connection.h"

namespace cyano::manager {

/// Checks, uploads, creates and starts, each step followed to its end. If the manager finds a fault, what was
/// made so far is deleted. A bare name that is no file stands for a blueprint that the manager already has.
Step<targets::Launch> publish(Connection &connection, targets::DeployRequest request);

/// The checks and the upload alone.
Step<Diagnostics> uploadBlueprint(Connection &connection, QString id, QString path);

/// Whether `publish` gave the blueprint its name.
bool wasPublishedFor(const QString &blueprintId, const QString &deploymentId);

} // namespace cyano::manager
