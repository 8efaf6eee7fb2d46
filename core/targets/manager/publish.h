#pragma once

#include "core/targets/manager/connection.h"

namespace cyano::manager {

/// Checks, uploads, creates and starts, each step followed to its end. If the manager finds a fault, what was
/// made so far is deleted. A bare name that is no file stands for a blueprint that the manager already has.
Step<targets::Launch> publish(Connection &connection, targets::DeployRequest request);

/// The checks and the upload alone.
Step<Diagnostics> uploadBlueprint(Connection &connection, QString id, QString path);

Step<dsl::BlueprintPtr> compileStrictly(const QString &path,
                                        const targets::ImportResolverFactory &makeImports);
/// What a valid blueprint needs of the manager, and cannot have there.
Step<Diagnostics> checkNeeds(Client &client, dsl::BlueprintPtr blueprint);
/// Gives the manager's complaint, if it has one, and then leaves nothing there.
Step<Diagnostics> upload(Connection &connection, QString id, dsl::BlueprintPtr blueprint);

/// A name that nobody else can have, so that nothing is overwritten and a lost reply leaves no doubt.
QString newBlueprintId(const QString &deploymentId);
/// Whether it is such a name.
bool wasPublishedFor(const QString &blueprintId, const QString &deploymentId);

} // namespace cyano::manager
